"""The VS Code extension's package.json against the engine, and against its own source."""

import json
import re
from dataclasses import astuple

import pytest

import nutgraf
from nutgraf.errors import SettingsError
from nutgraf.finding_codes import Code
from nutgraf.settings import PUBLIC_NAMES, Settings
from nutgraf_ls.calls import Command

from .desk import REPOSITORY

EXTENSION = REPOSITORY / "editors/vscode"
MANIFEST = json.loads((EXTENSION / "package.json").read_text(encoding="utf-8"))
SCHEMAS = {
    name.removeprefix("nutgraf."): schema
    for group in MANIFEST["contributes"]["configuration"]
    for name, schema in group["properties"].items()
}


def accepts(name, value):
    try:
        Settings().updated({name: value})
    except SettingsError:
        return False
    return True


def test_the_settings_ui_has_the_engines_settings_and_defaults():
    defaults = {name: schema["default"] for name, schema in SCHEMAS.items() if "." not in name}
    assert sorted(defaults) == sorted(PUBLIC_NAMES)
    assert astuple(Settings().updated(defaults)) == astuple(Settings())


@pytest.mark.parametrize("name", PUBLIC_NAMES)
def test_a_setting_is_described_and_offers_what_the_engine_accepts(name):
    schema = SCHEMAS[name]
    assert schema["markdownDescription"].endswith(".")
    assert all(accepts(name, choice) for choice in schema.get("enum", ()))
    if "integer" in schema["type"]:
        low, high = schema["minimum"], schema["maximum"]
        edges = [accepts(name, value) for value in (low - 1, low, high, high + 1)]
        assert edges == [False, True, True, False]


def test_every_finding_can_be_picked_from_the_list_to_ignore():
    assert set(SCHEMAS["ignore"]["items"]["enum"]) == set(Code)


def test_no_workspace_can_choose_the_program():
    assert SCHEMAS["server.path"]["scope"] == "machine"


def test_palette_commands_do_not_collide_with_the_servers():
    own = {command["command"] for command in MANIFEST["contributes"]["commands"]}
    assert own.isdisjoint(Command)


def test_the_version_is_the_wheels():
    """The extension reinstalls its server when its own version changes."""
    assert MANIFEST["version"] == nutgraf.__version__


def test_the_lock_file_names_no_registry():
    assert not re.search('"resolved":', (EXTENSION / "package-lock.json").read_text("utf-8"))
