"""A writer's first run: no nutgraf-ls, and at first no Python either."""

import json
import sys
from pathlib import Path

from playwright.sync_api import expect

from .desk import STORY, make_desk, sources_of, wait_for
from .workbench import running_workbench, unspaced


def test_the_bundled_wheel_is_installed_on_request(tmp_path):
    desk = make_desk(tmp_path / "desk", {"fire.md": STORY})
    programs = tmp_path / "my programs"
    programs.mkdir()

    # The folder asks for a server of its own, which must be neither run nor waited for.
    (desk / "server").write_text('#!/bin/sh\n: > "$0.ran"\n')
    (desk / "server").chmod(0o755)
    (desk / ".vscode").mkdir()
    (desk / ".vscode/settings.json").write_text(
        json.dumps({"nutgraf.server.path": f"{desk}/server"})
    )

    with running_workbench(desk, tmp_path / "my home", path=str(programs)) as editor:
        draft = editor.open(desk / "fire.md")
        expect(editor.status).to_contain_text("not installed")
        editor.answer("Install")
        expect(editor.notification("needs Python 3.11")).to_be_visible()

        (programs / "python3").symlink_to(Path(sys.executable).resolve())
        editor.status.click()
        expect(editor.notification("Installing nutgraf")).to_be_visible()
        expect(editor.status).to_contain_text("3 likely highlights", timeout=600_000)
        wait_for(editor.tinted, unspaced(*sources_of(draft)))

    assert not (desk / "server.ran").exists()
