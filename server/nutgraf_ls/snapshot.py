"""One version of one document, frozen so that the worker can read it while the writer types on."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from lsprotocol import types

from nutgraf.settings import Settings
from nutgraf.spans import Edit
from nutgraf_ls.client import Client
from nutgraf_ls.positions import LineIndex


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    uri: str
    version: int
    text: str
    language_id: str
    path: Path | None
    settings: Settings
    client: Client
    left_out: str | None
    """Why the document is not a draft, if it is not."""
    switch: bool | None
    """What the writer toggled it to, which overrides `left_out` and an opt-out in the text."""

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.text, self.client.encoding)

    def workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        """Tied to this version where possible, so that the editor refuses it on any other."""
        changes = self.lines.text_edits(edits)
        if not self.client.versioned_edits:
            return types.WorkspaceEdit(changes={self.uri: changes})
        document = types.OptionalVersionedTextDocumentIdentifier(uri=self.uri, version=self.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, changes)])


@dataclass(frozen=True, slots=True)
class Blank:
    """A snapshot on which nutgraf shows nothing, and why."""

    snapshot: Snapshot
    state: Literal["off", "error"]
    message: str
