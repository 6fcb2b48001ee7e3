"""The people in a draft, and where each is named."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from nutgraf.context.people import (
    HONORIFICS,
    SUFFIXES,
    NameRun,
    given_names,
    is_person_noun,
    name_runs,
    person_nouns,
)
from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import Words, words_of

# "The Okafor administration" is no mention of a person, and "in Washington" is seldom one.
_NOT_BEFORE_A_PERSON = frozenset(("the", "a", "an", "near", "downtown"))
# Someone whom the draft first names with no role may turn out to hold one of these. "President" and
# "King" are not among them, since a story about a relative takes the holder as read.
_SEATS = frozenset(
    ("sen.", "senator", "rep.", "representative", "gov.", "governor", "mayor", "dr.")
)
_PREPOSITIONS = frozenset(("of", "in", "from", "at", "for", "with", "to"))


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
    namings: list[tuple[Sentence, NameRun]] = field(default_factory=list)
    """The later places that give the full name or a title, and so may say who this is."""


@dataclass(frozen=True, slots=True)
class Mention:
    """A person's name, in tokens."""

    start: int
    end: int
    surname: str
    """In lower case."""
    person: Person | None
    """`None` where the draft has several people of this surname, or never says who it is."""


class Cast:
    """Everyone whom a draft names in full, or with a title."""

    def __init__(self, draft: Draft) -> None:
        self._by_surname: dict[str, list[Person]] = defaultdict(list)
        self._by_given_name: dict[str, list[Person]] = defaultdict(list)
        self._mentions: dict[str, tuple[Mention, ...]] = {}
        self._unclaimed: set[str] = set()
        """Surnames in use before anyone is given them: "Reyes", and only then "Tom Reyes"."""
        runs = [(s, run) for s in draft.sentences if not s.withheld for run in name_runs(s.text)]
        self._personal = {
            run.surname for s, run in runs if run.is_bare and _acts_as_person(s.words, run)
        }
        things = {run.surname for s, run in runs if run.is_bare and _acts_as_thing(s.words, run)}
        self._used = {" ".join(s.words.keys[run.start : run.end]).rstrip(".") for s, run in runs}
        self._in_full: dict[str, list[tuple[Sentence, NameRun]]] = defaultdict(list)
        for sentence, run in runs:
            if not run.is_bare:
                self._in_full[run.surname].append((sentence, run))
        # A country or a company speaks too.
        self._personal -= things - self._in_full.keys()
        for sentence, run in runs:
            self._meet(sentence, run)

    def mentions(self, text: str) -> tuple[Mention, ...]:
        """The people named in a sentence or a bullet."""
        if text not in self._mentions:
            words = words_of(text)
            found = (self._mention(words, run) for run in name_runs(text))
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

    def has_surname(self, key: str) -> bool:
        return bool(self._by_surname.get(key))

    def is_first_of_name(self, person: Person) -> bool:
        """Whether the draft brings in nobody of the same surname before this person."""
        key = person.surname.split()[-1].lower()
        return self._by_surname.get(key, [])[:1] in ([], [person])

    def _meet(self, sentence: Sentence, run: NameRun) -> None:
        words, namesakes = sentence.words, self._by_surname[run.surname]
        names, before = words.tokens[run.start : run.end], _key_before(words, run)
        title = before if run.titled else ""
        if before == "the":
            return
        if run.is_bare:
            known = [person for person in namesakes if _could_have(person, title)]
            is_rank = title in word_set("formal-titles") or title.endswith(".")
            is_new = is_rank and not known and title not in HONORIFICS
            if is_new and not namesakes and (full := self._named_later(run, title)):
                self._meet(*full)  # "Mayor Reyes", and further down "Mayor Ana Reyes".
                known, is_new = namesakes[:], not namesakes
            if not (known or is_new) and before not in _NOT_BEFORE_A_PERSON:
                self._unclaimed.add(run.surname)
        else:
            acts = not self._personal.isdisjoint((run.surname, names[0].lower()))
            is_person = names[0] in given_names() or (
                acts and run.titled if is_common(names[0]) else acts or _is_described(words, run)
            )
            known = [person for person in namesakes if _is_name_of(person, names)]
            is_new = is_person and not known
        if len(known) == 1 and (not run.is_bare or (run.titled and title not in HONORIFICS)):
            known[0].namings.append((sentence, run))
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

    def _named_later(self, run: NameRun, title: str) -> tuple[Sentence, NameRun] | None:
        """The place that gives a titled surname again, with the same title and in full."""
        places = self._in_full[run.surname]
        return next((each for each in places if _key_before(each[0].words, each[1]) == title), None)

    def _short(self, names: Sequence[str]) -> str:
        """What the draft goes on to call someone: "López Obrador", "von der Leyen", "Xi"."""
        names = [name for name in names if name not in SUFFIXES]
        endings = (" ".join(names[start:]) for start in range(1, len(names)))
        used = next((name for name in (*endings, *names[:1]) if name.lower() in self._used), None)
        is_simple = all(name.endswith(".") for name in names[1:-1])
        return used or (names[-1] if is_simple else " ".join(names))

    def _mention(self, words: Words, run: NameRun) -> Mention | None:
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
        if len(fitting) > 1 and (pronoun := _pronoun_after(words, run)):
            fitting = [each for each in fitting if each.pronoun in ("", pronoun)]
        is_sure = len(fitting) == 1 and run.surname not in self._unclaimed
        return Mention(run.start, run.end, run.surname, fitting[0] if is_sure else None)


