"""Route the protocol's messages."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from nutgraf import __version__
from nutgraf_ls import features
from nutgraf_ls.calls import Command, parse_call
from nutgraf_ls.client import Client
from nutgraf_ls.commands import execute
from nutgraf_ls.editor import SECTION, Editor
from nutgraf_ls.faults import log_fault
from nutgraf_ls.saving import Saving
from nutgraf_ls.scope import path_of
from nutgraf_ls.session import Session

SUGGESTION_REQUEST = "nutgraf/suggestion"
_SYNCHRONIZATION = (
    types.TEXT_DOCUMENT_DID_OPEN,
    types.TEXT_DOCUMENT_DID_CHANGE,
    types.TEXT_DOCUMENT_DID_CLOSE,
)
_ACTION_KINDS = (
    types.CodeActionKind.QuickFix,
    types.CodeActionKind.RefactorRewrite,
    types.CodeActionKind.Source,
)


class _Server(LanguageServer):
    def report_server_error(self, error: Exception, source: object) -> None:
        log_fault(error)


def create_server() -> LanguageServer:
    server = _Server(
        "nutgraf", __version__, text_document_sync_kind=types.TextDocumentSyncKind.Full
    )
    session = Session(Editor(server))
    _route_lifecycle(server, session)
    _route_settings(server, session)
    _route_documents(server, session)
    _route_requests(server, session)
    for command in Command:
        server.command(command.value)(_command_handler(session, command))
    return server


def _route_lifecycle(server: LanguageServer, session: Session) -> None:
    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def find_roots(_: object) -> None:
        uris = [folder.uri for folder in server.workspace.folders.values()]
        paths = map(path_of, uris or [server.workspace.root_uri or ""])
        session.roots = [path for path in paths if path]
        session.reconsider()

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        session.editor.client = Client.of(params.capabilities)
        session.configuration.set_options(params.initialization_options)
        find_roots(params)

    @server.feature(types.SHUTDOWN)
    def shutdown(_: None) -> None:
        session.shut_down()


def _route_settings(server: LanguageServer, session: Session) -> None:
    editor = session.editor
    fetching: asyncio.Task[object] | None = None

    def adopt(section: object) -> None:
        session.configuration.set_section(section)
        session.reconsider()

    async def fetch() -> None:
        adopt(await editor.configuration())

    def update(pushed: object) -> None:
        nonlocal fetching
        if fetching:  # Its answer would be older than this news.
            fetching.cancel()
        if isinstance(pushed, dict) and SECTION in pushed:
            adopt(pushed[SECTION])
        elif editor.client.gives_configuration:
            fetching = editor.spawn(fetch())

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        update(None)
        editor.watch_settings_files()
        editor.spawn(session.load_engine())

    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def configuration_changed(params: types.DidChangeConfigurationParams) -> None:
        update(params.settings)

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def files_changed(_: types.DidChangeWatchedFilesParams) -> None:
        session.reconsider()


def _route_documents(server: LanguageServer, session: Session) -> None:
    saving = Saving(session)
    # pygls's own handlers keep a second copy of each draft, and a future for every keystroke ever.
    for method in _SYNCHRONIZATION:
        del server.protocol.fm.builtin_features[method]

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        session.open(params.text_document)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        document = params.text_document
        session.change(document.uri, document.version, params.content_changes)

    @server.feature(types.TEXT_DOCUMENT_WILL_SAVE_WAIT_UNTIL)
    async def will_save(params: types.WillSaveTextDocumentParams) -> list[types.TextEdit]:
        return await saving.edits_before(params)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        saving.after(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        session.close(params.text_document.uri)


def _route_requests(server: LanguageServer, session: Session) -> None:
    # The lambdas leave it to the worker to import each feature.

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        return await session.ask(
            params.text_document.uri, lambda view: features.hover.hover(view, params.position)
        )

    @server.feature(types.TEXT_DOCUMENT_CODE_LENS, types.CodeLensOptions(resolve_provider=False))
    async def lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
        uri = params.text_document.uri
        return await session.ask(uri, lambda view: features.lenses.lenses(view)) or []

    @server.feature(
        types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=_ACTION_KINDS)
    )
    async def code_actions(
        params: types.CodeActionParams,
    ) -> list[types.CodeAction | types.Command]:
        actions = await session.ask_any(
            params.text_document.uri, lambda view: features.code_actions.code_actions(view, params)
        )
        return actions or []

    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    async def definition(params: types.DefinitionParams) -> list[types.Location] | None:
        return await session.ask(
            params.text_document.uri,
            lambda view: features.navigation.definition(view, params.position),
        )

    @server.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
    async def pair(params: types.DocumentHighlightParams) -> list[types.DocumentHighlight] | None:
        return await session.ask(
            params.text_document.uri, lambda view: features.navigation.pair(view, params.position)
        )

    @server.feature(SUGGESTION_REQUEST)
    async def suggestion(params: Any) -> dict[str, object] | None:
        uri = getattr(getattr(params, "textDocument", None), "uri", None)
        if not isinstance(uri, str):
            raise JsonRpcInvalidParams(f"{SUGGESTION_REQUEST} needs textDocument.uri")
        return await session.ask(uri, lambda view: features.suggestion.suggestion(view))


def _command_handler(session: Session, command: Command) -> Callable[..., Awaitable[object]]:
    # pygls would take an annotation of `object` as a request for the server.
    async def handle(*arguments: Any) -> object:
        return await execute(session, parse_call(command, arguments))

    return handle
