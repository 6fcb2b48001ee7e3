"""The safe versions of a sentence: the cutter proposes cuts, and those not vetoed are combined."""

from collections.abc import Sequence

from nutgraf.caching import BatchCache
from nutgraf.shortening.audience import audience_cuts
from nutgraf.shortening.combining import combine
from nutgraf.shortening.cutter.appraisal import Appraisal, Cut, appraise
from nutgraf.shortening.model import Shortening, Version
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import find_report, present_tense
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.tidying import loose_ties
from nutgraf.shortening.vetoes.guard import Guard
from nutgraf.shortening.wording import Wording
from nutgraf.syntax.parser import parse

_REMEMBERED = 64


def versions_of(texts: Sequence[str]) -> list[tuple[Version, ...]]:
    """The versions of each sentence, longest first. The first is the whole sentence, tidied."""
    return [shortening.versions for shortening in shortenings_of(texts)]


def _shortenings(texts: Sequence[str]) -> list[Shortening]:
    parses = zip(texts, parse(texts), strict=True)
    trees = {text: Outline(text, parsed) for text, parsed in parses if parsed.heads}
    appraisals = dict(zip(trees, appraise(list(trees.values())), strict=True))
    return [
        shortening_of(trees[text], appraisals[text]) if text in trees else _unparsed(Surface(text))
        for text in texts
    ]


shortenings_of = BatchCache(_shortenings, size=_REMEMBERED)
"""One call for many sentences is much the quickest."""


def _unparsed(surface: Surface) -> Shortening:
    whole = surface.everything & ~loose_ties(surface)
    version = Version(whole, (whole & surface.counted).bit_count(), 0.0, (), Wording(surface))
    return Shortening(surface, None, (version,))


def shortening_of(tree: Outline, appraisal: Appraisal) -> Shortening:
    whole = tree.everything & ~loose_ties(tree)
    report = find_report(tree)
    rewrite = present_tense(tree, report) if report else None
    cuts: list[tuple[Cut, ...]] = []
    if not tree.keyed("?") & ~tree.quoted:
        cuts += Guard(tree, report, whole & tree.words).passed(appraisal.cuts)
        cuts += audience_cuts(tree, report, rewrite, appraisal) if report and rewrite else ()
    versions = combine(tree, appraisal, whole, cuts, Wording(tree, rewrite))
    return Shortening(tree, appraisal, versions)
