"""Who says so: an attribution that a bullet and its source do not share."""

import re
from collections.abc import Iterable, Iterator

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Finding
from nutgraf.context.people import is_person_noun
from nutgraf.draft.model import Sentence
from nutgraf.finding_codes import Code
from nutgraf.language.terms import terms_of
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of
from nutgraf.shortening.lexicon import WordClass, word_classes
from nutgraf.shortening.vetoes.attribution import needs_its_source
from nutgraf.syntax.parser import parse

_CLOSE = 0.7
"""A bullet less like its source than this is the writer's own summing-up."""
_COPIED = 0.85
_NEARBY = 2
"""A speaker carries over this many sentences."""
_LONGEST_ATTRIBUTION = 300

_VERB = (
    r"(?<!\bthe )(?<!\ba )(?<!\bto )"
    r"(?:said|says|say|told(?= )|tells|(?:claim|insist|contend)(?:ed|s)?|allege[ds]?)\b"
)
_SPEAKER = r"""(?:(?!(?:and|but|who|which|that|as|while|after) )[^\s,;"“”]+ )"""
_NO_SPEAKER = r"(?!(?:when|amid|despite|over|[a-z]+ing (?:the|an?|its|his|her|their)) )"
_ACCORDING = r"[Aa]ccording to [^,;]{1,80}"
_CLOSING = re.compile(
    rf"""[,"”] ({_ACCORDING}|{_NO_SPEAKER}{_SPEAKER}{{0,9}}{_VERB}(?! that))[^;"“”]{{0,160}}$"""
)
_OPENING = re.compile(rf"({_ACCORDING}|{_SPEAKER}{{1,9}}?{_VERB})")
_DOUBTING = re.compile(r"\b(?:claim|alleg|insist|contend)")
_ACCUSERS = re.compile(r"(?i)police|prosecut|investigat|detective|sheriff|witness|neighbo|lawsuit")
_DEED = ("dobj", "acomp", "attr", "xcomp", "advmod")
_SIDES = ("he", "she", "they", "men", "women", "troops", "forces", "police", "company")
_CREDIT = re.compile(
    r", ((?!author|writer)(?:[a-z]+ ){1,3}(?:said|says|say)|according to(?: [a-z]+){1,3})\.?$"
)


def check_attribution(comparison: Comparison) -> Iterator[Finding]:
    source = comparison.source
    if source is None or comparison.closeness < _CLOSE:
        return
    own_words = set(comparison.terms.keys).difference(terms_of(source.text).keys)
    if _is_attributed(comparison.bullet.text):
        yield from _added(comparison, source)
    elif own_words.isdisjoint(word_set("implied-hedges")):
        yield from _lost(comparison, source)


def _is_attributed(text: str) -> bool:
    keys = terms_of(text).keys
    signs = (":", "according"), word_set("speech-verbs"), word_set("hedges")
    return any(key in words for key in keys for words in signs) or bool(_CLOSING.search(text))


def _lost(comparison: Comparison, source: Sentence) -> Iterator[Finding]:
    text, content = source.text, comparison.terms.content
    if match := _CLOSING.search(text, max(0, len(text) - _LONGEST_ATTRIBUTION)):
        reported = text[: match.start()]
    elif match := _OPENING.match(text):
        reported = text[match.end() :]
    else:
        return
    if len(content & terms_of(reported).content) < _CLOSE * len(content):
        return
    if not needs_its_source(text):
        return
    credit = match[1].rstrip(".")
    is_party = (
        _has(words_of(credit).keys, "partisans")
        or _ACCUSERS.search(credit)
        or comparison.context.cast.mentions(credit)
    )
    is_disputable = _DOUBTING.search(credit) or (is_party and _blames(comparison.bullet.text))
    yield comparison.finding(
        Code.ATTRIBUTION,
        f"The story has “{credit}” but the bullet states this as fact",
        related=[source],
        fails=bool(is_disputable) and comparison.closeness >= _COPIED,
    )


def _blames(text: str) -> bool:
    """Whether it says that someone did a contested thing, and not just that one happened."""
    [tree], keys = parse([text]), words_of(text).keys
    for subject, verb in enumerate(tree.heads):
        if tree.labels[subject] == "nsubj" and _is_someone(keys[subject], tree.tags[subject]):
            parts = (i for i, head in enumerate(tree.heads) if head == verb)
            deed = [keys[verb], *(keys[i] for i in parts if tree.labels[i] in _DEED)]
            if _has(deed, "contested"):
                return True
    return False


def _is_someone(key: str, tag: str) -> bool:
    is_person = is_person_noun(key) or is_person_noun(key.removesuffix("s"))
    is_side = _has([key], "partisans") or key in _SIDES
    return is_person or is_side or tag.startswith("NNP")


def _has(keys: Iterable[str], word_class: WordClass) -> bool:
    return any(word_class in word_classes().get(key, ()) for key in keys)


def _added(comparison: Comparison, source: Sentence) -> Iterator[Finding]:
    """A closing ", police say" that the story does not bear out."""
    match = _CREDIT.search(comparison.bullet.text)
    speaker = terms_of(match[1]).content - terms_of("according").content if match else None
    if not match or not speaker or speaker & terms_of(source.text).content:
        return
    nearby = comparison.draft.sentences[max(0, source.index - _NEARBY) : source.index + _NEARBY + 1]
    is_named_nearby = any(speaker & terms_of(sentence.text).content for sentence in nearby)
    if not is_named_nearby:
        is_quoted = bool(comparison.context.quotings[source.index].quoted)
        yield comparison.finding(
            Code.ATTRIBUTION,
            f"The bullet has “{match[1]}” but the story does not credit this to them",
            words=match.span(1),
            related=[source],
            fails=not _is_attributed(source.text) and not is_quoted,
        )
