"""The people in a draft, and where each is named."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.figures import MONTHS, WEEKDAYS
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_list, word_set
from nutgraf.language.words import Words, words_of

_PARTICLES = frozenset(("al", "bin", "da", "de", "del", "der", "di", "el", "la", "van", "von"))
_SUFFIXES = frozenset(("Jr.", "Jr", "Sr.", "Sr", "II", "III", "IV"))
_MOST_NAMES = 4
_NO_NAMES = frozenset((*WEEKDAYS, "I"))
# "The Okafor administration" is no mention of a person, and "in Washington" is seldom one.
_NOT_BEFORE_A_PERSON = frozenset(("the", "a", "an", "near", "downtown"))
HONORIFICS = frozenset(("mr", "mr.", "mrs", "mrs.", "ms", "ms.", "miss"))


@dataclass(frozen=True, slots=True, eq=False)
class Person:
    name: str
    """In full, with no title."""
    surname: str
    """What the draft calls them for short."""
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
    surname: str
    """In lower case."""
    person: Person | None
    """`None` where the draft has several people of this surname, or never says who it is."""


@dataclass(frozen=True, slots=True)
class _Run:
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


class Cast:
    """Everyone whom a draft names in full, or with a title."""

    def __init__(self, draft: Draft) -> None:
        self._by_surname: dict[str, list[Person]] = defaultdict(list)
        self._by_given_name: dict[str, list[Person]] = defaultdict(list)
        self._mentions: dict[str, tuple[Mention, ...]] = {}
        self._unclaimed: set[str] = set()
        """Surnames in use before anyone is given them: "Reyes", and only then "Tom Reyes"."""
        runs = [(s, run) for s in draft.sentences if not s.withheld for run in _runs(s.text)]
        self._personal = {
            run.surname for s, run in runs if run.is_bare and _acts_as_person(s.words, run)
        }
        self._used = {" ".join(s.words.keys[run.start : run.end]).rstrip(".") for s, run in runs}
        for sentence, run in runs:
            self._meet(sentence, run)

    def mentions(self, text: str) -> tuple[Mention, ...]:
        """The people named in a sentence or a bullet."""
        if text not in self._mentions:
            words = words_of(text)
            found = (self._mention(words, run) for run in _runs(text))
            self._mentions[text] = tuple(filter(None, found))
        return self._mentions[text]

    def goes_by_surname(self, person: Person) -> bool:
        """Whether the draft calls this person, and nobody else, by the surname alone."""
        key = person.surname.split()[-1].lower()
        namesakes = self._by_surname.get(key) or self._by_given_name[person.surname]
        return (
            len(namesakes) == 1
            and key not in self._unclaimed
            and person.surname.lower() in self._used
        )

    def is_first_of_name(self, person: Person) -> bool:
        """Whether the draft brings in nobody of the same surname before this person."""
        key = person.surname.split()[-1].lower()
        return self._by_surname.get(key, [])[:1] in ([], [person])

    def _meet(self, sentence: Sentence, run: _Run) -> None:
        words, namesakes = sentence.words, self._by_surname[run.surname]
        names, before = words.tokens[run.start : run.end], _key_before(words, run)
        title = before if run.titled else ""
        if before == "the":
            return
        if run.is_bare:
            known = any(_could_have(person, title) for person in namesakes)
            is_rank = title in word_set("formal-titles") or title.endswith(".")
            is_new = is_rank and not known and title not in HONORIFICS
            if not (known or is_new) and before not in _NOT_BEFORE_A_PERSON:
                self._unclaimed.add(run.surname)
        else:
            acts = not self._personal.isdisjoint((run.surname, names[0].lower()))
            is_person = names[0] in given_names() or (
                not is_common(names[0]) and (acts or _is_described(words, run))
            )
            is_new = is_person and not any(_is_name_of(person, names) for person in namesakes)
        if is_new:
            pronoun = person_nouns().get(title) or (
                "" if run.is_bare else given_names().get(names[0], "")
            )
            person = Person(
                " ".join(names), self._short(names), pronoun, sentence, run.start, run.end
            )
            namesakes.append(person)
            if not run.is_bare and run.surname not in self._personal:
                self._by_given_name[names[0]].append(person)

    def _short(self, names: Sequence[str]) -> str:
        """What the draft goes on to call someone: "López Obrador", "von der Leyen", "Xi"."""
        names = [name for name in names if name not in _SUFFIXES]
        endings = (" ".join(names[start:]) for start in range(1, len(names)))
        used = next((name for name in (*endings, *names[:1]) if name.lower() in self._used), None)
        is_simple = all(name.endswith(".") for name in names[1:-1])
        return used or (names[-1] if is_simple else " ".join(names))

    def _mention(self, words: Words, run: _Run) -> Mention | None:
        names, before = words.tokens[run.start : run.end], _key_before(words, run)
        namesakes = self._by_surname.get(run.surname, [])
        if not run.is_bare:
            person = next((each for each in namesakes if _is_name_of(each, names)), None)
            return Mention(run.start, run.end, run.surname, person) if person else None
        is_place = before == "in" and words.keys[run.end : run.end + 1] != ("'s",)
        if before in _NOT_BEFORE_A_PERSON or is_place:
            return None
        if not namesakes and (given_names().get(names[0]) or run.surname in self._personal):
            namesakes = self._by_given_name.get(names[0], [])
        if not namesakes and run.surname not in self._personal:
            return None
        fitting = [each for each in namesakes if _could_have(each, before if run.titled else "")]
        is_sure = len(fitting) == 1 and run.surname not in self._unclaimed
        return Mention(run.start, run.end, run.surname, fitting[0] if is_sure else None)


def _could_have(person: Person, title: str) -> bool:
    """Whether "Ms." or "Mayor" before a surname could mean this person."""
    if title in HONORIFICS:
        return person.pronoun in ("", person_nouns()[title])
    return not title or any(key[:3] == title[:3] for key in person.sentence.words.keys)


def _is_name_of(person: Person, names: Sequence[str]) -> bool:
    """A middle name may be left out, but "Tom Reyes Jr." is not Tom Reyes."""
    own = person.name.split()
    shorter, longer = sorted((set(own), set(names)), key=len)
    return len(own) > 1 and shorter <= longer and _SUFFIXES.isdisjoint(longer - shorter)


def _key_before(words: Words, run: _Run) -> str:
    return words.keys[run.start - 1] if run.start else ""


def _acts_as_person(words: Words, run: _Run) -> bool:
    """Whether a lone name speaks, has a "Ms." before it, or opens a sentence about "her"."""
    before, after = _key_before(words, run), words.keys[run.end :]
    if (
        before in _NOT_BEFORE_A_PERSON
        or is_common(words.tokens[run.start])
        or not words.stems[run.end - 1]
        or words.tokens[run.start].isupper()
    ):
        return before in HONORIFICS
    speaks = after[:1] in (("said",), ("told",), ("says",)) and after[1:2] not in (
        ("it",),
        ("its",),
    )
    is_subject = run.start == 0 and not {"he", "she", "his", "her"}.isdisjoint(after[:6])
    return speaks or is_subject or before in HONORIFICS


def _is_described(words: Words, run: _Run) -> bool:
    """Whether a title, an age or a job shows that an unfamiliar name is a person's."""
    after = words.keys[run.end : run.end + 7]
    if run.titled or (len(after) > 1 and after[0] == "," and after[1] == "who"):
        return True
    aged = (
        len(after) > 2 and after[0] == after[2] == "," and after[1].isdigit() and len(after[1]) < 3
    )
    quoted = words.keys[max(run.start - 2, 0) : run.start] == ('"', "said")
    has_job = (
        after[:1] == (",",)
        and any(map(is_person_noun, after))
        and (after[1] in ("a", "an", "the") or after[2:3] == ("'s",))
    )
    return aged or quoted or (has_job and _key_before(words, run) not in ("in", "at", "of", "from"))


@lru_cache(maxsize=1024)
def _runs(text: str) -> tuple[_Run, ...]:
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


def _name_in(words: Words, start: int, end: int) -> _Run | None:
    """The end of a run of capitals, from the given name or after the last title."""
    tokens, keys = words.tokens, words.keys
    last = end - 1 - (tokens[end - 1] in _SUFFIXES and end - start > 1)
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
    return _Run(first, end, keys[last].rstrip("."), titled, is_bare)


def _is_plain_word(words: Words, place: int) -> bool:
    token = words.tokens[place]
    is_initial = token.endswith(".") and token.isupper() and token not in ("U.S.", "U.K.", "U.N.")
    return not is_initial and (is_common(token) or token.isupper() or not words.stems[place])
