"""The `nutgraf` command.

Each command is a module with `configure(parser)` and `run(arguments) -> Status`. Only the one that
is asked for is imported, so that no command waits for another's models.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from nutgraf import __version__
from nutgraf.cli.terminal import Status, warn
from nutgraf.errors import NutgrafError
from nutgraf.garbage import collect_seldom
from nutgraf.threads import use_one_thread

_COMMANDS = {
    "suggest": "suggest story highlights for drafts, or write them in",
    "check": "check the highlights of drafts against their bodies",
    "topics": "give drafts a desk, tags and a description",
    "shorten": "shorten each line of standard input to a bullet",
    "extract": "sources, highlights and topics for each story in JSON Lines",
    "train": "train a model on a newsroom's archive",
    "evaluate": "measure models on stories that have highlights",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    name = argv[0] if argv else None
    if name != "train":
        use_one_thread()
        collect_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    try:
        arguments = _parser(name).parse_args(argv)
        status: Status = arguments.run(arguments)
    except NutgrafError as error:
        warn(str(error))
        return Status.ERROR
    except BrokenPipeError:
        # Python flushes standard output on its way out, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.BROKEN_PIPE
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nutgraf", description="Story highlights for news drafts, in their own words."
    )
    parser.add_argument("--version", action="version", version=f"nutgraf {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        if name == chosen:
            module = _import_command(name)
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _import_command(name: str) -> ModuleType:
    # What imports make lives until exit, and searching it for garbage is a tenth of a short run.
    gc.disable()
    try:
        return import_module(f"{__name__}.{name}")
    finally:
        gc.freeze()
        gc.enable()
