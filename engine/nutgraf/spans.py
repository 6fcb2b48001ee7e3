"""Places in a text and changes to it, in code-point offsets into the text as given."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True, order=True)
class Span:
    start: int
    end: int

    def touches(self, start: int, end: int) -> bool:
        """Whether a selection, or a cursor at either edge, meets this span."""
        return self.start <= end and start <= self.end


@dataclass(frozen=True, slots=True, order=True)
class Edit(Span):
    """Put `text` in place of the span."""

    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that do not overlap, all given in offsets into `text`."""
    for edit in sorted(edits, reverse=True):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text
