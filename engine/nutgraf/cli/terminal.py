"""What the commands print and return. A draft's text never reaches the terminal as a command."""

import json
import re
import sys
import traceback
from enum import IntEnum
from pathlib import PurePath

from nutgraf.errors import NutgrafError

# Control characters, line separators, bidirectional overrides, and a file name's undecoded bytes.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Status(IntEnum):
    """Exit statuses. Of several, the greatest is returned."""

    CLEAN = 0
    FINDINGS = 1
    ERROR = 2
    INTERRUPTED = 130
    BROKEN_PIPE = 141


def say(line: str = "") -> None:
    """Print exactly one line."""
    print(_visible(line))


def say_json(value: object) -> None:
    # ASCII output escapes everything that `_visible` would.
    print(json.dumps(value))


def warn(message: str) -> None:
    print(f"nutgraf: {_visible(message)}", file=sys.stderr)


def explain(error: Exception) -> str:
    """Why one draft failed. A bug is placed but not quoted, as its message may hold draft text."""
    if isinstance(error, NutgrafError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = "/".join(PurePath(frame.filename).parts[-2:])
    return f"a bug in nutgraf: {type(error).__name__} at {place}:{frame.lineno}"


def _visible(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
