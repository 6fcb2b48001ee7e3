"""Telling a line break that ends a paragraph from one that only wraps it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from nutgraf.draft.furniture import dangles, opens_furniture, reports_the_past, stands_alone
from nutgraf.draft.layout import Passage
from nutgraf.draft.model import Prose
from nutgraf.draft.prose import clean, cut, moved
from nutgraf.draft.sentences import ends_sentence

LIST_MARKER = re.compile(r"(?:[-*+–•◦▪●‣·]|\d{1,2}[.)])(?:[ \t\xa0]+|$)|[•●](?=\w)")
_LINE = re.compile(r"[^\r\n\v\f\x85\u2028\u2029]+")
_RULE = re.compile(r"[-=_*~#]{3,}")
_WIDEST_WRAP = 132
_ANY_WRAP = range(24, _WIDEST_WRAP + 1)
_USUAL_WRAP = range(58, 101)


@dataclass(slots=True)
class Line:
    start: int
    end: int
    text: str
    """Without the space around it, which `start` and `end` leave out too."""
    indent: int
    after_blank: bool


def lines_of(text: str, start: int = 0) -> list[Line]:
    """The lines that are not blank."""
    lines, blank, previous_end = [], True, start
    for match in _LINE.finditer(text, start):
        left, right = match.span()
        if left - previous_end > 1 and text[previous_end:left] != "\r\n":
            blank = True
        previous_end = right
        words = match[0].strip()
        if not words.strip("\u200b\u2060\ufeff"):
            blank = True
            continue
        indent = match[0].index(words[0])
        lines.append(Line(left + indent, left + indent + len(words), words, indent, blank))
        blank = False
    return lines


@dataclass(frozen=True, slots=True)
class _Habits:
    """How a text is laid out, as far as its lines show."""

    unwrapped: bool
    """Many lines are too long to have been wrapped."""
    width: int | None
    """Where most of it is wrapped, to judge by the lines that plainly break off in mid-sentence."""
    margin: int
    flowing: bool


def paragraphs_in(lines: Sequence[Line], *, flowing: bool = False) -> Iterator[tuple[int, int]]:
    """The start and end of each paragraph.

    Where text is `flowing`, as in Markdown, a line that ends a sentence does not end a paragraph.
    """
    if all(line.after_blank for line in lines):
        yield from ((line.start, line.end) for line in lines)
        return
    habits = _habits_of(lines, flowing)
    first = lines[0]
    for above, below in pairwise(lines):
        if below.after_blank or not _runs_on(first, above, below, habits):
            yield first.start, above.end
            first = below
    yield first.start, lines[-1].end


def _habits_of(lines: Sequence[Line], flowing: bool) -> _Habits:
    margin = min(line.indent for line in lines)
    # Bullets are not wrapped as the story is, and adding some must not change how it is read.
    lines = [line for line in lines if not LIST_MARKER.match(line.text)]
    unwrapped = 4 * sum(len(line.text) > _WIDEST_WRAP for line in lines) > len(lines)
    wrapped = [
        len(above.text)
        for above, below in (() if unwrapped else pairwise(lines))
        if not below.after_blank and len(above.text) in _ANY_WRAP and _breaks_off(above, below)
    ]
    # A paragraph that was wrapped wider must not make every other line look short.
    widest = 1.2 * median_low(wrapped or [0])
    width = max((length for length in wrapped if length <= widest), default=None)
    return _Habits(unwrapped, width, margin, flowing and not unwrapped)


def _breaks_off(above: Line, below: Line) -> bool:
    if ends_sentence(above.text):
        return below.text[0].islower() and below.text.split(maxsplit=1)[0].islower()
    return below.text[0].islower() or dangles(above.text)


def _runs_on(first: Line, above: Line, below: Line, habits: _Habits) -> bool:
    """Whether `below` belongs to the paragraph that runs from `first` to `above`."""
    if _RULE.fullmatch(below.text) or _RULE.fullmatch(above.text):
        return False
    listed = LIST_MARKER.match(first.text)
    finished = ends_sentence(above.text) or above.text.endswith(":")
    if LIST_MARKER.match(below.text):
        # Wrapping can bring a dash or a figure to the start of a line.
        return not (listed or finished) and bool(habits.width) and _is_full(above, below, habits)
    if listed:
        # Body text that follows a list closely must not be taken for part of its last item.
        return below.indent > first.indent or below.text[0].islower()
    indented = below.indent > habits.margin and (finished or below.indent == first.indent)
    if _breaks_off(above, below) and (
        below.text[0].islower() or not (indented or habits.unwrapped)
    ):
        return True
    if indented:
        return False
    if finished:
        return (habits.flowing or _is_full(above, below, habits)) and not opens_furniture(
            below.text
        )
    if above is first and stands_alone(above.text, below.text):
        return False
    is_prose = (
        above is not first or len(above.text) > _USUAL_WRAP.start or reports_the_past(above.text)
    )
    # Nor must a paragraph that was wrapped narrower be judged by the rest.
    is_even = above is not first and 6 * len(above.text) > 5 * len(first.text)
    return (habits.flowing and is_prose) or is_even or _is_full(above, below, habits)


def _is_full(above: Line, below: Line, habits: _Habits) -> bool:
    """Whether the next word would not have fitted on the line above."""
    length = len(above.text) + above.indent - habits.margin
    if habits.unwrapped or (length > _WIDEST_WRAP and ends_sentence(above.text)):
        return False
    if habits.width is None:
        return length in _USUAL_WRAP and len(below.text) <= length and not ends_sentence(above.text)
    reach = length + 1 + len(below.text.split(maxsplit=1)[0])
    return reach > habits.width - (0 if ends_sentence(above.text) else habits.width // 6)


def passages_in(prose: Prose, whole: Passage, *, flowing: bool) -> Iterator[Passage]:
    """Divide the text of one element at those of its line breaks that end a paragraph.

    `whole` describes the element, in the same offsets as `prose`.
    """
    text = prose.text
    bounds = list(paragraphs_in(lines_of(text), flowing=flowing))
    for place, (left, right) in enumerate(bounds):
        raw = prose.locate(left, right)
        start = raw.start if place else whole.start
        end = raw.end if place < len(bounds) - 1 else whole.end
        listed = whole.listed and not place
        # A word processor's list arrives as paragraphs that begin with a bullet character.
        if not (listed or whole.role) and (marker := LIST_MARKER.match(text, left, right)):
            left, listed = marker.end(), True
        words = clean(cut(prose, left, right))
        if words.text:
            yield whole._replace(prose=moved(words, -start), start=start, end=end, listed=listed)
