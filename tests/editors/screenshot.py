"""Photograph the sample story in VS Code: run `.ci/editors --screenshot`."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from .desk import REPOSITORY, wait_for
from .workbench import running_workbench

# How a writer might have it: a face for prose, and none of the furniture for code.
FOR_PROSE = {
    "breadcrumbs.enabled": False,
    "editor.folding": False,
    "editor.fontFamily": "DejaVu Serif",
    "editor.fontSize": 14,
    "editor.codeLensFontFamily": "DejaVu Sans",
    "editor.codeLensFontSize": 11,
    "editor.lineHeight": 22,
    "editor.lineNumbers": "off",
    "editor.occurrencesHighlight": "off",
    "editor.renderLineHighlight": "none",
    "editor.wrappingStrategy": "advanced",
}


def main(picture):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        desk, home = Path(scratch, "city-desk"), Path(scratch, "home")
        desk.mkdir()
        draft = Path(shutil.copy(REPOSITORY / "examples/harbor-bridge.md", desk))
        with running_workbench(
            desk, home, settings=FOR_PROSE, size=(1180, 820), scale=1.5
        ) as editor:
            editor.open(draft)
            expect(editor.lens("Insert")).to_be_visible()
            editor.run("nutgraf: Focus on Highlights View")
            expect(editor.side_view.locator(".bullet").first).to_be_visible()
            wait_for(editor.tinted)
            editor.page.mouse.move(0, 0, steps=5)
            expect(editor.page.locator(".workbench-hover")).to_have_count(0)
            editor.page.screenshot(path=picture)


if __name__ == "__main__":
    main(sys.argv[1])
