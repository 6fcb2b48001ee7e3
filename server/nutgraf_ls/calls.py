"""The commands' ids, and their arguments, which pygls would pass on unchecked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams


class Command(StrEnum):
    INSERT = "nutgraf.insertHighlights"
    REPLACE = "nutgraf.replaceHighlights"
    ADD = "nutgraf.addHighlight"
    ANOTHER = "nutgraf.suggestAnother"
    REWRITE = "nutgraf.rewriteBullet"
    WAIVE = "nutgraf.waiveFindings"
    WITHHOLD = "nutgraf.withholdPassage"
    WRITE_TOPICS = "nutgraf.writeTopics"
    SHOW_TOPICS = "nutgraf.showTopics"
    TOGGLE = "nutgraf.toggle"


@dataclass(frozen=True, slots=True)
class Call:
    command: Command
    uri: str
    texts: Sequence[str] | None = None
    range: types.Range | None = None
    text: str | None = None
    version: int | None = None
    enabled: bool | None = None

    def button(self, title: str) -> types.Command:
        """This call as a lens or a code action carries it."""
        arguments = [getattr(self, name) for name in _SIGNATURES[self.command]]
        return types.Command(
            title=title,
            command=self.command.value,
            arguments=[argument for argument in arguments if argument is not None],
        )


_AT_A_PLACE = ("uri", "range", "version")
_SIGNATURES = {
    Command.INSERT: ("uri", "texts"),
    Command.REPLACE: ("uri", "texts"),
    Command.ADD: _AT_A_PLACE,
    Command.ANOTHER: _AT_A_PLACE,
    Command.REWRITE: ("uri", "range", "text", "version"),
    Command.WAIVE: _AT_A_PLACE,
    Command.WITHHOLD: _AT_A_PLACE,
    Command.WRITE_TOPICS: ("uri",),
    Command.SHOW_TOPICS: ("uri",),
    Command.TOGGLE: ("uri", "enabled"),
}
_OPTIONAL = ("texts", "version", "enabled")


def parse_call(command: Command, arguments: Sequence[object]) -> Call:
    names = _SIGNATURES[command]
    if len(arguments) > len(names):
        raise JsonRpcInvalidParams(f"{command} takes only {', '.join(names)}")
    given = dict(zip(names, arguments, strict=False))
    values: dict[str, Any] = {}
    for name in names:
        if given.get(name) is not None or name not in _OPTIONAL:
            read, wanted = _READERS[name]
            values[name] = read(given.get(name))
            if values[name] is None:
                raise JsonRpcInvalidParams(f"{command}: {name} must be {wanted}")
    return Call(command, **values)


def _exactly(kind: type) -> Callable[[object], object]:
    return lambda value: value if type(value) is kind else None


def _strings(value: object) -> list[str] | None:
    return value if isinstance(value, list) and all(type(each) is str for each in value) else None


def _range(value: object) -> types.Range | None:
    match value:
        case {
            "start": {"line": int(line), "character": int(column)},
            "end": {"line": int(end_line), "character": int(end_column)},
        } if all(0 <= number < 2**31 for number in (line, column, end_line, end_column)):
            return types.Range(types.Position(line, column), types.Position(end_line, end_column))
    return None


_READERS: dict[str, tuple[Callable[[object], object], str]] = {
    "uri": (_exactly(str), "a string"),
    "texts": (_strings, "a list of strings"),
    "range": (_range, "a range"),
    "text": (_exactly(str), "a string"),
    "version": (_exactly(int), "a whole number"),
    "enabled": (_exactly(bool), "true or false"),
}
