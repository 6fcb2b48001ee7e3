"""What the server remembers about an open document."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from nutgraf_ls import features
from nutgraf_ls.snapshot import Blank, Snapshot

if TYPE_CHECKING:
    from nutgraf_ls.features.view import View


class Revision:
    """A snapshot and the view of it, which the worker makes when the first job needs it."""

    def __init__(self, snapshot: Snapshot, before: "View | Blank | None") -> None:
        self.snapshot = snapshot
        self._before = before
        self._view: View | Blank | None = None

    def view(self) -> "View | Blank":
        """For the worker alone."""
        if self._view is None:
            self._view = features.view.look_at(self.snapshot, self._before)
            self._before = None
        return self._view

    def settle(self) -> "View | Blank":
        """The view at rest, which later requests see too. For the worker alone."""
        self._view = features.view.settle(self.view())
        return self._view


@dataclass(eq=False, kw_only=True)
class Document:
    """Changed on the loop only."""

    uri: str
    language_id: str
    path: Path | None
    version: int
    text: str
    switch: bool | None = None
    revision: Revision = field(init=False)
    shown: "View | Blank | None" = None
    """What was last published."""
    publishing: asyncio.Task[object] | None = None
    is_rehearsed: bool = False
    editing: int | None = None
    """The version that a command is at work on."""
    warnings: set[str] = field(default_factory=set)
    """Those that the writer has had already."""
