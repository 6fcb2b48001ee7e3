"""The people in a draft, and where each is named."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.figures import MONTHS, WEEKDAYS
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_list, word_set
from nutgraf.language.words import Words, words_of

_PARTICLES = frozenset(("al", "bin", "da", "de", "del", "der", "di", "el", "la", "van", "von"))
_SUFFIXES = frozenset(("Jr.", "Jr", "Sr.", "Sr", "II", "III", "IV"))
_NO_NAMES = frozenset((*WEEKDAYS, "I"))
# "The Okafor administration" is no mention of a person, and "in Washington" is seldom one.
_NOT_BEFORE_A_PERSON = frozenset(("the", "a", "an", "near", "downtown"))
HONORIFICS = frozenset(("mr", "mr.", "mrs", "mrs.", "ms", "ms.", "miss"))


@dataclass(frozen=True, slots=True, eq=False)
class Person:
    name: str
    """In full, with no title."""
    surname: str
    pronoun: str
    """"he" or "she", or empty where the name does not tell."""
    sentence: Sentence
    """Where the full name first stands, from token `start` to token `end`."""
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Mention:
    """A person's name, in tokens."""

    start: int
    end: int
    person: Person | None
    """`None` where the draft has several people of this surname."""
    full: bool


@dataclass(frozen=True, slots=True)
class _Run:
    """Capitalised tokens that may be a name, after any titles."""

    start: int
    end: int
    surname: str
    titled: bool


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
    return (
        key in person_nouns()
        or key.endswith("-year-old")
        or key[3:] in person_nouns()
        and key[:3] == "ex-"
    )


class Cast:
    """Everyone whom a draft names in full."""

    def __init__(self, draft: Draft) -> None:
        self._by_surname: dict[str, list[Person]] = defaultdict(list)
        self._by_given_name: dict[str, list[Person]] = defaultdict(list)
        runs = [(sentence, run) for sentence in draft.sentences for run in _runs(sentence.text)]
        speakers = {
            run.surname
            for sentence, run in runs
            if run.end - run.start == 1 and _speaks(sentence.words, run)
        }
        for sentence, run in runs:
            if run.end - run.start > 1 and not sentence.withheld:
                self._meet(sentence, run, speaks=run.surname in speakers)

    def _meet(self, sentence: Sentence, run: _Run, *, speaks: bool) -> None:
        words = sentence.words
        given = words.tokens[run.start]
        namesakes = self._by_surname[run.surname]
        if any(given in person.name.split() for person in namesakes):
            return
        if _key_before(words, run) == "the":
            return
        if given in given_names() or (
            not is_common(given) and (speaks or _is_described(words, run))
        ):
            title = _key_before(words, run) if run.titled else ""
            pronoun = person_nouns().get(title) or given_names().get(given, "")
            name = " ".join(words.tokens[run.start : run.end])
            person = Person(name, run.surname, pronoun, sentence, run.start, run.end)
            namesakes.append(person)
            self._by_given_name[given].append(person)

    def mentions(self, text: str) -> list[Mention]:
        """The people named in a sentence or a bullet."""
        words = words_of(text)
        found = []
        for run in _runs(text):
            first = words.tokens[run.start]
            namesakes = self._by_surname.get(run.surname, [])
            if run.end - run.start > 1 and first.lower() not in _PARTICLES:
                person = next((each for each in namesakes if first in each.name.split()), None)
                if person:
                    found.append(Mention(run.start, run.end, person, full=True))
            elif namesakes := namesakes or self._by_given_name.get(first, []):
                before = _key_before(words, run)
                if before in _NOT_BEFORE_A_PERSON or (before == "in" and _ends_phrase(words, run)):
                    continue
                if before in HONORIFICS:
                    pronoun = person_nouns()[before]
                    namesakes = [each for each in namesakes if each.pronoun in ("", pronoun)]
                person = namesakes[0] if len(namesakes) == 1 else None
                found.append(Mention(run.start, run.end, person, full=False))
        return found


def _key_before(words: Words, run: _Run) -> str:
    return words.keys[run.start - 1] if run.start else ""


def _ends_phrase(words: Words, run: _Run) -> bool:
    return words.keys[run.end : run.end + 1] != ("'s",)


def _speaks(words: Words, run: _Run) -> bool:
    after = words.keys[run.end : run.end + 1]
    return after in (("said",), ("told",), ("says",)) or _key_before(words, run) in HONORIFICS


def _is_described(words: Words, run: _Run) -> bool:
    """Whether a title, an age or a job shows that an unfamiliar name is a person's."""
    after = words.keys[run.end : run.end + 6]
    if run.titled or (len(after) > 1 and after[0] == "," and after[1] == "who"):
        return True
    aged = (
        len(after) > 2 and after[0] == after[2] == "," and after[1].isdigit() and len(after[1]) < 3
    )
    quoted = words.keys[max(run.start - 2, 0) : run.start] == ('"', "said")
    return aged or quoted


@lru_cache(maxsize=4096)
def _runs(text: str) -> tuple[_Run, ...]:
    words = words_of(text)
    return tuple(run for start, end in _capitals(words) if (run := _name_in(words, start, end)))


def _capitals(words: Words) -> Iterator[tuple[int, int]]:
    tokens, start, end = words.tokens, 0, 0
    for place, token in enumerate(tokens):
        if (token[0].isupper() and token not in _NO_NAMES) or token[:3] in ("al-", "el-"):
            if not end or (place > end and not _PARTICLES.issuperset(tokens[end:place])):
                if end:
                    yield start, end
                start = place
            end = place + 1
    if end:
        yield start, end


def _name_in(words: Words, start: int, end: int) -> _Run | None:
    """The end of a run of capitals, from the given name or after the last title."""
    tokens, keys = words.tokens, words.keys
    last = end - 1 - (tokens[end - 1] in _SUFFIXES and end - start > 1)
    institutions = word_set("institution-nouns")
    if keys[last] in institutions or tokens[last] in MONTHS and last == start:
        return None
    first = last
    while first > start and last - first < 3:
        key = keys[first - 1]
        known = tokens[first] in given_names() and first < last
        if (
            tokens[first - 1] not in given_names()
            and key not in _PARTICLES
            and (
                known
                or is_person_noun(key)
                or key in institutions
                or (len(key) > 2 and (is_common(tokens[first - 1]) or tokens[first - 1].isupper()))
                or not words.stems[first - 1]
            )
        ):
            break
        first -= 1
    titled = first > 0 and is_person_noun(keys[first - 1])
    if first == last and first > start and not titled and start > 0:
        return None  # The end of some longer name, such as New Mexico.
    return _Run(first, end, tokens[last], titled)
