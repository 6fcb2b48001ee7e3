"""Negations and hedges that a bullet and its source do not share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Finding
from nutgraf.draft.model import Sentence
from nutgraf.finding_codes import Code
from nutgraf.language.terms import Terms, terms_of
from nutgraf.language.wordlists import word_set

_REACH = 7
"""How many tokens after it a qualifier can govern."""
_AS_GOOD_A_SOURCE = 0.92
_PLAIN_GAP = 0.45
"""What it is worth in likeness that the qualifier is all that parts the two wordings."""
_CLAUSE_END = re.compile(
    r"[-,;:.()]+|but|and|because|after|when|while|who|which|as|until|before|if"
)
_ADVERBS = frozenset(("yet", "even", "ever", "longer", "still", "well", "soon"))
_NEGATIVE_PREFIX = re.compile(r"un(?!der|i[tovfq])\w{3}|\w{3,}less$")


@dataclass(frozen=True, slots=True)
class _Family:
    code: Code
    words: frozenset[str]
    verbs: frozenset[str]
    """Those that qualify only before "to"."""
    paraphrases: frozenset[str]
    sure: float
    """How like its source a bullet must be for a difference to fail it."""


@dataclass(frozen=True, slots=True)
class _Difference:
    qualifier: int
    """Its token, in the text that has it."""
    head: int
    """The token that it governs there."""
    bare: int
    """The same word's token in the other text."""
    is_plain: bool
    """Whether the other text has the words on either side of the qualifier next to each other."""


_NEGATION = _Family(
    Code.NEGATION,
    word_set("negators"),
    frozenset(("failed", "fails", "refused", "refuses", "declined", "unable", "yet")),
    word_set("implied-negations"),
    0.82,
)
_HEDGE = _Family(
    Code.HEDGE,
    word_set("hedges"),
    frozenset(("expected", "believed", "thought", "appeared", "appears", "seemed", "seems")),
    word_set("implied-hedges") | word_set("speech-verbs"),
    0.88,
)


def check_qualifiers(comparison: Comparison) -> Iterator[Finding]:
    source = comparison.source
    if source is None:
        return
    # A story may say a thing twice, and the bullet is free to follow either.
    floor = _AS_GOOD_A_SOURCE * comparison.closeness
    equals = [s for s in comparison.draft.sentences if comparison.likeness(s) >= floor]
    for family in (_NEGATION, _HEDGE):
        finding = _compare(comparison, source, family)
        if finding and all(_compare(comparison, sentence, family) for sentence in equals):
            yield finding


def _compare(comparison: Comparison, source: Sentence, family: _Family) -> Finding | None:
    bullet, sentence = comparison.terms, terms_of(source.text)
    if difference := _difference(sentence, bullet, family):
        words = bullet.spans[difference.bare]
        phrase, word = _wording(sentence, difference)
        message = f"The story says “{phrase}” but the bullet drops “{word}”"
    elif difference := _difference(bullet, sentence, family):
        words = _extent(bullet, difference.qualifier, difference.qualifier)
        phrase, word = _wording(bullet, difference)
        message = f"The bullet says “{phrase}” but the story has no “{word}” there"
    else:
        return None
    fails = comparison.closeness + _PLAIN_GAP * difference.is_plain >= family.sure
    return comparison.finding(family.code, message, words=words, related=[source], fails=fails)


def _difference(text: Terms, other: Terms, family: _Family) -> _Difference | None:
    """A qualifier of `text` that governs a word which `other` states with none."""
    qualifiers = _qualifiers(text, family)
    if not qualifiers:
        return None
    governed = {place for qualifier in qualifiers for place in _scope(text, qualifier)}
    unqualified = {form for place, form in enumerate(text.forms) if place not in governed}
    places = {form: place for place, form in reversed(list(enumerate(other.forms)))}
    matched = {other.forms[head] for q in _qualifiers(other, family) for head in _heads(other, q)}
    excused = unqualified | _excused(other, text, family)
    padded = ("", *text.forms, "")
    kept_verbs = family.verbs.intersection(other.keys)  # as in "appeared on Monday to"
    for qualifier in (place for place in qualifiers if text.keys[place] not in kept_verbs):
        before, after = padded[qualifier], padded[qualifier + 2]
        is_plain = (before, after) in other.pairs and (before, after) not in text.pairs
        for head in _heads(text, qualifier):
            form = text.forms[head]
            if form in places and form not in matched and (is_plain or form not in excused):
                return _Difference(qualifier, head, places[form], is_plain)
    return None


def _qualifiers(text: Terms, family: _Family) -> list[int]:
    keys = ("", *text.keys, "")
    return [
        place
        for place, key in enumerate(text.keys)
        if (key in family.words or (key in family.verbs and keys[place + 2] == "to"))
        and f"{keys[place]} [{key}]" not in word_set("qualifier-idioms")
        and f"[{key}] {keys[place + 2]}" not in word_set("qualifier-idioms")
        and not _stands_apart(text, place)
    ]


def _stands_apart(text: Terms, place: int) -> bool:
    """As in "Theresa May", "No. 1", "no-fly zone" and "No, it was"."""
    start, end = text.spans[place]
    opens = place == 0 or not text.forms[place - 1]
    word = text.text[start:end]
    is_name = word == "May" or (word.istitle() and not opens)
    return is_name or (text.keys[place] == "no" and text.text.startswith(("-", ".", ",", "!"), end))


def _scope(text: Terms, qualifier: int) -> range:
    stop = min(len(text.keys), qualifier + 1 + _REACH)
    ends = (i for i in range(qualifier + 2, stop) if _CLAUSE_END.fullmatch(text.keys[i]))
    return range(qualifier + 1, next(ends, stop))


def _heads(text: Terms, qualifier: int) -> Iterator[int]:
    """The first content word in a qualifier's scope, and any adverbs before it."""
    for place in _scope(text, qualifier):
        if text.stems[place]:
            yield place
            if not (text.keys[place].endswith("ly") or text.keys[place] in _ADVERBS):
                return


def _excused(text: Terms, other: Terms, family: _Family) -> set[str]:
    """The words of `text` that stand near a qualifier, or near another way of putting one."""
    theirs = set(other.keys)
    places = _qualifiers(text, family) + [
        place
        for place, key in enumerate(text.keys)
        if key not in theirs
        and (key in family.paraphrases or (family is _NEGATION and _NEGATIVE_PREFIX.match(key)))
    ]
    return {form for i in places for form in text.forms[max(0, i - _REACH) : i + 2 * _REACH]}


def _extent(text: Terms, first: int, last: int) -> tuple[int, int]:
    start = text.spans[first][0]
    if first and text.spans[first - 1][1] == start and text.forms[first - 1]:
        start = text.spans[first - 1][0]  # the whole of "didn't"
    return start, text.spans[last][1]


def _wording(text: Terms, difference: _Difference) -> tuple[str, str]:
    """The qualifier with what it governs, and the qualifier alone."""
    start, end = _extent(text, difference.qualifier, difference.head)
    return text.text[start:end], text.keys[difference.qualifier]
