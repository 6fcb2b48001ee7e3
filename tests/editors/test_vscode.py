import re

import pytest
from playwright.sync_api import expect

from .desk import (
    BRIEF,
    BULLET,
    NEW_LEAD,
    STORY,
    WITH_BLOCK,
    analysis_of,
    bullets_of,
    make_desk,
    sources_of,
    wait_for,
)
from .workbench import running_workbench, unspaced

DRAFTS = {
    ".vscode/settings.json": "{}",
    "typing.md": STORY,
    "figure.md": WITH_BLOCK,
    "steering.md": WITH_BLOCK,
    "switches.md": STORY,
    "ticks.txt": re.sub("(Señor|Larkfield|boiler)", r"<b>\1</b>", STORY.removeprefix("# ")),
    "brief.md": BRIEF,
    "page.html": "".join(f"<p>{paragraph}</p>\n" for paragraph in STORY.split("\n\n")[1:]),
}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return make_desk(tmp_path_factory.mktemp("vscode") / "city desk", DRAFTS)


@pytest.fixture(scope="module")
def session(desk):
    with running_workbench(desk, desk.parent / "home") as workbench:
        yield workbench


@pytest.fixture
def editor(session, tmp_path):
    """The tests share one VS Code, since it is slow to start, but no draft."""
    yield session
    session.page.screenshot(path=tmp_path / "last-seen.png")
    session.run("Notifications: Clear All Notifications")


def test_open_type_save_insert_and_undo(editor, desk):
    draft = editor.open(desk / "typing.md")
    wait_for(editor.tinted, unspaced(*sources_of(draft)))
    expect(editor.lens("Likely highlight")).to_be_visible()
    expect(editor.status).to_contain_text("3 likely highlights")

    editor.go_to(STORY, "A fire")
    editor.type(f"{NEW_LEAD}\n\n")
    editor.save()
    typed = draft.read_bytes()
    assert NEW_LEAD in sources_of(draft)
    wait_for(editor.tinted, unspaced(*sources_of(draft)))
    suggested = [bullet.text for bullet in analysis_of(draft).suggestion.bullets]

    for insert in (
        lambda: editor.answer("Insert"),
        editor.lens("Insert").click,
        lambda: editor.press("Control+Alt+H"),
    ):
        editor.insist(insert, editor.showing("Story highlights"))
        editor.save()
        assert bullets_of(draft) == suggested

        editor.undo()
        editor.save()
        assert draft.read_bytes() == typed


def test_a_changed_figure_is_found_and_fixed(editor, desk):
    draft = editor.open(desk / "figure.md")
    editor.go_to(WITH_BLOCK, "2 workers on Monday night. Fire")
    editor.press("Delete")
    editor.type("5")
    expect(editor.status).to_contain_text("1 to check")
    expect(editor.warnings).to_have_count(1)

    editor.go_to(WITH_BLOCK, "12 workers")
    editor.code_action("Change to “15”")
    expect(editor.warnings).to_have_count(0)
    editor.save()
    assert draft.read_bytes().decode() == WITH_BLOCK.replace("12", "15")


def test_hover_steering_and_topics(editor, desk):
    draft = editor.open(desk / "steering.md")
    expect(editor.lens("Desk:")).to_be_visible()

    editor.go_to(WITH_BLOCK, "12 workers")
    editor.press("F12")
    wait_for(editor.cursor_line, 7)
    hover = editor.page.locator(".monaco-hover", has_text="As a highlight")
    editor.insist(lambda: editor.run("Show or Focus Hover"), hover)
    editor.press("Escape")

    editor.go_to(WITH_BLOCK, "Rail services")
    editor.code_action("Add as highlight")
    expect(editor.text).to_contain_text("- Rail services")

    editor.run("nutgraf: Show Desk and Tags")
    editor.answer("Write to front matter")
    expect(editor.text).to_contain_text("section:")
    editor.run("nutgraf: Replace Highlights")
    expect(editor.text).not_to_contain_text(BULLET)
    editor.save()
    assert bullets_of(draft) == [bullet.text for bullet in analysis_of(draft).suggestion.bullets]


def test_the_side_view_shows_text_as_text_and_inserts_what_is_ticked(editor, desk):
    draft = editor.open(desk / "ticks.txt")
    analysis = analysis_of(draft)
    bullets = analysis.suggestion.bullets
    texts = [bullet.text for bullet in bullets]
    assert any("<b>" in text for text in texts)
    expect(editor.status).to_contain_text("likely highlights")
    editor.status.click()
    expect(editor.side_view.locator(".text")).to_have_text(texts)
    expect(editor.side_view.locator(".topic").first).to_contain_text(analysis.topics.desk.name)

    editor.side_view.locator(".bullet").last.click()
    wait_for(editor.cursor_line, DRAFTS[draft.name].count("\n", 0, bullets[-1].sentence.start) + 1)

    editor.side_view.get_by_role("checkbox").nth(1).uncheck()
    del texts[1]
    insert = editor.side_view.get_by_role("button", name=f"Insert {len(texts)} highlight")
    expect(insert).to_be_enabled()
    editor.run("nutgraf: Copy Highlights")
    copied = "".join(f"- {text}\n" for text in texts)
    wait_for(lambda: editor.page.evaluate("navigator.clipboard.readText()"), copied)
    insert.click()
    expect(editor.side_view.locator("input:disabled")).to_have_count(len(texts))
    editor.save()
    assert bullets_of(draft) == texts

    brief = editor.open(desk / "brief.md")
    editor.run("nutgraf: Focus on Highlights View")
    expect(editor.side_view.locator(".message")).to_have_text(analysis_of(brief).suggestion.notice)


def test_moving_switching_and_restarting(editor, desk):
    tinted = unspaced(*sources_of(editor.open(desk / "switches.md")))

    def shown():
        marks = editor.page.locator(".squiggly-hint, .squiggly-info").count()
        return editor.tinted(), editor.lens("Likely").is_visible(), marks > 0

    wait_for(shown, (tinted, True, True))
    editor.run("nutgraf: Go to Next Source")
    wait_for(editor.cursor_line, 3)
    editor.run("nutgraf: Go to Previous Source")
    wait_for(editor.cursor_line, 5)

    for command, expected in [
        ("Toggle for This Draft", ("", False, False)),
        ("Toggle Quiet View (Tints Only)", (tinted, False, False)),
    ]:
        editor.run(f"nutgraf: {command}")
        wait_for(shown, expected)
        editor.run(f"nutgraf: {command}")
        wait_for(shown, (tinted, True, True))

    (desk / ".vscode/settings.json").write_text('{"nutgraf.tints": false}')
    wait_for(shown, ("", True, True))
    (desk / ".vscode/settings.json").write_text("{}")
    wait_for(shown, (tinted, True, True))

    # Only a new server forgets that the draft was switched off.
    editor.run("nutgraf: Toggle for This Draft")
    expect(editor.status).to_contain_text("off")
    editor.run("nutgraf: Restart Server")
    wait_for(shown, (tinted, True, True))


def test_html_and_the_untitled_sample(editor, desk):
    page = editor.open(desk / "page.html")
    wait_for(editor.tinted, unspaced(*sources_of(page)))

    editor.run("nutgraf: Open the Sample Story")
    expect(editor.text).to_contain_text("Harbor Bridge")
    editor.insist(editor.lens("Insert").click, editor.showing("<!-- highlights -->"))
