"""A real Neovim with the plugin on its runtime path, driven by keys."""

from contextlib import contextmanager, suppress

import pynvim

from .desk import REPOSITORY, installed, wait_for

# Stands in for the writer where Neovim would print a message or wait for a choice.
_WRITER = """
_G.said, _G.menu = {}, {}
vim.notify = function(text) table.insert(_G.said, text) end
vim.ui.select = function(items, options, choose)
  _G.menu = vim.tbl_map(options.format_item, items)
  _G.choose = function(index) choose(items[index], index) end
end
"""

_DECORATIONS = """
local found = {}
for name, namespace in pairs(vim.api.nvim_get_namespaces()) do
  if vim.startswith(name, ...) then
    vim.list_extend(found, vim.api.nvim_buf_get_extmarks(0, namespace, 0, -1, { details = true }))
  end
end
return found
"""


class Neovim:
    def __init__(self, nvim):
        self.nvim = nvim
        self.lua = nvim.exec_lua

    def edit(self, file):
        self.nvim.command(f"edit {self.nvim.funcs.fnameescape(str(file))}")

    def open(self, file):
        self.edit(file)
        wait_for(self.tints)
        return file

    def keys(self, keys):
        self.nvim.input(keys)

    def text(self):
        return "\n".join(self.nvim.current.buffer[:]) + "\n"

    def save(self):
        self.nvim.command("silent write")

    def go_to(self, words):
        self.nvim.funcs.cursor(1, 1)
        assert self.nvim.funcs.search(rf"\V{words}")

    def line(self):
        return self.nvim.current.line

    def said(self):
        return self.lua("return _G.said")

    def tints(self):
        return [
            " ".join(self.nvim.api.buf_get_text(0, row, col, end["end_row"], end["end_col"], {}))
            for _, row, col, end in self.lua(_DECORATIONS, "nutgraf.tints")
        ]

    def lenses(self):
        """As drawn: 0.11 puts them after their line, and 0.12 above it."""
        self.nvim.command("redraw")
        return " ".join(
            text
            for *_, details in self.lua(_DECORATIONS, "nvim.lsp.codelens:")
            for text, _ in details.get("virt_text") or details["virt_lines"][0]
        )

    def diagnostics(self, severity):
        return self.lua("return vim.diagnostic.get(0, { severity = ... })", severity)

    def floating_text(self):
        return "\n".join(
            line
            for window in self.nvim.windows
            if self.nvim.api.win_get_config(window)["relative"]
            for line in window.buffer[:]
        )

    def choose(self, title):
        menu = wait_for(lambda: self.lua("return _G.menu"))
        matches = [number for number, entry in enumerate(menu, 1) if entry.startswith(title)]
        assert matches, menu
        self.lua("_G.menu = {}; _G.choose(...)", matches[0])

    def code_action(self, title):
        self.keys("gra")
        self.choose(title)


@contextmanager
def running_neovim(release, home):
    folders = [f"XDG_{kind}_HOME={home}" for kind in ("CONFIG", "DATA", "STATE", "CACHE")]
    program = [str(installed(f"nvim-{release}/bin/nvim")), "--clean", "--embed", "--headless", "-n"]
    plugin = f"lua vim.opt.runtimepath:prepend([[{REPOSITORY}/editors/nvim]])"
    nvim = pynvim.attach("child", argv=["env", *folders, *program, "--cmd", plugin])
    try:
        nvim.command("set lines=60 columns=160")
        nvim.exec_lua(_WRITER)
        yield Neovim(nvim)
    finally:
        with suppress(EOFError, OSError):
            nvim.command("qall!")
        nvim.close()