def _pronoun_after(words: Words, run: NameRun) -> str:
    """As in "Reyes says she", which tells her from her son."""
    verb, pronoun, *_ = *words.keys[run.end : run.end + 2], "", ""
    return pronoun if verb in word_set("speech-verbs") and pronoun in ("he", "she") else ""


def _could_have(person: Person, title: str) -> bool:
    """Whether "Ms." or "Mayor" before a surname could mean this person."""
    if title in HONORIFICS:
        return person.pronoun in ("", person_nouns()[title])
    if not title or any(key[:3] == title[:3] for key in person.sentence.words.keys):
        return True
    keys = person.sentence.words.keys[max(person.start - 3, 0) : person.end + 6]
    return title in _SEATS and not any(map(is_person_noun, keys))


def _is_name_of(person: Person, names: Sequence[str]) -> bool:
    """A middle name may be left out, but "Tom Reyes Jr." is not Tom Reyes."""
    own = person.name.split()
    shorter, longer = sorted((set(own), set(names)), key=len)
    return len(own) > 1 and shorter <= longer and SUFFIXES.isdisjoint(longer - shorter)


def _key_before(words: Words, run: NameRun) -> str:
    return words.keys[run.start - 1] if run.start else ""


def _acts_as_person(words: Words, run: NameRun) -> bool:
    """Whether a lone name speaks, has a "Ms." before it, or opens a sentence about "her"."""
    before, after = _key_before(words, run), words.keys[run.end :]
    if (
        before in _NOT_BEFORE_A_PERSON
        or is_common(words.tokens[run.start])
        or not words.stems[run.end - 1]
        or words.tokens[run.start].isupper()
        or is_person_noun(run.surname.removesuffix("s"))
        or run.surname.endswith("ans")
    ):
        return before in HONORIFICS
    speaks = after[:1] in (("said",), ("told",), ("says",)) and after[1:2] not in (
        ("it",),
        ("its",),
    )
    is_subject = run.start == 0 and not {"he", "she", "his", "her"}.isdisjoint(after[:6])
    # In "Ana Reyes of Ohio said", Ohio does not speak.
    return (speaks and before not in _PREPOSITIONS) or is_subject or before in HONORIFICS


def _acts_as_thing(words: Words, run: NameRun) -> bool:
    after = words.keys[run.end : run.end + 3]
    is_place = _key_before(words, run) in ("in", "into", "between") and after[:1] != ("'s",)
    return is_place or "its" in after


def _is_described(words: Words, run: NameRun) -> bool:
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
