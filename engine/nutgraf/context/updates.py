"""Live updates: which entry is the newest, and what it has overtaken."""

import re
from collections import defaultdict
from functools import cache
from itertools import pairwise

from nutgraf.context.tolls import Toll, is_casualty, tolls_in
from nutgraf.draft.model import Draft, Role, Sentence
from nutgraf.language.figures import Kind, figures_in
from nutgraf.language.wordlists import word_list
from nutgraf.language.words import stems_in, words_of

_DAY = 24 * 60
_CLOCK = re.compile(
    r"(?<!\d)(\d\d?)(?:[:.h]?(\d\d))?(?::\d\d)? ?([ap])\.?m\b"
    r"|(?<![\d-])(\d\d?)[:.h](\d\d)(?!\d)|\b(\d\d)(\d\d) (?:GMT|UTC|BST|E[DS]?T)",
    re.IGNORECASE,
)
_DOUBT = re.compile(r"\b(?:not|no|never|will|would|could|may|until|if|expected)\b|n['’]t")
_ORIGINAL = re.compile(
    r"(?:Our |The )?(?:original|earlier) (?:post|story|report)(?: continues)?(?::|$)", re.I
)
_AGO = re.compile(r"(\d{1,3}) ?(m|h|d)[a-z]* ago", re.I)
_ISO_DATE = re.compile(r"\d{4}-(\d\d)-(\d\d)")
_MINUTES = {"m": 1, "h": 60, "d": _DAY}
_NEWEST_RIVALS = 30
"""How many of the latest statements of a kind of fact an older one is compared with."""


class Updates:
    """The timestamped entries of a live story."""

    def __init__(self, draft: Draft, stamps: list[tuple[int, int]]) -> None:
        steps = [_step(earlier, later) for (_, earlier), (_, later) in pairwise(stamps)]
        newest_first = sum(step < 0 for step in steps) >= sum(step > 0 for step in steps)
        places = {
            place: order
            for order, (place, _) in enumerate(stamps[::-1] if newest_first else stamps, 1)
        }
        entry, entries = 0, []
        for place in range(len(draft.paragraphs)):
            entry = places.get(place, entry)
            entries.append(entry)
        self._entries = [entries[sentence.paragraph] for sentence in draft.sentences]
        self._count = len(stamps)
        self._tolls: dict[str, list[tuple[Sentence, Toll]]] = defaultdict(list)
        self._endings: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in sorted(draft.sentences, key=lambda s: -self._entries[s.index]):
            if sentence.withheld:
                continue
            for toll in tolls_in(sentence.text):
                self._tolls[toll.what].append((sentence, toll))
            for state in {
                s for key in sentence.words.keys for s in _states_ended_by().get(key, ())
            }:
                self._endings[state].append(sentence)

    def freshness(self, sentence: Sentence) -> float:
        """1 for the newest entry and for a summary above the entries, falling towards 0."""
        return self._entries[sentence.index] / self._count or 1

    def overtaken_by(self, sentence: Sentence, text: str) -> Sentence | None:
        """The newest sentence that revises or reverses what `text`, from `sentence`, says."""
        for toll in tolls_in(text):
            for later, latest in self._tolls[toll.what][:_NEWEST_RIVALS]:
                if self._revises(later, latest, sentence, toll) and (
                    is_casualty(toll) or _shared(text, later) > 1
                ):
                    return later
                if latest.figure.value == toll.figure.value and self._entries[sentence.index]:
                    break  # The newest word on it agrees.
        for key in words_of(text).keys:
            for later in self._endings.get(key, ())[:_NEWEST_RIVALS]:
                if (
                    self._is_newer(later, sentence)
                    and _shared(text, later) > 1
                    and key not in later.words.keys
                    and not _DOUBT.search(later.text)
                ):
                    return later
        return None

    def _revises(self, later: Sentence, latest: Toll, sentence: Sentence, toll: Toll) -> bool:
        # A summary above the entries has no time, but a toll seldom falls.
        undated = not self._entries[sentence.index]
        newer = self._is_newer(later, sentence) and (
            not undated or latest.figure.value > toll.figure.value
        )
        return newer and latest.rivals(toll)

    def _is_newer(self, later: Sentence, sentence: Sentence) -> bool:
        return self._entries[later.index] > self._entries[sentence.index]


def updates_in(draft: Draft) -> Updates | None:
    """The entries of a draft that has at least two, each with its time and some text."""
    filled = {sentence.paragraph for sentence in draft.sentences}
    stamps: list[tuple[int, int]] = []
    waiting = None
    for place, paragraph in enumerate(draft.paragraphs):
        if paragraph.role is Role.TIMESTAMP and (time := _time_of(paragraph.text)) is not None:
            waiting = place, time
        elif _ORIGINAL.match(paragraph.text) and min(filled, default=place) < place:
            # The story as first published, below everything that has been added since.
            stamps = stamps or [(0, 1)]
            waiting = place, stamps[-1][1] - 1
        if waiting and place in filled:
            stamps.append(waiting)
            waiting = None
    return Updates(draft, stamps) if len(stamps) > 1 else None


def _time_of(text: str) -> int | None:
    """In minutes: within one day unless the stamp has a date, and negative for "ago"."""
    if ago := _AGO.search(text):
        return -int(ago[1]) * _MINUTES[ago[2].lower()]
    date = {figure.kind: int(figure.value) for figure in figures_in(text)}
    month, day = date.get(Kind.MONTH, 0), date.get(Kind.DAY, 0)
    if iso := _ISO_DATE.search(text):
        month, day = int(iso[1]), int(iso[2])
    days = 31 * month + day if month and day else 0
    if not (clock := _CLOCK.search(text)):
        return days * _DAY or None
    if clock[3]:
        hour, minute = int(clock[1]) % 12 + 12 * (clock[3].lower() == "p"), int(clock[2] or 0)
    else:
        hour, minute = int(clock[4] or clock[6]), int(clock[5] or clock[7])
    return days * _DAY + hour * 60 + minute


def _step(earlier: int, later: int) -> int:
    """From one stamp to the next: with no dates, the shorter way round the clock."""
    if min(earlier, later) >= _DAY or max(earlier, later) <= 0:
        return later - earlier
    return (later - earlier + _DAY // 2) % _DAY - _DAY // 2


def _shared(text: str, sentence: Sentence) -> int:
    return len(stems_in(text).intersection(sentence.words.stems))


@cache
def _states_ended_by() -> dict[str, list[str]]:
    states: dict[str, list[str]] = defaultdict(list)
    for before, after in (row.split(": ") for row in word_list("reversals")):
        for word in after.split():
            states[word] += before.split()
    return dict(states)
