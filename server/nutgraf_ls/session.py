"""The open documents, and when each is analysed and published.

State changes on the loop. The worker reads snapshots, and a new version cancels whatever was still
to be done for the last, so nothing stale is ever published.
"""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from lsprotocol import types

from nutgraf.errors import NutgrafError
from nutgraf.spans import Edit, apply_edits
from nutgraf_ls import features
from nutgraf_ls.configuration import Configuration
from nutgraf_ls.documents import Document, Revision
from nutgraf_ls.editor import Editor
from nutgraf_ls.positions import LineIndex
from nutgraf_ls.scope import path_of, why_not_a_draft
from nutgraf_ls.snapshot import Blank, Snapshot
from nutgraf_ls.worker import Priority, Worker

if TYPE_CHECKING:
    from nutgraf_ls.features.view import View

T = TypeVar("T")

# Even with no debounce, findings wait this long, so that a burst of edits never queues behind them.
_SHORTEST_PAUSE_MS = 30


class Session:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.worker = Worker()
        self.configuration = Configuration(editor.warn)
        self.roots: list[Path] = []
        self.documents: dict[str, Document] = {}

    async def load_engine(self) -> None:
        try:
            await self.worker.run(Priority.MARKS, features.load)
        except NutgrafError as error:
            self.editor.warn(f"cannot start: {error}")

    def open(self, item: types.TextDocumentItem) -> None:
        if earlier := self.documents.get(item.uri):
            _stop_publishing(earlier)
        self.documents[item.uri] = document = Document(
            uri=item.uri,
            language_id=item.language_id,
            path=path_of(item.uri),
            version=item.version,
            text=item.text,
        )
        self._revise(document, self._snapshot(document))

    def change(
        self, uri: str, version: int, changes: Sequence[types.TextDocumentContentChangeEvent]
    ) -> None:
        if document := self.documents.get(uri):
            for change in changes:
                document.text = _changed(document.text, change, self.editor.client.encoding)
            document.version = version
            snapshot = self._snapshot(document)
            self._revise(document, snapshot, pause_ms=snapshot.settings.debounce_ms)

    def close(self, uri: str) -> None:
        if document := self.documents.pop(uri, None):
            _stop_publishing(document)
            self.editor.publish(uri, document.version, [])

    def shut_down(self) -> None:
        for uri in list(self.documents):
            self.close(uri)

    def reconsider(self) -> None:
        """Look again at each document whose settings or switch have changed."""
        changed = False
        for document in self.documents.values():
            if (snapshot := self._snapshot(document)) != document.revision.snapshot:
                self._revise(document, snapshot)
                changed = True
        if changed:
            self.editor.refresh_lenses()

    def rest(self, document: Document) -> None:
        """Wait no longer for the typing to pause."""
        self._start_publishing(document, pause_ms=0)

    async def ask(
        self, uri: str, question: "Callable[[View], T]", priority: Priority = Priority.REQUEST
    ) -> T | None:
        """Put a question about a document's current version, unless its view is blank."""
        return await self.ask_any(
            uri, lambda view: None if isinstance(view, Blank) else question(view), priority
        )

    async def ask_any(
        self,
        uri: str,
        question: "Callable[[View | Blank], T]",
        priority: Priority = Priority.REQUEST,
    ) -> T | None:
        """`None` if the document is not open, or if the question fails."""
        if not (document := self.documents.get(uri)):
            return None
        revision = document.revision
        try:
            return await self.worker.run(priority, lambda: question(revision.view()))
        except NutgrafError as error:
            # An error response would pop up again with each move of the cursor.
            self._warn_once(document, str(error))
            return None

    def _snapshot(self, document: Document) -> Snapshot:
        path = document.path
        root = next((root for root in self.roots if not path or path.is_relative_to(root)), None)
        settings, file = self.configuration.for_folder(path.parent if path else root)
        return Snapshot(
            uri=document.uri,
            version=document.version,
            text=document.text,
            language_id=document.language_id,
            path=path,
            settings=settings,
            client=self.editor.client,
            left_out=why_not_a_draft(document.uri, path, settings, file.parent if file else root),
            switch=document.switch,
        )

    def _revise(self, document: Document, snapshot: Snapshot, *, pause_ms: int = 0) -> None:
        document.revision = Revision(snapshot, document.shown)
        self._start_publishing(document, pause_ms)

    def _start_publishing(self, document: Document, pause_ms: int) -> None:
        _stop_publishing(document)
        document.publishing = self.editor.spawn(self._publish(document, pause_ms))

    async def _publish(self, document: Document, pause_ms: int) -> None:
        revision = document.revision
        typing = await self.worker.run(Priority.MARKS, revision.view)
        if typing != document.shown:
            self._show(document, typing)
        if isinstance(typing, Blank):
            return
        await asyncio.sleep(max(pause_ms, _SHORTEST_PAUSE_MS) / 1000)
        at_rest = await self.worker.run(Priority.BACKGROUND, revision.settle)
        if at_rest != typing:
            self._show(document, at_rest)
        if isinstance(at_rest, Blank) or at_rest.marks != typing.marks:
            self.editor.refresh_lenses()
        if not (document.is_rehearsed or isinstance(at_rest, Blank)):
            document.is_rehearsed = True
            await self.worker.run(Priority.BACKGROUND, lambda: features.view.rehearse(at_rest))

    def _show(self, document: Document, view: "View | Blank") -> None:
        was_failing = _failure(document.shown)
        document.shown = view
        diagnostics = features.publication.diagnostics(view)
        self.editor.publish(document.uri, view.snapshot.version, diagnostics)
        if self.editor.client.has_plugin:
            self.editor.notify_marks(features.publication.status(view))
        # A message may give the draft's length, and so differ on every keystroke.
        if (failure := _failure(view)) and not was_failing:
            self._warn_once(document, failure)

    def _warn_once(self, document: Document, message: str) -> None:
        if message not in document.warnings:
            document.warnings.add(message)
            self.editor.warn(message)


def _stop_publishing(document: Document) -> None:
    if document.publishing:
        document.publishing.cancel()


def _failure(view: "View | Blank | None") -> str | None:
    if isinstance(view, Blank):
        return view.message if view.state == "error" else None
    return view.trouble if view else None


def _changed(text: str, change: types.TextDocumentContentChangeEvent, encoding: str) -> str:
    if isinstance(change, types.TextDocumentContentChangeWholeDocument):
        return change.text
    # The server asks for whole documents, but must not mistake a part for one.
    span = LineIndex(text, encoding).span(change.range)
    return apply_edits(text, [Edit(span.start, span.end, change.text)])
