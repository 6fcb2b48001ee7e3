"""The one cut that the cutter cannot propose, since it needs "told" to become "says"."""

from collections.abc import Iterator

from nutgraf.shortening.cutter.appraisal import Appraisal, Cut
from nutgraf.shortening.masks import first_of, last_of, mask_of, run
from nutgraf.shortening.reports import Report
from nutgraf.shortening.times import dating_words
from nutgraf.shortening.tree import Tree
from nutgraf.shortening.wording import Rewrite

_CHANCE = 0.5
_GAIN = 0.5


def audience_cuts(
    tree: Tree, report: Report, rewrite: Rewrite, appraisal: Appraisal
) -> Iterator[tuple[Cut]]:
    """From "told reporters on Monday", all but the verb."""
    verb, occasion = report.verb, rewrite.obstacles
    audience = tree.child(verb, "dobj", "dative")
    if audience is None or not tree.keys[verb].startswith(("told", "tell")):
        return
    if not tree.is_clause(report.claim):  # its subject may have been taken for the audience
        return
    if occasion != run(verb + 1, last_of(occasion)) & tree.words or tree.first(audience) < verb:
        return
    own = 1 << audience | mask_of(tree.dependants(audience, "compound", "poss"))
    telling = dating_words(tree) | tree.verbs | tree.separators | tree.labelled("mark")
    for name in ("negators", "unofficial", "doubts"):
        telling |= tree.marked[name]
    span = run(first_of(occasion), last_of(occasion))
    if own & tree.marked["occasions"] and not span & telling:
        within = (cut.gain for cut in appraisal.cuts if not cut.tokens & tree.words & ~span)
        yield (Cut(span, _CHANCE, max((0, *within)) + _GAIN),)
