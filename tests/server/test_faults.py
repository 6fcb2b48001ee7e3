"""Bugs and races, made certain by an engine that fails or stalls on request."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcRequestCancelled

from .harness import PATIENCE_SECONDS, Editor
from .stories import SENTENCES, STORY

MARKS = list(SENTENCES[:4])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("troubled")


@pytest.fixture(scope="module")
async def running(folder):
    """A client without versioned edits, so that only the server stands between a race and harm."""
    command = (sys.executable, str(Path(__file__).with_name("troubled_server.py")), str(folder))
    editor = await Editor().start({}, command=command)

    async def the_one(_):
        return editor

    yield the_one
    await editor.stop()


@pytest.fixture
def stalled(editor, folder):
    @asynccontextmanager
    async def stalled():
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (folder / "stalled").exists():
                await asyncio.sleep(0.005)
        try:
            yield
            await editor.catch_up()
        finally:
            (folder / "stalled").unlink()

    return stalled


async def test_a_bug_clears_that_drafts_marks_and_harms_nothing_else(editor, draft, folder):
    buffer, other = draft(), draft(name="other.md")
    await buffer.published()
    buffer.change(f"<!-- fail read_draft -->\n{STORY}")
    assert await buffer.published() == []
    assert await other.hover("barley")
    (message,) = editor.messages
    buffer.change(STORY)
    assert await buffer.marked() == MARKS

    log = (folder / "log").read_text()
    assert "KeyError" in message
    assert "KeyError" in log
    assert "Wexmoor" not in message + log


async def test_a_bug_in_bullets_leaves_the_marks_and_is_reported_once(editor, draft):
    buffer = draft(f"<!-- fail suggest -->\n{STORY}")
    assert await buffer.lenses() == await buffer.lenses() == []
    assert await buffer.marked() == MARKS
    assert len(editor.messages) == 1
    assert await buffer.run("insertHighlights") == {"applied": False}
    assert "Wexmoor" not in "".join(editor.messages)


async def test_a_bug_in_checking_leaves_the_marks(editor, draft):
    buffer = draft(f"<!-- fail review -->\n{STORY}")
    (message,) = await editor.until(lambda: editor.messages)
    assert "could not be checked" in message
    assert len(buffer.publications[-1].diagnostics) == len(MARKS)


async def test_a_malformed_message_is_survived_and_not_logged(editor, draft, folder):
    malformed = {"textDocument": {"uri": "untitled:1", "version": STORY, "text": STORY}}
    editor.client.protocol._send_data(
        {"jsonrpc": "2.0", "method": types.TEXT_DOCUMENT_DID_OPEN, "params": malformed}
    )
    assert await draft().marked() == MARKS
    assert "Wexmoor" not in (folder / "log").read_text() + "".join(editor.messages)


async def test_versions_that_were_overtaken_are_never_published(draft, stalled):
    buffer = draft(f"<!-- stall read_draft -->\n{STORY}")
    async with stalled():
        for blank_lines in range(20):
            buffer.change("\n" * blank_lines + STORY)
    assert await buffer.marked() == MARKS
    assert {each.version for each in buffer.publications} == {buffer.version}


async def test_a_draft_closed_during_analysis_gets_no_marks(draft, stalled):
    buffer = draft(f"<!-- stall read_draft -->\n{STORY}")
    async with stalled():
        buffer.close()
    await draft(name="other.md").published()
    assert [list(each.diagnostics) for each in buffer.publications] == [[]]


@pytest.mark.parametrize("race", ["change", "close"])
async def test_no_edit_is_sent_for_a_text_that_has_gone(editor, draft, stalled, race):
    buffer = draft(f"<!-- stall suggest -->\n{STORY}")
    inserting = asyncio.create_task(buffer.run("insertHighlights"))
    async with stalled():
        buffer.change(f"\n{STORY}") if race == "change" else buffer.close()
    assert await inserting == {"applied": False}
    assert editor.edits == []


async def test_a_waiting_request_can_be_cancelled(editor, draft, stalled):
    buffer = draft(f"<!-- stall read_draft -->\n{STORY}")
    async with stalled():
        params = types.HoverParams(buffer.id, buffer.at("barley"))
        hover = editor.client.protocol.send_request(types.TEXT_DOCUMENT_HOVER, params, msg_id="h")
        editor.client.cancel_request(types.CancelParams("h"))
        with pytest.raises(JsonRpcRequestCancelled):
            await asyncio.wrap_future(hover)
    assert await buffer.hover("barley")


async def test_marks_go_ahead_of_requests_that_came_first(editor, draft, stalled):
    slow = draft(f"<!-- stall suggest -->\n{STORY}", name="slow.md")
    typed = draft()
    await typed.published()
    draft(f"<!-- stall read_draft -->\n{STORY}", name="busy.md")
    async with stalled():
        lenses = asyncio.create_task(slow.lenses())
        await editor.catch_up()
        await editor.catch_up()
        typed.revise("1987", "1988")
    async with stalled():
        assert await typed.marked() == MARKS
    assert await lenses
