"""Four servers, one for each kind of client, serve the whole suite. Each starts on first use."""

import pytest

from .harness import Editor, capabilities
from .stories import STORY

CLIENTS = {
    "utf-16": capabilities("utf-16", plugin=True),
    "utf-8": capabilities("utf-8"),
    "utf-32": capabilities("utf-32"),
    "bare": {},
}


@pytest.fixture(scope="session")
async def running(tmp_path_factory):
    editors = {}

    async def editor(kind):
        if kind not in editors:
            editors[kind] = await Editor().start(CLIENTS[kind], root=tmp_path_factory.getbasetemp())
        return editors[kind]

    yield editor
    for each in editors.values():
        await each.stop()


@pytest.fixture
async def editor(request, running):
    """One with nutgraf's plugin and every capability, unless `in_clients` asks for others."""
    editor = await running(getattr(request, "param", "utf-16"))
    yield editor
    for buffer in editor.buffers.values():
        buffer.close()
    editor.configure()
    await editor.catch_up()
    editor.buffers.clear()
    editor.forget()


@pytest.fixture
def draft(editor, tmp_path):
    """Opens a draft. Its file is never written: the server must need none."""

    def open(text=STORY, name="flood.md", language="markdown"):
        return editor.open((tmp_path / name).as_uri(), text, language)

    return open
