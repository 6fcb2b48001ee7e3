"""Cuts of an attribution: its trimmings, or all of it where an official gives a plain fact."""

from collections.abc import Iterator

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.reports import PLAIN_VERBS, Report, attributing_words
from nutgraf.shortening.times import is_dated, is_day
from nutgraf.shortening.tree import NAMES, Tree
from nutgraf.shortening.wording import Rewrite
from nutgraf.syntax.parser import FINITE

_NEUTRAL_VERBS = (*PLAIN_VERBS, "announced", "confirmed", "reported")
_HARM = (
    "kill",
    "injur",
    "wound",
    "hit",
    "struck",
    "destroy",
    "damag",
    "hurt",
    "tak",
    "brok",
    "left",
    "leav",
)
_UNOFFICIAL = (
    "comedy",
    "preliminary",
    "draft",
    "leaked",
    "private",
    "secret",
    "deleted",
    "purported",
)
_VENUE_WORDS = ("in", "at", "on", "during", "via", "by", "to", "through", "from")
_COURT_SOURCES = ("affidavit", "court", "prosecutor", "prosecutors")
_GROUNDS = ("charges", "connection", "suspicion")
_AFTERWARDS = ("after", "following")


def occasion_cuts(tree: Tree, report: Report, rewrite: Rewrite | None) -> Iterator[Cut]:
    """When, where and to whom a statement was made."""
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
    if is_dated(tree, phrase) or phrase & (tree.marked["negators"] | tree.keyed(*_UNOFFICIAL)):
        return False
    if tree.mark_before(tree.first(index)) == "--":
        return False
    if not tree.is_unbroken(phrase) or phrase & tree.labelled("mark", "relcl"):
        return False
    if label == "prep":
        noun, key = tree.child(index, "pobj"), tree.keys[index]
        if noun is None:
            return False
        if key not in _VENUE_WORDS:
            return key in _AFTERWARDS and index > tree.heads[index]
        is_named = tree.tags[noun] in NAMES
        is_place = key in ("in", "at", "from") and (is_named or tree.is_in(noun, "places"))
        is_programme = key == "on" and is_named and phrase & tree.marked["occasions"]
        return bool(is_place or is_programme) or tree.is_in(noun, "occasions")
    if label in ("dobj", "dative") and tree.keys[tree.heads[index]].startswith(("told", "tell")):
        own = 1 << index | mask_of(tree.dependants(index, "compound", "poss"))
        return bool(own & tree.marked["occasions"])
    return False


def _reads_without(tree: Tree, report: Report, that: int) -> bool:
    subject = tree.child(report.claim, "nsubj", "nsubjpass", "expl")
    return (
        tree.keys[report.verb] in PLAIN_VERBS
        and not tree.keys[report.verb].startswith("add")  # "added Paris would" misleads the eye
        and tree.keys[that] == "that"
        and subject is not None
        and tree.first(subject) == that + 1
        and not any(tree.has(c, "mark") for c in tree.dependants(report.claim, "conj"))
    )


def provenance_cuts(tree: Tree) -> Iterator[Cut]:
    """How and when a document came out: "court papers [filed on Monday] show"."""
    for verb in indices_of(tree.marked["findings"] & tree.marked["records"] << 1):
        if tree.labels[verb] == "acl" and attributing_words(tree) >> verb & 1:
            yield from _days(tree, tree.below[verb])  # ", an audit found on Monday", misread
    for verb in indices_of(tree.marked["releases"] & run(1, tree.size)):
        phrase = _release(tree, verb)
        if not phrase or phrase & tree.separators or is_dated(tree, phrase):
            continue
        if tree.keys[verb] in ("obtained", "seen") or not phrase & tree.keyed("by"):
            yield Cut(phrase, 0.03)
        else:
            yield from _days(tree, phrase)


def _release(tree: Tree, verb: int) -> int:
    """The words of "filed on Monday", if they describe a source."""
    phrase, end = run(verb, tree.last(verb)), last_of(tree.words)
    if tree.is_in(verb - 1, "records") and tree.is_in(end, "findings"):
        return run(verb, end - 1)  # the parser may take "filed" for the clause's verb
    if tree.labels[verb] != "acl" or tree.first(verb) != verb:
        return 0
    after = 1 << tree.last(verb) + 1
    is_speaker = after & (tree.marked["findings"] | tree.marked["speech-verbs"])
    is_cited = any(tree.keys[above] == "according" for above in tree.ancestors(verb))
    return phrase if is_speaker or (is_cited and tree.mark_after(tree.last(verb))) else 0


