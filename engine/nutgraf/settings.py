"""Settings: one typed table for the library, the command line, `nutgraf.toml` and the editors."""

import difflib
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, Self

from nutgraf.errors import SettingsError
from nutgraf.finding_codes import Code

FILE_NAME = "nutgraf.toml"
MODEL_NAMES = ("default", "aurum", "lead", "position", "wavefront")


@dataclass(frozen=True, slots=True)
class _Rule:
    accepts: Callable[[object], bool]
    wanted: str


def _whole_number(low: int, high: int, *, optional: bool = False) -> _Rule:
    return _Rule(
        lambda value: (optional and value is None) or (type(value) is int and low <= value <= high),
        f"a whole number from {low} to {high}",
    )


def _one_of(*choices: str) -> _Rule:
    return _Rule(lambda value: value in choices, "one of " + ", ".join(map(repr, choices)))


def _matching(pattern: str, wanted: str) -> _Rule:
    return _Rule(
        lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value)), wanted
    )


_SWITCH = _Rule(lambda value: isinstance(value, bool), "true or false")
_TEXT = _matching(r".*", "one line of text")
_SOME_TEXT = _matching(r".*\S.*", "one line of text, not empty")
_KEY = _matching(r"[A-Za-z][\w-]*", "a front-matter key: letters, digits, - and _")
_OPTIONAL_KEY = _matching(r"([A-Za-z][\w-]*)?", _KEY.wanted)
_LIST = _Rule(
    lambda value: isinstance(value, tuple) and all(map(_SOME_TEXT.accepts, value)),
    "a list of strings",
)
_CODES = _Rule(
    lambda value: isinstance(value, tuple) and all(map(_one_of(*Code).accepts, value)),
    f"a list of finding codes ({', '.join(Code)})",
)


def _setting(default: object, rule: _Rule) -> Any:
    return field(default=default, metadata={"rule": rule})


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """Every setting in docs/settings.md. Files and editors spell them in camelCase."""

    # Marks
    model: str = _setting("default", _SOME_TEXT)
    count: int | None = _setting(None, _whole_number(1, 100, optional=True))
    outlet: str = _setting("", _TEXT)

    # Bullets and the block
    words: int = _setting(14, _whole_number(1, 200))
    style: Literal["short", "sentence"] = _setting("short", _one_of("short", "sentence"))
    full_stop: bool = _setting(False, _SWITCH)
    heading: str = _setting("Story highlights", _TEXT)
    highlights_key: str = _setting("", _OPTIONAL_KEY)
    opinion: Literal["auto", "always", "never"] = _setting(
        "auto", _one_of("auto", "always", "never")
    )
    never_promote: tuple[str, ...] = _setting((), _LIST)

    # Checking
    require_block: bool = _setting(False, _SWITCH)
    ignore: tuple[str, ...] = _setting((), _CODES)

    # Topics
    topic_model: str = _setting("default", _SOME_TEXT)
    tags: tuple[str, ...] = _setting((), _LIST)
    section_key: str = _setting("section", _KEY)
    tags_key: str = _setting("tags", _KEY)
    description_key: str = _setting("description", _KEY)

    # Editors
    include: tuple[str, ...] = _setting((), _LIST)
    exclude: tuple[str, ...] = _setting((), _LIST)
    diagnostics: bool = _setting(True, _SWITCH)
    lenses: bool = _setting(True, _SWITCH)
    tints: bool = _setting(True, _SWITCH)
    on_save: Literal["suggest", "insert", "off"] = _setting(
        "suggest", _one_of("suggest", "insert", "off")
    )
    debounce_ms: int = _setting(600, _whole_number(0, 10_000))

    def __post_init__(self) -> None:
        for name, setting in _BY_PUBLIC_NAME.items():
            value, rule = getattr(self, setting.name), setting.metadata["rule"]
            if not rule.accepts(value):
                raise SettingsError(f"the setting {name} must be {rule.wanted}, not {value!r}")

    def updated(self, values: Mapping[str, object]) -> Self:
        """These settings with `values`, as a file or an editor spells them, laid over the top."""
        changes: dict[str, Any] = {}
        for name, value in values.items():
            if name not in _BY_PUBLIC_NAME:
                close = difflib.get_close_matches(name, _BY_PUBLIC_NAME, n=1)
                hint = f" (did you mean {close[0]}?)" if close else ""
                raise SettingsError(f"there is no setting named {name}{hint}")
            changes[_BY_PUBLIC_NAME[name].name] = tuple(value) if isinstance(value, list) else value
        return replace(self, **changes)

    def updated_from(self, file: Path) -> Self:
        """These settings with a `nutgraf.toml` laid over the top."""
        try:
            values = tomllib.loads(file.read_text(encoding="utf-8-sig"))
            for name in ("model", "topicModel"):
                if isinstance(model := values.get(name), str) and model not in MODEL_NAMES:
                    values[name] = str(file.parent / model)
            return self.updated(values)
        except (OSError, ValueError, SettingsError) as error:
            raise SettingsError(f"{file}: {error}") from error


_BY_PUBLIC_NAME = {
    re.sub(r"_(.)", lambda match: match[1].upper(), setting.name): setting
    for setting in fields(Settings)
}
PUBLIC_NAMES = tuple(_BY_PUBLIC_NAME)


def find_settings_file(folder: Path) -> Path | None:
    """The nearest `nutgraf.toml` in or above a folder."""
    folder = folder.absolute()
    candidates = (parent / FILE_NAME for parent in (folder, *folder.parents))
    return next((file for file in candidates if file.is_file()), None)
