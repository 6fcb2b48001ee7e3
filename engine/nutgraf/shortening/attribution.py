"""Who says so: shorten an attribution, and drop it only from a plain fact given by an official."""

from collections.abc import Iterator
from dataclasses import dataclass

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.times import is_dated, is_day
from nutgraf.shortening.tree import AUXILIARIES, PLURALS, Tree
from nutgraf.shortening.wording import Rewrite

_PLAIN_VERBS = ("said", "says", "say", "told", "tells", "tell", "added", "adds")
_NEUTRAL_VERBS = (*_PLAIN_VERBS, "announced", "confirmed", "reported")
_OTHER_REPORTS = (
    "confirmed",
    "reported",
    "reports",
    "found",
    "show",
    "shows",
    "showed",
    "revealed",
    "reveals",
)
_PERSONAL = frozenset(
    ("i", "we", "you", "my", "our", "your", "us", "me", "he", "she", "they", "it", "its")
)
_MADE_PUBLIC = (
    "filed",
    "issued",
    "obtained",
    "posted",
    "published",
    "released",
    "seen",
    "unsealed",
)
_AUDIENCES = ("members", "supporters", "lawmakers", "investors", "delegates", "viewers")
_HARM = ("killed", "injured", "wounded", "hit", "struck", "destroyed", "hurt")
_VENUE_WORDS = ("in", "at", "on", "during", "via", "by", "to", "through", "from")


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
    return tree.is_verb(verb) and (
        tree.is_in(verb, "speech-verbs") or tree.keys[verb] in _OTHER_REPORTS
    )


def find_report(tree: Tree) -> Report | None:
    root = tree.root
    for verb in tree.dependants(root, "parataxis"):
        if is_reporting(tree, verb) and (speaker := tree.child(verb, "nsubj")) is not None:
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
    found = 0
    for index in tree.downwards:
        if tree.keys[index] == "according" or (is_reporting(tree, index) and _is_bare(tree, index)):
            found |= 1 << index
    return found


def _is_bare(tree: Tree, verb: int) -> bool:
    """Whether what was said has to be sought before the verb of saying."""
    if tree.tags[verb] in ("VB", "VBG") or tree.has(verb, "auxpass", "agent"):
        return False
    if any(child > verb for child in tree.dependants(verb, "ccomp", "xcomp")):
        return False
    return tree.keys[verb] in _PLAIN_VERBS or not tree.has(verb, "dobj")


def provenance_cuts(tree: Tree, report: Report | None) -> Iterator[Cut]:
    """How a document came out: "court papers [filed on Monday] show"."""
    for index in indices_of(tree.labelled("acl")):
        noun = tree.heads[index]
        is_source = (report and noun == report.speaker) or tree.key(
            tree.first(noun) - 2
        ) == "according"
        if is_source and tree.keys[index] in _MADE_PUBLIC and not is_dated(tree, tree.below[index]):
            has_author = tree.has(index, "agent") and tree.keys[index] not in ("obtained", "seen")
            if not has_author:
                yield Cut(tree.below[index], 0.03, index)


def present_tense(tree: Tree, report: Report) -> Rewrite | None:
    """Turn "said" into "says" or "say", once the words that date it are gone."""
    verb, speaker = report.verb, report.speaker
    if tree.keys[verb] not in _PLAIN_VERBS or tree.quoted >> verb & 1:
        return None
    if tree.has(verb, *AUXILIARIES, "neg", "conj") or tree.keys[speaker] in ("i", "we", "you"):
        return None
    obstacles = report.frame & ~tree.below[speaker] & ~(1 << verb)
    is_second_hand = attributing_words(tree) & ~report.frame & ~tree.quoted
    is_old = is_dated(tree, obstacles) and not _is_this_week(tree, verb)
    if is_second_hand or is_old or _is_backshifted(tree, report):
        return Rewrite(verb, "said", obstacles) if tree.keys[verb] == "told" else None
    return Rewrite(verb, _saying(tree, speaker), obstacles)


def _is_this_week(tree: Tree, verb: int) -> bool:
    return any(is_day(tree, child) for child in tree.children[verb])


def _saying(tree: Tree, speaker: int) -> str:
    is_plural = (
        tree.keys[speaker] in ("police", "they", "media", "some", "many", "both", "several")
        or tree.has(speaker, "conj")
        or tree.tags[speaker] == "NNS"
        or (tree.tags[speaker] == "CD" and tree.keys[speaker] != "one")
        or (tree.tags[speaker] in PLURALS and tree.keys[speaker] in ("democrats", "republicans"))
    )
    return "say" if is_plural else "says"


def _is_backshifted(tree: Tree, report: Report) -> bool:
    """In "said she would run", only the past tense of "said" explains "would"."""
    claim = tree.words & ~report.frame & ~tree.quoted
    if any(tree.keys[index] == "would" for index in indices_of(claim)):
        return True
    tensed = tree.tensed(report.claim)
    if tensed is None or tree.tags[tensed] != "VBD" or not claim >> tensed & 1:
        return False
    is_state = tree.tags[report.claim] == "VBG" or tree.has(report.claim, "acomp", "xcomp", "ccomp")
    is_state = is_state or tree.key(report.claim - 1) == "being"
    return report.verb < report.claim and (is_state or tree.keys[tensed] == "had")


