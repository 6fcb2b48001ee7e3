"""What `suggest`, `check` and `topics` share: opening each draft, and writing edits back."""

import sys
from argparse import ArgumentParser, Namespace
from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path

from nutgraf.analysis import Analysis
from nutgraf.cli.options import STANDARD_INPUT, settings_for
from nutgraf.cli.terminal import Status, explain, say, warn
from nutgraf.draft.model import Format
from nutgraf.draft.reader import format_of
from nutgraf.files import DraftFile, decode, encode_like
from nutgraf.spans import LINE_END, Edit, apply_edits

OPTED_OUT = "skipped, because the draft opts out of nutgraf"


class OpenDraft:
    """A draft that the command line named, or standard input."""

    def __init__(self, name: str, arguments: Namespace) -> None:
        self.name = name
        self._arguments = arguments
        self._file = None if name == STANDARD_INPUT else DraftFile.read(Path(name))
        self._data = self._file.data if self._file else sys.stdin.buffer.read()

    @cached_property
    def analysis(self) -> Analysis:
        path = self._file.path if self._file else None
        return Analysis(
            decode(self._data),
            format=Format(self._arguments.format or (format_of(path) if path else Format.MARKDOWN)),
            settings=settings_for(self.name, self._arguments),
            path=path,
        )

    def save(self, edits: Sequence[Edit]) -> None:
        if edits:
            text = apply_edits(self.analysis.draft.text, edits)
            if self._file:
                self._file.write(text)
            self._data = encode_like(self._data, text)
        self.tell("written" if edits else "left as it was")

    def close(self) -> None:
        """`--write -` is an editor's filter, so the draft must come out again whatever happened."""
        if self._file is None and getattr(self._arguments, "write", False):
            sys.stdout.buffer.write(self._data)
            sys.stdout.buffer.flush()

    def place(self, offset: int) -> tuple[int, int]:
        """The line and the column, in characters, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def introduce(self) -> None:
        """Head this draft's output with its name, if it is one of several."""
        if len(self._arguments.files) > 1:
            say(f"==> {self.name} <==")

    def tell(self, message: str) -> None:
        warn(f"{self.name}: {message}")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.analysis.draft.text))]


def add_drafts(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a draft, or - for standard input")
    parser.add_argument(
        "--format",
        choices=[format.value for format in Format],
        help="default: by the file's extension, and markdown for standard input",
    )


def for_each_draft(arguments: Namespace, handle: Callable[[OpenDraft], Status]) -> Status:
    """Handle the drafts in turn, and give the worst status. One that fails stops no other."""
    worst = Status.CLEAN
    for name in arguments.files:
        try:
            with closing(OpenDraft(name, arguments)) as draft:
                if draft.analysis.draft.opted_out:
                    draft.tell(OPTED_OUT)
                else:
                    worst = max(worst, handle(draft))
        except BrokenPipeError:
            raise
        except Exception as error:
            warn(f"{name}: {explain(error)}")
            worst = Status.ERROR
    return worst
