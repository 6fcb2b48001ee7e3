import shutil

import pytest

from .desk import (
    BRIEF,
    BULLET,
    NEW_LEAD,
    REPOSITORY,
    STORY,
    WITH_BLOCK,
    analysis_of,
    bullets_of,
    make_desk,
    sources_of,
    wait_for,
)
from .neovim import running_neovim


@pytest.fixture(params=["0.11", "0.12"])
def bare(request, tmp_path):
    with running_neovim(request.param, tmp_path / "home") as editor:
        yield editor


@pytest.fixture
def editor(bare):
    bare.lua("require('nutgraf').setup()")
    return bare


@pytest.fixture
def desk(tmp_path):
    drafts = {"fire.md": STORY, "block.md": WITH_BLOCK, "crlf.txt": STORY.replace("\n", "\r\n")}
    return make_desk(tmp_path / "city desk", drafts | {"brief.md": BRIEF})


@pytest.mark.parametrize("name", ["fire.md", "crlf.txt"])
def test_open_type_save_insert_and_undo(editor, desk, name):
    draft = editor.open(desk / name)
    assert editor.tints() == sources_of(draft)
    wait_for(lambda: "Insert" in editor.lenses() and "Likely highlight" in editor.lenses())

    editor.keys(f"3GO{NEW_LEAD}<CR><Esc>")
    wait_for(lambda: NEW_LEAD in editor.tints())
    editor.save()
    typed = draft.read_bytes()
    wait_for(editor.tints, sources_of(draft))
    wait_for(lambda: any(":Nutgraf insert" in line for line in editor.said()))
    assert editor.lua("return _G.menu") == [], "the offer must not take over the keyboard"
    suggested = [bullet.text for bullet in analysis_of(draft).suggestion.bullets]

    editor.keys(":Nutgraf insert<CR>")
    wait_for(lambda: "Story highlights" in editor.text())
    wait_for(lambda: "Likely highlight" in editor.lenses() and "Insert" not in editor.lenses())
    editor.save()
    assert bullets_of(draft) == suggested

    editor.keys("u")
    wait_for(lambda: "Story highlights" not in editor.text())
    editor.save()
    assert draft.read_bytes() == typed


def test_a_changed_figure_is_found_and_fixed(editor, desk):
    draft = editor.open(desk / "block.md")
    editor.go_to("🔥 warehouse injured \\zs12")
    editor.keys("cw15<Esc>")
    [finding] = wait_for(lambda: editor.diagnostics("WARN"))
    assert editor.text().split("\n")[finding["lnum"]][finding["col"] : finding["end_col"]] == "12"

    editor.go_to("12 workers")
    editor.code_action("Change to “15”")
    wait_for(editor.text, WITH_BLOCK.replace("12", "15"))
    wait_for(lambda: editor.diagnostics("WARN"), [])
    editor.save()
    assert bullets_of(draft) == [BULLET.replace("12", "15")]


def test_hover_steering_and_topics(editor, desk):
    draft = editor.open(desk / "block.md")
    wait_for(lambda: "Desk:" in editor.lenses())

    editor.go_to("12 workers")
    editor.keys("<C-]>")
    wait_for(lambda: "Café Señor" in editor.line())
    editor.keys("K")
    wait_for(lambda: "Likely highlight" in editor.floating_text())

    editor.go_to("Rail services")
    editor.code_action("Add as highlight")
    wait_for(lambda: "- Rail services" in editor.text())

    editor.keys(":Nutgraf topics<CR>")
    editor.choose("Write to front matter")
    wait_for(lambda: editor.text().startswith("---\n"))
    editor.keys(":Nutgraf replace<CR>")
    wait_for(lambda: BULLET not in editor.text())
    editor.save()
    assert "section:" in draft.read_text()
    assert bullets_of(draft) == [bullet.text for bullet in analysis_of(draft).suggestion.bullets]


def test_list_moves_and_preview(editor, desk):
    draft = editor.open(desk / "fire.md")
    sources = sources_of(draft)

    def under_cursor():
        return editor.line().encode()[editor.nvim.current.window.cursor[1] :].decode()

    editor.nvim.command("nmap ]h <Plug>(nutgraf-next)")
    for source in [*sources, sources[0]]:
        editor.nvim.command("normal ]h")
        assert under_cursor().startswith(source)
    editor.nvim.command("Nutgraf previous")
    assert under_cursor().startswith(sources[-1])

    editor.keys(":Nutgraf preview<CR>")
    wait_for(lambda: analysis_of(draft).suggestion.bullets[0].text in editor.floating_text())

    editor.nvim.command("Nutgraf list")
    assert [item["text"].split("%  ")[1] for item in editor.nvim.funcs.getloclist(0)] == sources
    assert editor.nvim.funcs.getcompletion("Nutgraf pre", "cmdline") == ["preview", "previous"]