def attribution_cuts(tree: Tree, report: Report, rewrite: Rewrite | None) -> Iterator[Cut]:
    """The occasion of a statement: when, where and to whom it was made."""
    verb = report.verb
    occasion = audience = 0
    for child in tree.children[verb]:
        if report.frame >> child & 1 and _is_occasion(tree, child):
            occasion |= tree.below[child]
            if tree.labels[child] in ("dobj", "dative"):
                audience = tree.below[child]
            else:
                yield Cut(tree.below[child], 0.01)
    if audience:
        # "Told" needs its object, so that goes only if the verb then becomes "says".
        if not rewrite or rewrite.obstacles & ~occasion:
            return
        yield Cut(occasion, 0.01)
    that = tree.child(report.claim, "mark")
    if that is not None and _reads_without(tree, report, that):
        between = run(verb + 1, that - 1) & tree.words
        if not between & ~occasion:
            yield Cut(1 << that | (occasion if audience else between), 0.0)


def _is_occasion(tree: Tree, index: int) -> bool:
    phrase, label = tree.below[index], tree.labels[index]
    if is_day(tree, index):
        return True
    if is_dated(tree, phrase) or phrase & tree.marked["negators"]:
        return False
    if label == "prep" and tree.keys[index] in _VENUE_WORDS:
        noun = tree.child(index, "pobj")
        return noun is not None and tree.is_in(noun, "occasions")
    if label in ("dobj", "dative") and tree.keys[tree.heads[index]].startswith(("told", "tell")):
        own = 1 << index | mask_of(tree.dependants(index, "compound", "poss"))
        return bool(own & tree.marked["occasions"]) or tree.keys[index] in _AUDIENCES
    return False


def _reads_without(tree: Tree, report: Report, that: int) -> bool:
    subject = tree.child(report.claim, "nsubj", "nsubjpass", "expl")
    return (
        tree.keys[report.verb] in _PLAIN_VERBS
        and tree.keys[that] == "that"
        and subject is not None
        and tree.first(subject) == that + 1
        and not any(tree.has(c, "mark") for c in tree.dependants(report.claim, "conj"))
    )


def dispensable_attribution(tree: Tree, report: Report | None) -> Cut | None:
    """The whole attribution, if the claim is a plain past event and the source has no side."""
    if report:
        if tree.keys[report.verb] not in _NEUTRAL_VERBS or tree.has(report.verb, "neg", "aux"):
            return None
        source, claim, frame = report.speaker, report.claim, report.frame
        extras = [c for c in tree.children[report.verb] if frame >> c & 1 and c != source]
        if not all(_is_occasion(tree, extra) for extra in extras):
            return None
        frame |= mask_of(c for c in tree.dependants(claim, "mark") if tree.keys[c] == "that")
    elif (found := _according_to(tree)) is not None:
        claim, (frame, source) = tree.root, found
    else:
        return None
    is_neutral = tree.is_in(source, "neutral-sources") and not frame & tree.marked["partisans"]
    is_edge = first_of(tree.words) == first_of(frame) or last_of(tree.words) == last_of(frame)
    if is_neutral and is_edge and tree.is_unbroken(frame) and _is_plain_fact(tree, claim, frame):
        return Cut(frame, 0.08)
    return None


def _according_to(tree: Tree) -> tuple[int, int] | None:
    for child in tree.children[tree.root]:
        to = tree.child(child, "prep")
        if tree.keys[child] == "according" and to is not None:
            source = tree.child(to, "pobj")
            return None if source is None else (tree.below[child], source)
    return None


def _is_plain_fact(tree: Tree, claim: int, frame: int) -> bool:
    words = tree.words & ~frame
    tensed = tree.tensed(claim)
    if tensed is None or not tree.is_clause(claim) or tree.has(claim, "acomp", "attr"):
        return False
    if tree.tags[tensed] != "VBD" and tree.keys[tensed] not in ("has", "have"):
        return False
    loaded = tree.marked["contested"] | tree.marked["negators"] | tree.marked["hedges"]
    if words & (loaded | tree.quoted | tree.tagged("MD")) or tree.keys[tensed] == "had":
        return False
    subject = tree.child(claim, "nsubj", "nsubjpass")
    if subject is None or any(tree.keys[i] in _PERSONAL for i in indices_of(tree.below[subject])):
        return False
    return not any(_accuses(tree, index) for index in indices_of(words))


def _accuses(tree: Tree, verb: int) -> bool:
    """Whatever a person is said to have done to someone or something may be an accusation."""
    if tree.keys[verb] in _HARM and tree.has(verb, "agent"):
        return True
    if not tree.is_verb(verb) or not tree.has(verb, "dobj", "xcomp"):
        return False
    for clause in (verb, *tree.ancestors(verb)):
        if (subject := tree.child(clause, "nsubj", "nsubjpass")) is not None:
            return not tree.is_in(subject, "mishaps") and not tree.is_in(subject, "neutral-sources")
    return True
