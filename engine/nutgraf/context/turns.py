"""Who speaks each sentence of a Q&A or a transcript."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from nutgraf.context.cast import Cast, Person
from nutgraf.context.people import given_names, is_person_noun
from nutgraf.context.quotations import Quoting
from nutgraf.draft.model import Draft, Role, Sentence
from nutgraf.language.names import is_common

_LABEL = re.compile(
    r"(?:(?P<letter>[QA])(?:[:.)]| [-–—])|(?P<name>[A-Z][\w'’.-]*(?: [A-Z][\w'’.-]*){0,3})"
    r"(?:, [A-Z][\w ]{1,50})?:)(?: |$)"
)
_ASKS = frozenset(("Q", "QUESTION", "INTERVIEWER", "HOST"))
_ANSWERS = frozenset(("A", "ANSWER"))
_OWN = frozenset(("i", "my", "me"))
_PERSONAL = _OWN | {"we", "our"}
_INTERVIEW = re.compile(r"\b(?:[Ii]nterview|spoke (?:to|with)|sat down with|been edited)")
_QUOTED = re.compile(r"[\"“]([^\"“”]{8,80}?)[.,]?[\"”]")
_ATTRIBUTED = re.compile(r",[\"”] (?:[A-Z][^\"“”]{1,80} )?(?:said|says|wrote|told)\b")
_OTHER_LABEL = re.compile(r"[a-z]+: [A-Z]")
_HOSTS = re.compile(r"[^:]*, (?:host|anchor|presenter|moderator):", re.IGNORECASE)
_REPORTS = re.compile(r"[^:]*, (?:byline|(?:\w+ ){0,4}correspondent):", re.IGNORECASE)
_WRITER = "HOST"
"""The label for a writer's comments between turns, which are no more an answer than a question."""
_FEWEST_ANSWERS = 2


@dataclass(frozen=True, slots=True)
class Turn:
    speaker: Person | str | None
    """`None` for a question, and for an answer that nothing puts a name to."""
    start: int = 0
    """Where the sentence's own words start, after any label."""


@dataclass(frozen=True, slots=True)
class _Speech:
    label: str
    sentences: list[Sentence]
    is_hosting: bool = False
    is_reporting: bool = False

    @property
    def asks(self) -> bool:
        return self.label.upper() in _ASKS or any(s.text.endswith("?") for s in self.sentences[-1:])


def label_of(text: str) -> tuple[str, int]:
    """The label that opens a paragraph, such as "Q" or "Reyes", and where the rest starts."""
    match = _LABEL.match(text)
    return (match["letter"] or match["name"], match.end()) if match else ("", 0)


def turns_in(draft: Draft, cast: Cast, quotings: Sequence[Quoting]) -> dict[int, Turn]:
    """The sentences that are somebody's turn, by index. Empty unless the draft is a dialogue.

    An explainer's answers and a correspondent's report are the newsroom's own words, so their
    speaker is the empty string.
    """
    speeches = _labelled(draft) or _unlabelled(draft)
    if not speeches:
        return {}
    by_label = defaultdict(list)
    for speech in speeches:
        by_label[speech.label].append(speech)
    start = min((s.index for speech in speeches for s in speech.sentences), default=0)
    people = [m.person for s in draft.sentences[:start] for m in cast.mentions(s.text) if m.person]
    hosts = {speech.label.split()[-1] for speech in speeches if speech.is_hosting}
    reporters = {speech.label.split()[-1] for speech in speeches if speech.is_reporting}
    questions = [
        s for speech in speeches if speech.label.upper() in _ASKS for s in speech.sentences[:1]
    ]
    # Readers who write in speak of themselves, and it is the writer who answers them.
    are_letters = 2 * sum(not _OWN.isdisjoint(s.words.keys[:4]) for s in questions) > len(questions)
    turns = {}
    for label, group in by_label.items():
        speaker: Person | str | None
        if label.split()[-1] in hosts:
            speaker = None
        elif label.split()[-1] in reporters:
            speaker = ""
        elif label.upper() not in _ANSWERS:
            speaker = _speaker(label, group, people)
        elif _says_interview(draft) or (
            not are_letters
            and any(_is_personal(s, quotings) for each in group for s in each.sentences)
        ):
            speaker = _interviewee(people, draft, cast)
        else:
            speaker = ""
        for speech in group:
            for sentence in speech.sentences:
                opening, rest = label_of(sentence.text)
                turns[sentence.index] = Turn(speaker, rest if opening == label else 0)
    return turns