def test_toggle_quiet_and_stop_leave_nothing_behind(editor, desk):
    sources = sources_of(editor.open(desk / "fire.md"))
    # Neovim 0.12 stops following the server's lenses once the buffer has been edited.
    editor.keys("Go<CR>More follows.<Esc>")

    def shown():
        return editor.tints(), bool(editor.lenses()), bool(editor.diagnostics("HINT"))

    wait_for(shown, (sources, True, True))
    for command, expected in [("toggle", ([], False, False)), ("quiet", (sources, False, False))]:
        editor.nvim.command(f"Nutgraf {command}")
        wait_for(shown, expected)
        editor.nvim.command(f"Nutgraf {command}")
        wait_for(shown, (sources, True, True))

    editor.lua("vim.lsp.enable('nutgraf', false)")
    wait_for(shown, ([], False, False))


def test_marks_return_after_reloading_reopening_and_renaming(editor, desk):
    draft = editor.open(desk / "fire.md")
    draft.write_bytes(STORY.replace("A fire", f"{NEW_LEAD}\n\nA fire").encode())
    editor.nvim.command("edit!")
    wait_for(editor.tints, sources_of(draft))
    editor.nvim.command("bwipeout")
    editor.open(draft)
    editor.nvim.command("saveas %:h/second.md")
    editor.keys("3Gdd")
    wait_for(editor.tints, sources_of(desk / "block.md"))
    assert "traceback" not in editor.nvim.command_output("messages")


def test_a_brief_gets_a_notice_in_place_of_bullets(editor, desk):
    notice = analysis_of(desk / "brief.md").suggestion.notice
    editor.edit(desk / "brief.md")
    wait_for(lambda: editor.lua("return require('nutgraf.marks').of(vim.fn.bufnr())"))
    editor.keys(":Nutgraf insert<CR>")
    wait_for(lambda: any(notice in line for line in editor.said()))
    assert not editor.nvim.current.buffer.options["modified"]


def test_vim_lsp_enable_is_enough_and_settings_reach_the_server(bare, desk):
    bare.lua("vim.lsp.config('nutgraf', { settings = { nutgraf = { heading = 'In brief' } } })")
    bare.lua("vim.lsp.enable('nutgraf')")
    bare.open(desk / "fire.md")
    wait_for(lambda: "Insert" in bare.lenses())
    bare.keys("gg")
    bare.lua("vim.lsp.codelens.run()")
    bare.choose("Insert")
    wait_for(lambda: "In brief" in bare.text())


def test_a_colour_scheme_can_set_the_tints(editor, desk):
    editor.open(desk / "fire.md")

    def tint():
        return editor.nvim.api.get_hl(0, {"name": "NutgrafTintStrong", "link": False})["bg"]

    editor.nvim.command("colorscheme desert")
    on_dark = tint()
    editor.nvim.command("colorscheme morning")
    assert tint() > on_dark
    editor.nvim.command("highlight NutgrafTintStrong guibg=#123456 | doautocmd ColorScheme")
    assert tint() == 0x123456


def test_health_says_whether_the_server_is_there(editor, desk):
    editor.open(desk / "fire.md")
    editor.nvim.command("checkhealth nutgraf")
    wait_for(lambda: "fire.md: 3 marked" in editor.text())
    assert "ERROR" not in editor.text()

    editor.lua("vim.lsp.config('nutgraf', { cmd = { 'no-such-server' } })")
    editor.nvim.command("bwipeout | checkhealth nutgraf")
    wait_for(lambda: "no-such-server was not found" in editor.text())


def test_help_covers_every_subcommand(bare, tmp_path):
    shutil.copytree(REPOSITORY / "editors/nvim/doc", tmp_path / "plugin/doc")
    bare.nvim.command(f"helptags {tmp_path}/plugin/doc | set runtimepath^={tmp_path}/plugin")
    bare.nvim.command("help nutgraf")
    names = bare.nvim.funcs.getcompletion("Nutgraf ", "cmdline")
    assert {"insert", "replace", "list", "toggle"} <= set(names)
    assert [name for name in names if f":Nutgraf {name}" not in bare.text()] == []
