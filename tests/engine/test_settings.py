import re
from pathlib import Path

import pytest

from nutgraf.errors import SettingsError
from nutgraf.settings import PUBLIC_NAMES, Settings, find_settings_file


def test_public_names_are_camel_case():
    settings = Settings().updated({"fullStop": True, "debounceMs": 0, "exclude": ["notes/**"]})
    assert (settings.full_stop, settings.debounce_ms, settings.exclude) == (True, 0, ("notes/**",))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("count", 0),
        ("count", True),
        ("words", "14"),
        ("style", "long"),
        ("heading", "Two\nlines"),
        ("highlightsKey", "a: b"),
        ("tags", "politics"),
        ("tags", [1]),
        ("lenses", "no"),
    ],
)
def test_a_bad_value_is_named(name, value):
    with pytest.raises(SettingsError, match=f"setting {name} must be"):
        Settings().updated({name: value})


def test_a_misspelt_name_gets_a_hint():
    with pytest.raises(SettingsError, match="did you mean fullStop"):
        Settings().updated({"full_stop": True})


def test_the_nearest_file_is_found_and_its_model_is_relative_to_it(tmp_path):
    desk = tmp_path / "desk"
    (desk / "today").mkdir(parents=True)
    (tmp_path / "nutgraf.toml").write_text("count = 5")
    (desk / "nutgraf.toml").write_bytes(b'\xef\xbb\xbfmodel = "ours.npz"\r\n')
    settings = Settings().updated_from(find_settings_file(desk / "today"))
    assert settings == Settings(model=str(desk / "ours.npz"))


def test_a_broken_file_is_named(tmp_path):
    file = tmp_path / "nutgraf.toml"
    file.write_text("count = ")
    with pytest.raises(SettingsError, match=r"nutgraf\.toml"):
        Settings().updated_from(file)


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)) == sorted(PUBLIC_NAMES)
