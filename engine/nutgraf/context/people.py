"""The words that may name a person: nouns, given names and runs of capitals."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from nutgraf.language.figures import MONTHS, WEEKDAYS
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_list, word_set
from nutgraf.language.words import Words, words_of

_PARTICLES = frozenset(("al", "bin", "da", "de", "del", "der", "di", "el", "la", "van", "von"))
SUFFIXES = frozenset(("Jr.", "Jr", "Sr.", "Sr", "II", "III", "IV"))
_MOST_NAMES = 4
_NO_NAMES = frozenset((*WEEKDAYS, "I"))
HONORIFICS = frozenset(("mr", "mr.", "mrs", "mrs.", "ms", "ms.", "miss"))


@dataclass(frozen=True, slots=True)
class NameRun:
    """Capitalised tokens that may be a name, after any titles."""

    start: int
    end: int
    surname: str
    """In lower case."""
    titled: bool
    is_bare: bool
    """It is a surname or a given name alone."""


@cache
def person_nouns() -> dict[str, str]:
    """Each noun for one person, with the pronoun that it implies, if any."""
    return {
        noun: pronoun for noun, _, pronoun in (e.partition(":") for e in word_list("person-nouns"))
    }


@cache
def given_names() -> dict[str, str]:
    return {
        name: pronoun for name, _, pronoun in (e.partition(" ") for e in word_list("given-names"))
    }


def is_person_noun(key: str) -> bool:
    return key.removeprefix("ex-") in person_nouns() or key.endswith("-year-old")


@lru_cache(maxsize=1024)
def name_runs(text: str) -> tuple[NameRun, ...]:
    words = words_of(text)
    return tuple(run for start, end in _capitals(words) if (run := _name_in(words, start, end)))


def _capitals(words: Words) -> Iterator[tuple[int, int]]:
    tokens, start, end = words.tokens, 0, 0
    for place in [place for place, token in enumerate(tokens) if token != words.keys[place]]:
        token = tokens[place]
        if token in _NO_NAMES or not (token[0].isupper() or token[:3] in ("al-", "el-")):
            continue
        if not end or (place > end and not _PARTICLES.issuperset(tokens[end:place])):
            if end:
                yield start, end
            start = place
            while start and tokens[start - 1] in _PARTICLES:
                start -= 1
        end = place + 1
    if end:
        yield start, end


def _name_in(words: Words, start: int, end: int) -> NameRun | None:
    """The end of a run of capitals, from the given name or after the last title."""
    tokens, keys = words.tokens, words.keys
    last = end - 1 - (tokens[end - 1] in SUFFIXES and end - start > 1)
    institutions = word_set("institution-nouns")
    if keys[last] in institutions or (last == start and tokens[last] in MONTHS):
        return None
    if last == start and not words.stems[last]:
        return None
    first = last
    while first > start and last - first < _MOST_NAMES - 1:
        before = first - 1
        is_name = tokens[before] in given_names() or keys[before] in _PARTICLES
        is_title = is_person_noun(keys[before]) or keys[before] in institutions
        has_given_name = first < last and tokens[first] in given_names()
        if not is_name and (has_given_name or is_title or _is_plain_word(words, before)):
            break
        first = before
    titled = first > 0 and is_person_noun(keys[first - 1])
    if first == last and first > start and not titled and start > 0:
        return None  # The end of some longer name, such as New Mexico.
    is_bare = _PARTICLES.issuperset(keys[first : end - 1])
    return NameRun(first, end, keys[last].rstrip("."), titled, is_bare)


def _is_plain_word(words: Words, place: int) -> bool:
    token = words.tokens[place]
    is_initial = token.endswith(".") and token.isupper() and token not in ("U.S.", "U.K.", "U.N.")
    return not is_initial and (is_common(token) or token.isupper() or not words.stems[place])
