"""A small editor that drives the real server over stdio.

It counts positions in its own slow and obvious way, so as to share no mistake with the server.
"""

import asyncio
import re
import sys
from dataclasses import dataclass, field

import pytest
from lsprotocol import converters, types
from pygls.protocol import default_converter
from pytest_lsp import LanguageClient

# Only a broken server makes a test wait this long.
PATIENCE_SECONDS = 60
BASE_SETTINGS = {"model": "lead", "debounceMs": 0}
SERVER = (sys.executable, "-m", "nutgraf_ls")
MARK = "highlight-source"


def in_clients(*kinds):
    return pytest.mark.parametrize("editor", kinds, indirect=True)


in_every_client = in_clients("utf-8", "utf-16", "utf-32", "bare")


def capabilities(encoding, *, plugin=False):
    return {
        "general": {"positionEncodings": [encoding]},
        "experimental": {"nutgraf": plugin},
        "window": {"showMessage": {"messageActionItem": {}}} if plugin else {},
        "workspace": {
            "applyEdit": True,
            "configuration": True,
            "workspaceEdit": {"documentChanges": True},
            "codeLens": {"refreshSupport": True},
            "didChangeWatchedFiles": {"dynamicRegistration": True},
        },
        "textDocument": {
            "synchronization": {"didSave": True, "willSaveWaitUntil": plugin},
            "hover": {"contentFormat": ["markdown"]},
            "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
        },
    }


def converter():
    """lsprotocol's own takes any code action that has a command for a bare command."""
    converter = default_converter()
    converter.register_structure_hook(
        types.Command | types.CodeAction,
        lambda value, _: converter.structure(
            value, types.Command if isinstance(value.get("command"), str) else types.CodeAction
        ),
    )
    return converter


