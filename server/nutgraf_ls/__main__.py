"""The `nutgraf-ls` command."""

import argparse
import logging
import sys

from nutgraf import __version__
from nutgraf.garbage import collect_seldom
from nutgraf.threads import use_one_thread

# How long the worker may keep the interpreter from the thread that reads and answers messages.
_SWITCH_SECONDS = 0.0005


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="nutgraf-ls", description="The nutgraf language server, on standard input and output."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--stdio", action="store_true", help="the default; some editors pass it")
    parser.parse_args()

    logging.basicConfig(format="nutgraf-ls: %(message)s")
    # pygls logs whole messages, even among its errors, and messages hold unpublished drafts.
    logging.getLogger("pygls").setLevel(logging.CRITICAL + 1)
    use_one_thread()
    sys.setswitchinterval(_SWITCH_SECONDS)
    collect_seldom()

    # These take a quarter of a second, which `--version` should not.
    from nutgraf_ls.server import create_server
    from nutgraf_ls.stdio import serve

    return serve(create_server())


if __name__ == "__main__":
    sys.exit(main())
