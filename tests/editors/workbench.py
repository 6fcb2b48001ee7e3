"""Real VS Code: code-server with the .vsix installed, driven in Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from urllib.parse import quote

from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect, sync_playwright

from .desk import PATIENCE_S, installed, wait_for

_ATTEMPT_MS = 15_000
_USER_SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.quickSuggestions": False,
    "editor.wordWrap": "on",
    "files.autoSave": "off",
    "git.enabled": False,
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
    "workbench.tips.enabled": False,
}
_QUIETLY = (
    "--auth=none",
    "--disable-telemetry",
    "--disable-update-check",
    "--disable-workspace-trust",
    "--disable-proxy",
)

# VS Code draws a tint as a box behind the text, so the tinted words are those that lie over one.
_TINTED_TEXT = """() => {
  const boxes = [...document.querySelectorAll('.view-overlays [class*=TextEditorDecorationType]')]
    .filter((box) => getComputedStyle(box).backgroundColor !== 'rgba(0, 0, 0, 0)')
    .map((box) => box.getBoundingClientRect());
  const lines = [...document.querySelectorAll('.editor-instance .view-line')]
    .sort((a, b) => a.offsetTop - b.offsetTop);
  const range = new Range();
  let tinted = '';
  for (const line of lines) {
    const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      let offset = 0;
      for (const character of nodes.currentNode.data) {
        range.setStart(nodes.currentNode, offset);
        range.setEnd(nodes.currentNode, offset += character.length);
        const { x, y, width, height } = range.getBoundingClientRect();
        const [midX, midY] = [x + width / 2, y + height / 2];
        const behind = (b) => b.left < midX && midX < b.right && b.top < midY && midY < b.bottom;
        if (boxes.some(behind)) tinted += character;
      }
    }
  }
  return tinted;
}"""


def unspaced(*texts):
    """Wrapping and VS Code's no-break spaces make white space useless for comparing."""
    return re.sub(r"\s", "", "".join(texts))


class Workbench:
    def __init__(self, page):
        self.page = page
        self.press = page.keyboard.press
        self.type = page.keyboard.insert_text
        self.text = page.locator(".editor-instance .view-lines").first
        self.focused = self.page.locator(".editor-instance .monaco-editor.focused")
        self.lenses = page.locator(".codelens-decoration a")
        self.status = page.locator('[id="nutgraf.nutgraf.status"]')
        self.warnings = page.locator(".editor-instance .squiggly-warning")
        self.side_view = page.frame_locator("iframe.webview").frame_locator("#active-frame")

    def open(self, file):
        """By a click in the Explorer: a file that is opened by URL draws no marks."""
        self.run("File: Focus on Files Explorer")
        self.page.get_by_role("treeitem", name=file.name).dblclick()
        expect(self.page.locator(".tab.active")).to_contain_text(file.name)
        expect(self.focused).to_be_visible()
        return file

    def run(self, command):
        """Run a command from the palette, which lists only those enabled when it opens."""
        # The highlight shows that the list has been filtered, and will not move under the click.
        entry = self.page.locator(
            ".quick-input-list .label-name:has(.highlight)",
            has_text=re.compile(f"^{re.escape(command)}$"),
        )
        self.insist(lambda: self._quick_open(f">{command}"), entry)
        entry.click()

    def insist(self, act, result):
        """Act until the result shows. VS Code drops a gesture that a redraw overtakes."""

        def attempt():
            self.page.set_default_timeout(_ATTEMPT_MS)
            try:
                act()
                result.wait_for(timeout=_ATTEMPT_MS)
            except TimedOut:
                self.press("Escape")
            self.page.set_default_timeout(PATIENCE_S * 1000)
            return result.is_visible()

        wait_for(attempt)

    def _quick_open(self, text):
        """By the mouse, since a key would be lost if the side view had the focus."""
        self.page.locator(".command-center-center").click()
        self.page.locator(".quick-input-box input").fill(text)

    def go_to(self, text, words):
        """Put the cursor before `words` in a draft that now reads `text`."""
        before = text[: text.index(words)].split("\n")
        column = len(before[-1].encode("utf-16-le")) // 2 + 1
        self._quick_open(f":{len(before)}:{column}")
        expect(self.page.locator(".quick-input-list")).to_contain_text(f"line {len(before)}")
        self.press("Enter")
        expect(self.focused).to_be_visible()

    def undo(self):
        self.run("View: Focus Active Editor Group")
        expect(self.focused).to_be_visible()
        self.press("Control+Z")

    def save(self):
        expect(self.page.locator(".tab.active.dirty")).to_be_visible()
        self.run("File: Save")
        expect(self.page.locator(".tab.active.dirty")).to_be_hidden()

    def showing(self, words):
        return self.text.filter(has_text=words)

    def cursor_line(self):
        position = self.page.locator('[id="status.editor.selection"]').inner_text()
        return int(re.search(r"Ln (\d+)", position)[1])

    def tinted(self):
        return unspaced(self.page.evaluate(_TINTED_TEXT))

    def lens(self, title):
        return self.lenses.filter(has_text=title).filter(visible=True).first

    def notification(self, text):
        return self.page.locator(".notification-list-item:visible", has_text=text)

    def answer(self, button):
        """Press a notification's button, in the centre, where it does not fade away."""
        self.run("Notifications: Show Notifications")
        centre = self.page.locator(".notifications-center")
        centre.get_by_role("button", name=button, exact=True).click()

    def code_action(self, title):
        entry = self.page.locator(".action-widget .monaco-list-row", has_text=title)
        self.insist(lambda: self.press("Control+."), entry)
        # The menu ignores the pointer until it has moved.
        entry.hover(force=True)
        entry.click()


@contextmanager
def _code_server(home, path, settings):
    """Start code-server on a free loopback port, and give its address."""
    (home / "data/User").mkdir(parents=True)
    (home / "data/User/settings.json").write_text(json.dumps(_USER_SETTINGS | settings))
    command = [
        installed("code-server/bin/node"),
        installed("code-server/share/code-server/out/node/entry.js"),
        f"--config={home}/config.yaml",
        f"--user-data-dir={home}/data",
        f"--extensions-dir={home}/extensions",
    ]
    # VSCODE_CLI keeps it from taking a new PATH from the login shell.
    own = {"PATH": path, "VSCODE_CLI": "1", "EXTENSIONS_GALLERY": "{}", "XDG_DATA_HOME": str(home)}
    environment = os.environ | own
    vsix = installed("nutgraf.vsix")
    subprocess.run([*command, f"--install-extension={vsix}"], env=environment, check=True)

    log = home / "code-server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [*command, *_QUIETLY, "--bind-addr=127.0.0.1:0"],
            env=environment,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        yield wait_for(lambda: re.search(r"listening on (http://127\S+)", log.read_text()))[1]
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


@contextmanager
def running_workbench(folder, home, *, path=None, settings=None, size=(1400, 1000), scale=1):
    """VS Code on `folder`, with nothing of its own outside `home`."""
    expect.set_options(timeout=PATIENCE_S * 1000)
    with (
        _code_server(home, path or os.environ["PATH"], settings or {}) as address,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            chromium_sandbox=os.geteuid() != 0,
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        ) as browser,
    ):
        page = browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            permissions=["clipboard-read", "clipboard-write"],
        )
        page.set_default_timeout(PATIENCE_S * 1000)
        page.goto(f"{address}?folder={quote(str(folder))}")
        yield Workbench(page)
