"""Serve on standard input and output until the editor says so, or dies.

pygls's own loop changes thread three times for each message, which a keystroke would feel.
"""

import asyncio
import os
import sys
import threading
from contextlib import suppress

from pygls.io_ import run_async
from pygls.lsp.server import LanguageServer

_CHUNK_BYTES = 1 << 16


class _Output:
    def write(self, data: bytes) -> None:
        # An editor that has died reads no more. The end of its input then stops the server.
        with suppress(OSError):
            while data:
                data = data[os.write(sys.stdout.fileno(), data) :]

    def close(self) -> None:
        """Nothing is buffered, and the process is about to end."""


def serve(server: LanguageServer) -> int:
    """Raises `SystemExit` on the `exit` notification, and returns 1 if the input ends first."""
    server.protocol.set_writer(_Output())
    with suppress(KeyboardInterrupt):
        asyncio.run(_handle_messages(server))
    return 1


async def _handle_messages(server: LanguageServer) -> None:
    reader = asyncio.StreamReader()
    arguments = (reader, asyncio.get_running_loop())
    threading.Thread(target=_pump, args=arguments, name="input", daemon=True).start()
    with suppress(asyncio.IncompleteReadError):
        await run_async(
            threading.Event(), reader, server.protocol, error_handler=server.report_server_error
        )


def _pump(reader: asyncio.StreamReader, loop: asyncio.AbstractEventLoop) -> None:
    """A thread does the reading because asyncio cannot watch a pipe on Windows."""
    with suppress(RuntimeError):  # The loop has closed.
        with suppress(OSError):
            while chunk := os.read(sys.stdin.fileno(), _CHUNK_BYTES):
                loop.call_soon_threadsafe(reader.feed_data, chunk)
        loop.call_soon_threadsafe(reader.feed_eof)
