"""What each format's reader hands on: passages and comments, before their roles are known."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar

from nutgraf.draft.model import Prose, Role
from nutgraf.spans import Span

_Options = ParamSpec("_Options")
_Result = TypeVar("_Result")

_LONGEST_CACHED = 4000
_NOT_LINE_END = re.compile(r"[^\r\n]")


class Passage(NamedTuple):
    """A paragraph as the markup has it. A tuple, as each keystroke makes one for each paragraph."""

    prose: Prose
    """Clean, and placed relative to `start` so that it can be reused wherever the passage moves."""
    start: int
    end: int
    """With `start`, the whole element: markers, tags and all."""
    role: Role | None = None
    """What the markup says that it is."""
    quoted: bool = False
    listed: bool = False

    def moved(self, by: int) -> "Passage":
        prose, start, end, role, quoted, listed = self
        return Passage(prose, start + by, end + by, role, quoted, listed)


@dataclass(frozen=True, slots=True)
class Comment(Span):
    text: str

    def moved(self, by: int) -> "Comment":
        return Comment(self.start + by, self.end + by, self.text)


@dataclass(frozen=True, slots=True)
class Layout:
    passages: Sequence[Passage]
    comments: Sequence[Comment]
    top: int
    """Where a block goes if there is no headline."""
    title: str | None = None
    """A title that is given outside the visible text."""


def paragraph_cache(read: Callable[_Options, _Result]) -> Callable[_Options, _Result]:
    """Cache a function of a paragraph's text, its first argument.

    Freak paragraphs are not kept, which bounds the cache in bytes as well as in entries.
    """
    cached: Callable[..., _Result] = lru_cache(maxsize=1024)(read)

    @wraps(read)
    def reading(*args: _Options.args, **options: _Options.kwargs) -> _Result:
        return (cached if len(str(args[0])) <= _LONGEST_CACHED else read)(*args, **options)

    return reading


def read_in_chunks(
    text: str, cuts: Sequence[int], read: Callable[[str], tuple[_Result, bool]]
) -> Iterator[tuple[int, _Result]]:
    """Read the text between cuts, so that `read` can be cached; yield each start and result.

    `read` also says whether its chunk ends inside something, such as a comment. That chunk is then
    read again at twice the length, which keeps the whole linear.
    """
    first, last = 0, len(cuts) - 1
    while first < last:
        stop = first + 1
        result, unfinished = read(text[cuts[first] : cuts[stop]])
        while unfinished and stop < last:
            wanted = 2 * cuts[stop] - cuts[first]
            while stop < last and cuts[stop] < wanted:
                stop += 1
            result, unfinished = read(text[cuts[first] : cuts[stop]])
        yield cuts[first], result
        first = stop


def mask(text: str, spans: Iterable[Span]) -> str:
    """Hide spans, given in order, behind characters that cleaning drops. Offsets do not move."""
    parts: list[str] = []
    done = 0
    for span in spans:
        before = text[max(0, span.start - 40) : span.start].rstrip(" \t")[-1:]
        after = text[span.end : span.end + 40].lstrip(" \t")[:1]
        # On lines of its own it leaves blank lines. Elsewhere spaces would read as an indent.
        filler = " " if before in "\r\n\ufeff" and after in "\r\n" else "\u2060"
        parts += text[done : span.start], _NOT_LINE_END.sub(filler, text[span.start : span.end])
        done = span.end
    return "".join([*parts, text[done:]]) if parts else text
