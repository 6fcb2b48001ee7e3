"""Everything that the server says to the editor of its own accord."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from nutgraf.settings import FILE_NAME
from nutgraf_ls.client import Client
from nutgraf_ls.faults import log_fault

SECTION = "nutgraf"
MARKS_NOTIFICATION = "nutgraf/marks"


class Editor:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._tasks: set[asyncio.Task[object]] = set()
        self.client = Client()

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Start work that nobody awaits."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def tell(self, message: str) -> None:
        self._show(types.MessageType.Info, message)

    def warn(self, message: str) -> None:
        self._show(types.MessageType.Warning, message)

    async def offer(self, message: str, button: str, *, otherwise: str) -> bool:
        """Whether the writer pressed the button. An editor without buttons shows `otherwise`."""
        if not self.client.asks_questions:
            self.tell(f"{message} {otherwise}")
            return False
        question = types.ShowMessageRequestParams(
            types.MessageType.Info, f"nutgraf: {message}", [types.MessageActionItem(button)]
        )
        return await self._request(types.WINDOW_SHOW_MESSAGE_REQUEST, question) is not None

    def publish(
        self, uri: str, version: int | None, diagnostics: Sequence[types.Diagnostic]
    ) -> None:
        self._server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri=uri, version=version, diagnostics=diagnostics)
        )

    def notify_marks(self, status: Mapping[str, object]) -> None:
        self._server.protocol.notify(MARKS_NOTIFICATION, status)

    async def apply(self, label: str, edit: types.WorkspaceEdit) -> bool:
        params = types.ApplyWorkspaceEditParams(edit=edit, label=label)
        result = await self._request(types.WORKSPACE_APPLY_EDIT, params)
        return result is not None and result.applied

    def refresh_lenses(self) -> None:
        if self.client.refreshes_lenses:
            self.spawn(self._request(types.WORKSPACE_CODE_LENS_REFRESH, None))

    async def configuration(self) -> object:
        params = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
        sections = await self._request(types.WORKSPACE_CONFIGURATION, params)
        return sections[0] if sections else None

    def watch_settings_files(self) -> None:
        if self.client.watches_files:
            watch = types.Registration(
                id=FILE_NAME,
                method=types.WORKSPACE_DID_CHANGE_WATCHED_FILES,
                register_options={"watchers": [{"globPattern": f"**/{FILE_NAME}"}]},
            )
            params = types.RegistrationParams([watch])
            self.spawn(self._request(types.CLIENT_REGISTER_CAPABILITY, params))

    def _show(self, kind: types.MessageType, message: str) -> None:
        self._server.window_show_message(types.ShowMessageParams(kind, f"nutgraf: {message}"))

    async def _request(self, method: str, params: object) -> Any:
        """The editor's answer, or `None` if it answers with an error."""
        try:
            return await self._server.protocol.send_request_async(method, params)
        except JsonRpcException:
            return None

    def _reap(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault(error)
