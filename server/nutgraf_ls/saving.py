"""On save: one offer for a draft or, if the writer opted in, the block itself."""

from lsprotocol import types

from nutgraf_ls import features
from nutgraf_ls.calls import Call, Command
from nutgraf_ls.commands import execute
from nutgraf_ls.session import Session
from nutgraf_ls.worker import Priority


class Saving:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._offered: set[str] = set()

    async def edits_before(self, params: types.WillSaveTextDocumentParams) -> list[types.TextEdit]:
        document = self._session.documents.get(params.text_document.uri)
        if not document or params.reason != types.TextDocumentSaveReason.Manual:
            return []
        snapshot = document.revision.snapshot
        if snapshot.settings.on_save != "insert":
            return []
        edits = await self._session.ask(document.uri, lambda view: features.plans.first_block(view))
        # These edits cannot carry a version.
        is_current = document.version == snapshot.version
        return snapshot.lines.text_edits(edits) if edits and is_current else []

    def after(self, uri: str) -> None:
        # What was saved may be a nutgraf.toml, in an editor that watches no files.
        self._session.reconsider()
        if document := self._session.documents.get(uri):
            self._session.rest(document)
            on_save = document.revision.snapshot.settings.on_save
            inserts = on_save == "insert" and self._session.editor.client.edits_on_save
            if on_save != "off" and not inserts and uri not in self._offered:
                self._session.editor.spawn(self._offer(uri))

    async def _offer(self, uri: str) -> None:
        session = self._session
        offer = await session.ask(uri, lambda view: features.plans.offer(view), Priority.BACKGROUND)
        if not offer or uri in self._offered:
            return
        self._offered.add(uri)
        otherwise = "A code action inserts them."
        if await session.editor.offer(offer, "Insert", otherwise=otherwise):
            await execute(session, Call(Command.INSERT, uri))
