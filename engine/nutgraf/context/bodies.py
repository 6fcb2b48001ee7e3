"""The draft's name for a body that it goes on to call "the HWB", "the Times" or "the bureau"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from nutgraf.context.people import is_person_noun
from nutgraf.draft.model import Sentence
from nutgraf.language.figures import MONTHS, WEEKDAYS
from nutgraf.language.wordlists import word_list, word_set
from nutgraf.language.words import Words

_INITIALS = re.compile(r"[A-Z]{3,6}")
_TAILS = frozenset(("of", "for", "on"))
_LINKS = _TAILS | {"and", "&"}
_NO_ARTICLE = frozenset(("hospital", "university"))
_DATES = frozenset((*MONTHS, *WEEKDAYS))
_IMPLIED_BY = {"court": "judge", "department": "police"}
"""These words bring in a body with no name."""
_LONGEST_NAME = 7


@dataclass(frozen=True, slots=True)
class Body:
    name: str
    has_article: bool
    """It takes "the"."""


def is_short_name(token: str) -> bool:
    """Whether a word would need explaining: unfamiliar initials, or a noun such as "bureau"."""
    if _INITIALS.fullmatch(token):
        return token not in _familiar()
    return token in word_set("body-nouns")


def body_called(short: str, sentences: Sequence[Sentence]) -> Body | None:
    """The body that a short name stands for, where `sentences` leave no doubt."""
    shown = [sentence.words for sentence in sentences if not sentence.withheld]
    found: list[Body | None]
    if short.isupper():
        found = [body for words in shown for body in _with_initials(short, words)]
    else:
        found = []
        for words in shown:
            found += _with_noun(short, words)
            # Whatever is spoken of before any name is given is some other body.
            if (not found and short in words.tokens) or _IMPLIED_BY.get(short) in words.keys:
                return None
    bodies = [body for body in found if body]
    if not bodies or len(bodies) < len(found):
        return None
    # "The Senate Finance Committee" is later "the Finance Committee".
    fullest = max(bodies, key=lambda body: (len(body.name), body.has_article))
    return fullest if all(fullest.name.endswith(body.name) for body in bodies) else None


def _with_initials(letters: str, words: Words) -> Iterator[Body]:
    tokens = words.tokens
    for start in [place for place, token in enumerate(tokens) if token[0] == letters[0]]:
        if start and _is_name_word(words, start - 1) and tokens[start - 1] != "U.S.":
            continue
        for end in range(start + 2, name_end(words, start) + 1):
            name = tokens[start:end]
            initials = ["US" if word == "U.S." else word[0] for word in name if word != "&"]
            spellings = "".join(initials).upper(), "".join(filter(str.isupper, initials))
            is_whole = _is_name_word(words, end - 1) and not _is_name_word(words, end)
            if letters in spellings and is_whole:
                yield _body(words, start, end)


def _with_noun(noun: str, words: Words) -> Iterator[Body | None]:
    """Each body that a noun could mean; `None` for one whose whole name is not to be had."""
    tokens, keys, key = words.tokens, words.keys, noun.lower()
    if key == "agency":
        agencies = (place for place, token in enumerate(tokens) if _familiar().get(token))
        named = "Agency" in tokens  # Then initials beside it are its own.
        yield from (Body(tokens[p], _follows_the(words, p)) for p in agencies if not named)
    for place in [place for place, each in enumerate(keys) if each == key]:
        start, end = place, name_end(words, place)
        while start and _is_name_word(words, start - 1):
            start -= 1
        if tokens[place].islower() or (start == place and end == place + 1):
            if noun.islower() and keys[place - 1] != "the":
                yield None  # "A committee" or "the police department" is one more.
        elif end == place + 1 or keys[place + 1] in _TAILS:
            is_whole = keys[start - 1] not in _LINKS or not _is_name_word(words, start - 2)
            is_whole &= "and" not in keys[place:end] and end - start <= _LONGEST_NAME
            yield _body(words, start, end) if is_whole else None
        else:
            yield None


def _body(words: Words, start: int, end: int) -> Body:
    nouns = set(words.keys[start:end])
    # The article of "the Harbor Watch program" is not the name's.
    is_a_body = not word_set("institution-nouns").isdisjoint(n.removesuffix("s") for n in nouns)
    always = not nouns.isdisjoint(map(str.lower, word_set("body-nouns") - _NO_ARTICLE))
    return Body(
        " ".join(words.tokens[start:end]), always or (is_a_body and _follows_the(words, start))
    )


def name_end(words: Words, start: int) -> int:
    """Where the capitalised words from `start` end, with the small words that link them."""
    end = start + 1
    while end - start <= _LONGEST_NAME:
        step = end < len(words.keys) and words.keys[end] in _LINKS
        if not _is_name_word(words, end + step):
            break
        end += 1 + step
    return end


def _is_name_word(words: Words, place: int) -> bool:
    """A title is not one, and so the name ends in "Harbor Board Chairman Tom Vail"."""
    if not 0 <= place < len(words.keys):
        return False
    token = words.tokens[place]
    is_capitalised = token[0].isupper() and bool(words.stems[place])
    return is_capitalised and token not in _DATES and not is_person_noun(words.keys[place])


def _follows_the(words: Words, place: int) -> bool:
    before = words.keys[max(place - 2, 0) : place]
    return before[-1:] == ("the",) or before == ("the", "u.s.")


@cache
def _familiar() -> dict[str, bool]:
    """For each set of initials, whether it is an agency's."""
    return {entry.rstrip("!"): entry.endswith("!") for entry in word_list("familiar-initials")}
