"""Layer the settings: defaults, initialization options, the editor's section, `nutgraf.toml`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from nutgraf.errors import SettingsError
from nutgraf.settings import Settings, find_settings_file

_EDITORS_OWN_KEYS = ("server", "trace")


class Configuration:
    def __init__(self, complain: Callable[[str], None]) -> None:
        self._complain = complain
        self._complaints: set[str] = set()
        self._options: object = None
        self._from_editor = Settings()
        self._from_files: dict[Path, tuple[object, Settings]] = {}

    def set_options(self, options: object) -> None:
        self._options = options
        self.set_section(None)

    def set_section(self, section: object) -> None:
        problems: list[str] = []
        from_options = _overlay(Settings(), self._options, problems)
        self._from_editor = _overlay(from_options, section, problems)
        for problem in dict.fromkeys(problems):
            if problem not in self._complaints:
                self._complain(problem)
        self._complaints = set(problems)

    def for_folder(self, folder: Path | None) -> tuple[Settings, Path | None]:
        """The settings in force in a folder, and the `nutgraf.toml` that had a say in them."""
        with suppress(OSError):  # The folder may not be ours to look in.
            if folder and (file := find_settings_file(folder)):
                return self._with_file(file), file
        return self._from_editor, None

    def _with_file(self, file: Path) -> Settings:
        status = file.stat()
        stamp = (status.st_mtime_ns, status.st_size, self._from_editor)
        if file not in self._from_files or self._from_files[file][0] != stamp:
            try:
                settings = self._from_editor.updated_from(file)
            except SettingsError as error:
                self._complain(f"{error}. The file is left out until that is mended.")
                settings = self._from_editor
            self._from_files[file] = stamp, settings
        return self._from_files[file][1]


def _overlay(settings: Settings, values: object, problems: list[str]) -> Settings:
    """Apply the values one by one, so that a bad one costs only itself."""
    if not isinstance(values, dict):
        # Lua cannot tell an empty table from an empty list.
        if values not in (None, []):
            problems.append("the settings must be a table of names and values")
        return settings
    for name, value in values.items():
        if value is not None and name not in _EDITORS_OWN_KEYS:
            try:
                settings = settings.updated({name: value})
            except SettingsError as error:
                problems.append(str(error))
    return settings
