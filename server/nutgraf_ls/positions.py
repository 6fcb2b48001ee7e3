"""Between the engine's code-point offsets and the protocol's lines and columns."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from lsprotocol import types

from nutgraf.spans import LINE_END, Edit, Span

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class LineIndex:
    """Positions in one text, with columns counted in the code units of `encoding`."""

    def __init__(self, text: str, encoding: str) -> None:
        self._text = text
        self._codec, self._unit_bytes = _CODECS[encoding]
        # Unlike `str.splitlines`, the protocol ends no line at U+2028, U+0085 or a form feed.
        lines = text.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in lines[:-1])]

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._units(self._starts[line], offset))

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line or of the text stands for that end."""
        if position.line >= len(self._starts):
            return len(self._text)
        start = self._starts[position.line]
        line_end = LINE_END.search(self._text, start)
        offsets = range(start, (line_end.start() if line_end else len(self._text)) + 1)
        reached = bisect_right(offsets, position.character, key=lambda end: self._units(start, end))
        return offsets[reached - 1]

    def cursor(self, position: types.Position) -> Span:
        offset = self.offset(position)
        return Span(offset, offset)

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def span(self, range: types.Range) -> Span:
        return Span(*sorted((self.offset(range.start), self.offset(range.end))))

    def text_edits(self, edits: Iterable[Edit]) -> list[types.TextEdit]:
        return [types.TextEdit(self.range(edit), edit.text) for edit in sorted(edits)]

    def _units(self, start: int, end: int) -> int:
        return len(self._text[start:end].encode(self._codec, "surrogatepass")) // self._unit_bytes