def _labelled(draft: Draft) -> list[_Speech]:
    """Turns under labels that recur. What follows a question with no label is its answer."""
    labels = [_speaker_label(paragraph.text) for paragraph in draft.paragraphs]
    uses = Counter(label.split()[-1].upper() for label in labels if label)
    recurring = [label for label, count in uses.items() if count > 1]
    if len(recurring) < 2 and "Q" not in recurring and not (uses["Q"] and uses["A"]):
        return []
    sentences = _by_paragraph(draft)
    speeches: list[_Speech] = []
    for place, label in enumerate(labels):
        if label and draft.paragraphs[place].role in (Role.BODY, Role.SUBHEAD):
            text = draft.paragraphs[place].text
            is_hosting, is_reporting = bool(_HOSTS.match(text)), bool(_REPORTS.match(text))
            speeches.append(_Speech(label, [*sentences[place]], is_hosting, is_reporting))
        elif speeches and speeches[-1].label.upper() in _ASKS and _is_asked(draft, place):
            speeches.append(_Speech("A", [*sentences[place]]))
        elif speeches and _is_anothers(draft.paragraphs[place].text, speeches[-1]):
            speeches.append(_Speech(_WRITER, [*sentences[place]]))
        elif speeches:
            speeches[-1].sentences.extend(sentences[place])
    return speeches


def _is_anothers(text: str, speech: _Speech) -> bool:
    """Whether a paragraph with no label ends a turn: it reports, or quotes the turn back."""
    if speech.label.upper() in _ASKS | _ANSWERS:
        return False
    quoted = _QUOTED.findall(text)
    return bool(_ATTRIBUTED.search(text) or _OTHER_LABEL.match(text)) or any(
        words in sentence.text for words in quoted for sentence in speech.sentences[-3:]
    )


def _speaker_label(text: str) -> str:
    """A paragraph's label, unless it is only a word such as "Photos" or "Related"."""
    label = label_of(text)[0]
    words = label.title().split()
    is_name = all(
        word in given_names() or is_person_noun(word.lower()) or not is_common(word)
        for word in words[:-1] or words
    )
    return label if is_name or label.upper() in _ASKS | _ANSWERS or text.endswith("?") else ""


def _is_asked(draft: Draft, place: int) -> bool:
    return draft.paragraphs[place - 1].text.rstrip('"”').endswith("?")


def _unlabelled(draft: Draft) -> list[_Speech]:
    """Questions put to "you" on lines of their own, with answers in the first person."""
    questions = {
        place
        for place, paragraph in enumerate(draft.paragraphs)
        if paragraph.text.endswith("?") and paragraph.role in (Role.BODY, Role.SUBHEAD)
    }
    addressed = [p for p in questions if re.search(r"\b[Yy]our?\b", draft.paragraphs[p].text)]
    if len(addressed) < _FEWEST_ANSWERS:
        return []
    sentences = _by_paragraph(draft)
    answered = sum(
        any(s.text[0] not in '"“' and "i" in s.words.keys for s in sentences[place + 1][:3])
        for place in addressed
    )
    if answered < _FEWEST_ANSWERS:
        return []
    return [
        _Speech("Q" if place in questions else "A", sentences[place])
        for place in range(min(questions), len(draft.paragraphs))
    ]


def _by_paragraph(draft: Draft) -> dict[int, list[Sentence]]:
    sentences = defaultdict(list)
    for sentence in draft.sentences:
        sentences[sentence.paragraph].append(sentence)
    return sentences


def _speaker(label: str, speeches: list[_Speech], people: list[Person]) -> Person | str | None:
    if 3 * sum(speech.asks for speech in speeches) >= len(speeches):
        return None
    names = label.title().split()
    known = {
        person
        for person in people
        if person.surname.title() == names[-1]
        or label in (person.name.split()[0], "".join(part[0] for part in person.name.split()))
    }
    if len(known) == 1:
        return known.pop()
    if label.isupper() and len(label) <= 3:
        return None  # Initials that fit nobody.
    return label.title() if label.isupper() else label


def _is_personal(sentence: Sentence, quotings: Sequence[Quoting]) -> bool:
    """Whether a sentence opens in the first person, and not as part of a quotation."""
    return not (quotings[sentence.index].quoted or _PERSONAL.isdisjoint(sentence.words.keys[:4]))


def _says_interview(draft: Draft) -> bool:
    opening = takewhile(
        lambda text: label_of(text)[0] not in _ASKS, (p.text for p in draft.paragraphs)
    )
    return any(map(_INTERVIEW.search, opening))


def _interviewee(people: list[Person], draft: Draft, cast: Cast) -> Person | None:
    """The one person whom the headline and the introduction are plainly about."""
    named = Counter(person for person in people if person.name != draft.author)
    named.update(
        m.person for m in cast.mentions(draft.title or "") if m.person and m.person in named
    )
    top = named.most_common(2)
    return top[0][0] if len(top) == 1 or (top and top[0][1] >= 2 * top[1][1]) else None
