"""Reported speech: who says what, and in which tense a bullet should put the saying."""

from dataclasses import dataclass

from nutgraf.language.names import is_common
from nutgraf.shortening.masks import indices_of, last_of, mask_of
from nutgraf.shortening.times import is_dated, is_day
from nutgraf.shortening.tree import AUXILIARIES, Tree
from nutgraf.shortening.wording import Rewrite

PLAIN_VERBS = ("said", "says", "say", "told", "tells", "tell", "added", "adds")
"""Those that "says" can replace with no loss."""

_SHARES = ("percent", "%", "cent", "half", "third", "quarter", "majority", "minority", "number")
_PLURAL_SPEAKERS = ("police", "they", "media", "some", "many", "both", "democrats", "republicans")


@dataclass(frozen=True, slots=True)
class Report:
    """A main clause of the form "X said that Y", or "Y, X said"."""

    verb: int
    speaker: int
    claim: int
    """The verb of what is reported."""
    frame: int
    """All the words that are not part of the claim."""


def is_reporting(tree: Tree, verb: int) -> bool:
    return tree.is_verb(verb) and (tree.is_in(verb, "speech-verbs") or tree.is_in(verb, "findings"))


def find_report(tree: Tree) -> Report | None:
    root = tree.root
    for verb in tree.dependants(root, "parataxis"):
        speaker = tree.child(verb, "nsubj")
        if is_reporting(tree, verb) and speaker is not None and not tree.quoted >> verb & 1:
            return Report(verb, speaker, root, tree.below[verb])
    claims, speaker = tree.dependants(root, "ccomp"), tree.child(root, "nsubj")
    if not claims or speaker is None or not is_reporting(tree, root):
        return None
    frame = tree.words
    for claim in claims:
        frame &= ~tree.below[claim]
    return Report(root, speaker, claims[-1], frame)


def attributing_words(tree: Tree) -> int:
    """Words such as a closing ", police said", wherever the parser has hung them."""
    verbs = indices_of(tree.marked["speech-verbs"] | tree.marked["findings"])
    # The parser may take the last word of ", papers filed on Monday show" for a noun.
    last = 1 << last_of(tree.words) if tree.marked["releases"] else 0
    found = tree.keyed("according") | tree.marked["findings"] & last
    return found | mask_of(verb for verb in verbs if _looks_back(tree, verb))


def _looks_back(tree: Tree, verb: int) -> bool:
    """Whether what was said has to be sought before the verb of saying."""
    is_passive = tree.has(verb, "auxpass", "agent")  # With a clause it counts: ", it is alleged".
    if tree.tags[verb] in ("VB", "VBG") or (is_passive and not tree.has(verb, "ccomp")):
        return False
    if any(child > verb for child in tree.dependants(verb, "ccomp", "xcomp")):
        return False
    if tree.keys[verb] in PLAIN_VERBS:
        return True
    if tree.labels[verb] == "conj" and not tree.has(verb, "nsubj"):
        return False
    if tree.labels[verb] in ("acl", "amod"):  # "a plan announced", or ", a review found" misread
        return tree.mark_before(tree.first(tree.heads[verb])) == ","
    return tree.is_verb(verb) and not tree.has(verb, "dobj")


def present_tense(tree: Tree, report: Report) -> Rewrite | None:
    """Turn "said" into "says" or "say", once the words that date it are gone."""
    verb, speaker = report.verb, report.speaker
    if tree.keys[verb] not in PLAIN_VERBS or tree.quoted >> verb & 1:
        return None
    if tree.has(verb, *AUXILIARIES, "neg", "conj") or tree.keys[speaker] in ("i", "we", "you"):
        return None
    if tree.keys[verb].startswith(("told", "tell")) and not tree.has(verb, "dobj", "dative"):
        return None  # Its object has been misread as part of the claim.
    obstacles = report.frame & ~tree.below[speaker] & ~(1 << verb)
    is_second_hand = attributing_words(tree) & ~report.frame & ~tree.quoted
    is_old = is_dated(tree, report.frame) and not any(is_day(tree, c) for c in tree.children[verb])
    is_old |= bool(report.frame & (tree.marked["doubts"] | tree.keyed("when")))
    is_old |= bool(tree.keyed("later") & ~tree.quoted)
    form = _agreeing_form(tree, speaker)
    if form and not (is_second_hand or is_old or _is_backshifted(tree, report)):
        return Rewrite(verb, form, obstacles)
    return Rewrite(verb, "said", obstacles) if tree.keys[verb] == "told" else None


def _agreeing_form(tree: Tree, speaker: int) -> str | None:
    """None where either may be right: "the Rangers", "columnist and author Ann Lee"."""
    key, tag = tree.keys[speaker], tree.tags[speaker]
    if key in _SHARES:
        return None
    looks_plural = is_common(key) and key.endswith(("s", "men", "people", "children"))
    if speaker and tree.tokens[speaker].istitle() and key not in _PLURAL_SPEAKERS:
        tag = "NNP" if tag != "NNPS" else tag
    if tag == "NNS" and key not in _PLURAL_SPEAKERS and not looks_plural:
        return None  # An opening name is easily misread as a plural noun.
    if tag == "NNS" or (tag == "CD" and key != "one") or key in _PLURAL_SPEAKERS:
        return "say"
    if tree.has(speaker, "conj"):
        is_pair = tree.key(speaker + 1) == "and" and tree.names >> speaker + 2 & 1
        is_job = tree.is_in(speaker, "person-nouns")
        is_person = tree.first(speaker) == speaker or tree.is_in(speaker - 1, "given-names")
        return "say" if tag == "NNP" and is_pair and is_person and not is_job else None
    return None if tag == "NNPS" else "says"


def _is_backshifted(tree: Tree, report: Report) -> bool:
    """In "said she would run", only the past tense of "said" explains "would"."""
    claim, verb = tree.words & ~report.frame & ~tree.quoted, report.claim
    if claim & tree.keyed("would"):
        return True
    tensed = tree.tensed(verb)
    if tensed is None or tree.tags[tensed] != "VBD" or not claim >> tensed & 1:
        return False
    is_under_way = tree.tags[verb] == "VBG" or tree.key(verb - 1) == "being"
    is_state = (
        is_under_way or tree.keys[verb] in ("was", "were") or tree.has(verb, "xcomp", "ccomp")
    )
    return report.verb < verb and (is_state or tree.keys[tensed] == "had")