class Editor:
    def __init__(self):
        self.client = LanguageClient(converter_factory=converter)
        self.buffers = {}
        self.registrations = []
        self._news = asyncio.Event()
        self.forget()
        for method, handler in {
            types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS: lambda p: self._file(p, "publications"),
            "nutgraf/marks": lambda p: self._file(p, "statuses"),
            types.WINDOW_SHOW_MESSAGE: lambda p: self._note(self.messages, p.message),
            types.WINDOW_SHOW_MESSAGE_REQUEST: lambda p: self._answer(p),
            types.WORKSPACE_APPLY_EDIT: lambda p: self._apply_edit(p),
            types.WORKSPACE_CONFIGURATION: lambda p: [self.section],
            types.WORKSPACE_CODE_LENS_REFRESH: lambda p: self._note(self.refreshes, p),
            types.CLIENT_REGISTER_CAPABILITY: lambda p: self._note(self.registrations, p),
        }.items():
            self.client.feature(method)(handler)

    def forget(self):
        self.messages, self.questions, self.edits, self.refreshes = [], [], [], []
        self.section = None
        self.presses_buttons = False
        self.before_edit = lambda: None

    async def start(self, capabilities, *, root=None, command=SERVER, options=BASE_SETTINGS):
        await self.client.start_io(*command)
        typed = converters.get_converter().structure(capabilities, types.ClientCapabilities)
        result = await self.client.initialize_session(
            types.InitializeParams(
                capabilities=typed, initialization_options=options, root_uri=root and root.as_uri()
            )
        )
        self.offers = result.capabilities
        self.encoding = types.PositionEncodingKind(self.offers.position_encoding).value
        return self

    async def stop(self):
        await self.client.shutdown_session()
        await self.client.stop()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (result := condition()):
                self._news.clear()
                await self._news.wait()
        return result

    async def catch_up(self):
        """Wait until the server has read all that was sent to it."""
        nowhere = types.TextDocumentIdentifier("untitled:nowhere")
        await self.client.text_document_code_lens_async(types.CodeLensParams(nowhere))

    def configure(self, **settings):
        self.section = settings
        params = types.DidChangeConfigurationParams({"nutgraf": settings})
        self.client.workspace_did_change_configuration(params)

    def open(self, uri, text, language="markdown"):
        self.buffers[uri] = buffer = Buffer(self, uri, text)
        item = types.TextDocumentItem(uri, language, buffer.version, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return buffer

    def apply(self, edit):
        """Whether the edit was applied. One for another version is not."""
        if edit.document_changes:
            (change,) = edit.document_changes
            buffer, edits = self.buffers[change.text_document.uri], change.edits
            if change.text_document.version != buffer.version:
                return False
        else:
            ((uri, edits),) = edit.changes.items()
            buffer = self.buffers[uri]
        buffer.change(buffer.with_edits(edits))
        return True

    def _apply_edit(self, params):
        self._note(self.edits, params.edit)
        self.before_edit()
        return types.ApplyWorkspaceEditResult(applied=self.apply(params.edit))

    def _answer(self, params):
        self._note(self.questions, params)
        return params.actions[0] if self.presses_buttons else None

    def _file(self, params, kind):
        if buffer := self.buffers.get(params.uri):
            self._note(getattr(buffer, kind), params)

    def _note(self, notes, note):
        notes.append(note)
        self._news.set()


@dataclass
class Buffer:
    editor: Editor
    uri: str
    text: str
    version: int = 1
    publications: list = field(default_factory=list)
    statuses: list = field(default_factory=list)

    @property
    def id(self):
        return types.TextDocumentIdentifier(self.uri)

    @property
    def client(self):
        return self.editor.client

    # Positions

    def width(self, text):
        widths = {
            "utf-8": len(text.encode()),
            "utf-16": sum(2 if ord(each) > 0xFFFF else 1 for each in text),
            "utf-32": len(text),
        }
        return widths[self.editor.encoding]

    def position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        return types.Position(len(lines) - 1, self.width(lines[-1]))

    def offset(self, position):
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|\Z)", self.text)
        line = lines[position.line]
        widths = [self.width(line[:column]) for column in range(len(line) + 1)]
        return sum(map(len, lines[: position.line])) + widths.index(position.character)

    def at(self, words):
        return self.position(self.text.index(words))

    def around(self, words):
        return types.Range(self.at(words), self.position(self.text.index(words) + len(words)))

    def within(self, range):
        return self.text[self.offset(range.start) : self.offset(range.end)]

    def with_edits(self, edits):
        text = self.text
        for edit in reversed(edits):
            start, end = self.offset(edit.range.start), self.offset(edit.range.end)
            text = text[:start] + edit.new_text + text[end:]
        return text

    # What a writer does

    def change(self, text):
        self.text = text
        self.send(types.TextDocumentContentChangeWholeDocument(text))

    def send(self, change):
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(version=self.version, uri=self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def revise(self, old, new):
        """Change the last `old`, which is in the body even if a bullet has it too."""
        before, found, after = self.text.rpartition(old)
        assert found
        self.change(before + new + after)

    def save(self):
        self.client.text_document_did_save(types.DidSaveTextDocumentParams(self.id))

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    async def run(self, command, *arguments):
        params = types.ExecuteCommandParams(f"nutgraf.{command}", [self.uri, *arguments])
        return await self.client.workspace_execute_command_async(params)

    async def choose(self, action):
        """Carry out a lens, a code action or a bare command."""
        if getattr(action, "edit", None):
            return {"applied": self.editor.apply(action.edit)}
        button = action if isinstance(action, types.Command) else action.command
        params = types.ExecuteCommandParams(button.command, button.arguments)
        return await self.client.workspace_execute_command_async(params)

    # What she sees

    async def published(self, wanted=lambda diagnostics: True):
        """The first such diagnostics for the current version."""
        found = await self.editor.until(
            lambda: [
                each.diagnostics
                for each in self.publications
                if each.version == self.version and wanted(each.diagnostics)
            ]
        )
        return list(found[0])

    async def marked(self, wanted=lambda texts: True):
        def texts(diagnostics):
            return [self.within(each.range) for each in diagnostics if each.code == MARK]

        return texts(await self.published(lambda diagnostics: wanted(texts(diagnostics))))

    async def finding(self, code):
        diagnostics = await self.published(lambda each: code in [d.code for d in each])
        return next(each for each in diagnostics if each.code == code)

    async def status(self, wanted=lambda status: True):
        found = await self.editor.until(
            lambda: [
                each for each in self.statuses if each.version == self.version and wanted(each)
            ]
        )
        return found[0]

    async def lenses(self):
        return list(await self.client.text_document_code_lens_async(types.CodeLensParams(self.id)))

    async def hover(self, words):
        params = types.HoverParams(self.id, self.at(words))
        hover = await self.client.text_document_hover_async(params)
        return hover and hover.contents.value

    async def actions(self, words, *, selected=False, **context):
        """The code actions at the start of `words`, by title."""
        range = self.around(words) if selected else types.Range(self.at(words), self.at(words))
        params = types.CodeActionParams(self.id, range, types.CodeActionContext([], **context))
        return {
            each.title: each for each in await self.client.text_document_code_action_async(params)
        }

    async def suggestion(self):
        params = {"textDocument": {"uri": self.uri}}
        return await self.client.protocol.send_request_async("nutgraf/suggestion", params)