def _days(tree: Tree, words: int) -> Iterator[Cut]:
    return (Cut(tree.below[day], 0.01, day) for day in indices_of(words) if is_day(tree, day))


def dispensable_attribution(tree: Tree, report: Report | None) -> Cut | None:
    """The whole attribution, if the claim is a routine event and the source has no side."""
    if report:
        if tree.keys[report.verb] not in _NEUTRAL_VERBS or tree.has(report.verb, "neg", "aux"):
            return None
        source, claim, frame = report.speaker, report.claim, report.frame
        extras = [c for c in tree.children[report.verb] if frame >> c & 1 and c != source]
        if not all(_is_occasion(tree, extra) for extra in extras):
            return None
        frame |= mask_of(tree.dependants(claim, "mark")) & tree.keyed("that")
    elif (found := _according_to(tree)) is not None:
        claim, (frame, source) = tree.root, found
    else:
        return None
    titles = 1 << source | mask_of(tree.dependants(source, "compound", "appos"))
    charge = _charge(tree, claim)
    trusted = tree.marked["neutral-sources"]
    if charge:
        trusted |= tree.keyed(*_COURT_SOURCES)
    is_neutral = titles & trusted and not frame & tree.marked["partisans"]
    is_edge = first_of(tree.words) == first_of(frame) or last_of(tree.words) == last_of(frame)
    if not (is_neutral and is_edge and tree.is_unbroken(frame)):
        return None
    return Cut(frame, 0.08) if _is_plain_fact(tree, claim, frame | charge) else None


def _according_to(tree: Tree) -> tuple[int, int] | None:
    for child in tree.children[tree.root]:
        to = tree.child(child, "prep")
        if tree.keys[child] == "according" and to is not None:
            source = tree.child(to, "pobj")
            return None if source is None else (tree.below[child], source)
    return None


def _charge(tree: Tree, claim: int) -> int:
    """What someone was charged with or sentenced for, which the verb itself attributes."""
    if not (tree.is_in(claim, "proceedings") and tree.has(claim, "auxpass")):
        return 0
    words = 0
    for child in tree.dependants(claim, "prep"):
        is_charge = tree.keys[child] in ("with", "of") or tree.key(child + 1) in _GROUNDS
        if is_charge or (tree.keys[child] == "for" and tree.keys[claim] == "sentenced"):
            words |= tree.below[child]
    return 0 if words & (tree.tagged(*FINITE) | tree.separators) else words


def _is_plain_fact(tree: Tree, claim: int, exempt: int) -> bool:
    words = tree.words & ~exempt
    tensed, subject = tree.tensed(claim), tree.child(claim, "nsubj", "nsubjpass")
    if tensed is None or subject is None or tree.keys[tensed] == "had":
        return False
    if tree.tags[tensed] != "VBD" and tree.keys[tensed] not in ("has", "have"):
        return False
    loaded = tree.marked["contested"] | tree.marked["negators"] | tree.marked["hedges"]
    if words & (loaded | tree.quoted | tree.tagged("MD")):
        return False
    if tree.below[subject] & tree.tagged("PRP", "PRP$"):  # it may stand for the source
        return False
    verbs = filter(
        tree.is_verb, indices_of(words & ~tree.labelled("aux", "auxpass", "amod", "prep"))
    )
    return all(tree.is_in(verb, "routine-events") and not _blames(tree, verb) for verb in verbs)


def _blames(tree: Tree, verb: int) -> bool:
    """A storm can be said to have killed someone. To say it of a person is an accusation."""
    if not tree.keys[verb].startswith(_HARM) or not tree.has(verb, "dobj", "agent"):
        return False
    if (agent := tree.child(verb, "agent")) is not None:
        return not any(tree.is_in(doer, "mishaps") for doer in tree.children[agent])
    for clause in (verb, *tree.ancestors(verb)):
        if (subject := tree.child(clause, "nsubj", "nsubjpass")) is not None:
            return not tree.is_in(subject, "mishaps")
    return True
