import asyncio
import gc
import json
import os
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from nutgraf import Settings, __version__
from nutgraf_ls.client import Client
from nutgraf_ls.documents import Revision
from nutgraf_ls.snapshot import Snapshot

from .harness import PATIENCE_SECONDS, SERVER, Editor
from .stories import BRIDGE, STORY, with_block


def framed(method, params, **more):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


INITIALIZE = framed("initialize", {"processId": None, "capabilities": {}}, id=1)


def test_it_gives_its_version():
    result = subprocess.run([*SERVER, "--version"], capture_output=True, text=True, check=True)
    assert result.stdout == f"nutgraf-ls {__version__}\n"


def test_initialize_is_answered_before_the_engine_loads():
    command = [sys.executable, "-X", "importtime", *SERVER[1:], "--stdio"]
    result = subprocess.run(
        command, input=INITIALIZE, capture_output=True, timeout=PATIENCE_SECONDS
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert b"nutgraf.insertHighlights" in result.stdout
    assert "pygls" in imported
    assert not imported & {"numpy", "nltk", "nutgraf.analysis"}


def test_it_ends_quietly_when_the_editor_dies_in_mid_message():
    document = {"uri": "untitled:1", "languageId": "markdown", "version": 1, "text": STORY}
    opening = framed("textDocument/didOpen", {"textDocument": document})
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(SERVER, **pipes) as server:
        server.stdout.close()
        server.stdin.write(INITIALIZE + framed("initialized", {}) + opening + opening[:-50])
        server.stdin.close()
        assert server.wait(PATIENCE_SECONDS) == 1
        assert server.stderr.read() == b""


async def test_shutting_down_clears_the_marks_and_exits_cleanly():
    editor = await Editor().start({}, options=None)
    buffer = editor.open("untitled:1", STORY)
    assert await buffer.marked()
    await editor.stop()
    assert not buffer.publications[-1].diagnostics
    assert editor.client._server.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_no_thread_wakes_while_the_writer_is_idle(editor, draft):
    def wakings():
        statuses = Path(f"/proc/{editor.client._server.pid}/task").glob("*/status")
        return [
            line for each in statuses for line in each.read_text().split("\n") if "ctxt" in line
        ]

    await draft().published()
    async with asyncio.timeout(PATIENCE_SECONDS):
        before = None
        while before != (before := wakings()):
            await asyncio.sleep(0.6)
    assert before


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_numpy_starts_no_threads_to_spin_between_keystrokes():
    document = {"uri": "untitled:1", "languageId": "markdown", "version": 1, "text": STORY}
    opening = framed("textDocument/didOpen", {"textDocument": document})
    plain = {name: value for name, value in os.environ.items() if "_THREADS" not in name}
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(SERVER, env=plain, **pipes) as server:
        server.stdin.write(INITIALIZE + framed("initialized", {}) + opening)
        server.stdin.flush()
        heard = b""
        while b"highlight-source" not in heard and (chunk := server.stdout.read1()):
            heard += chunk
        threads = list(Path(f"/proc/{server.pid}/task").iterdir())
        server.communicate()
    assert len(threads) == len(("loop", "input", "engine"))


def test_a_version_keeps_none_of_the_earlier_ones_alive():
    view, analyses = None, []
    for number in range(4):
        snapshot = Snapshot(
            uri="untitled:1",
            version=number,
            text=with_block(BRIDGE) + " " * number,
            language_id="markdown",
            path=None,
            settings=Settings(),
            client=Client(),
            left_out=None,
            switch=None,
        )
        revision = Revision(snapshot, view)
        view = revision.settle()
        analyses.append(weakref.ref(view.analysis))
    gc.collect()
    assert [each() for each in analyses] == [None, None, None, revision.view().analysis]
