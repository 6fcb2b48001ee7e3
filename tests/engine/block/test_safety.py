"""No edit loses or alters the writer's text, whatever the draft or the bullet holds."""

import html
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from nutgraf.block import editing
from nutgraf.block.syntax import one_line
from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft
from nutgraf.errors import DraftError
from nutgraf.settings import Settings
from nutgraf.spans import apply_edits

BODY = "The bridge closed on Monday.\n"
DEFAULTS = Settings()
IN_FIELD = Settings(highlights_key="points")
SIGNS = [*"\\`*_[]()<>{}#+-=|~&!:'\"%. a1\n•", "&amp;", "<!--", "-->", "{{<", "---", "\u2028"]
bullets = st.lists(st.sampled_from(SIGNS), min_size=1).map("".join).filter(one_line)
LINES = [
    *["<!-- highlights -->", "<!-- /highlights -->", "{/* highlights */}", "{/* /highlights */}"],
    *["Story highlights", "- Bullet", "- Bullet", "<li>Bullet</li>", "<ul>", "</ul>", "", ""],
    *["Keep this sentence as it is.", "<p>Keep this sentence as it is.</p>", "# Headline"],
]


def appended(text, format, texts, settings=DEFAULTS):
    draft = read_draft(text, format=format, settings=settings)
    return apply_edits(text, editing.append_bullets(draft, texts, settings))


@pytest.mark.parametrize("format", [Format.MARKDOWN, Format.MDX, Format.HTML])
@given(bullet=bullets)
def test_a_bullet_reads_back_as_written(format, bullet):
    draft = read_draft(appended(BODY, format, [bullet]), format=format)
    assert [each.text for each in draft.block.bullets] == [one_line(bullet)]


@pytest.mark.parametrize("fence", ["---", "+++"])
@given(bullet=bullets | st.text(max_size=6).filter(one_line))
def test_a_bullet_in_front_matter_parses_as_written(fence, bullet):
    text = appended(f"{fence}\n{fence}\n{BODY}", Format.MARKDOWN, [bullet], IN_FIELD)
    assert read_draft(text).front_matter == {"points": [one_line(bullet)]}


@given(bullet=bullets)
def test_a_bullet_renders_as_text(bullet):
    page = MarkdownIt().enable("strikethrough").render(appended(BODY, Format.MARKDOWN, [bullet]))
    assert f"<li>{html.escape(one_line(bullet))}</li>".replace("&#x27;", "'") in page


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("edit", [editing.append_bullets, editing.replace_bullets])
@given(lines=st.lists(st.sampled_from(LINES), max_size=12))
def test_no_edit_reaches_outside_the_block_and_a_second_changes_nothing(format, edit, lines):
    text = "\n".join(lines)
    draft = read_draft(text, format=format)
    try:
        (change,) = edit(draft, ["New"], DEFAULTS)
    except DraftError:
        return
    if draft.block:
        assert draft.block.start <= change.start <= change.end <= draft.block.end
    else:
        assert change.start == change.end
    after = apply_edits(text, [change])
    assert after.count("Keep this sentence as it is.") == text.count("Keep this sentence as it is.")
    assert edit(read_draft(after, format=format), ["New"], DEFAULTS) == ()


@pytest.mark.skipif(not shutil.which("hugo"), reason="needs Hugo")
def test_hugo_shows_the_bullets_and_not_the_markers(tmp_path):
    awkward = "Fares rise <b>5%</b> & *stay* {{< up >}}"
    pages = {
        "body": appended(f"---\ntitle: A\n---\n{BODY}", Format.MARKDOWN, [awkward]),
        "yaml": appended(f"---\ntitle: A\n---\n{BODY}", Format.MARKDOWN, [awkward], IN_FIELD),
        "toml": appended(f"+++\ntitle = 'A'\n+++\n{BODY}", Format.MARKDOWN, [awkward], IN_FIELD),
    }
    files = {
        "config.toml": 'baseURL = "/"',
        "layouts/_default/single.html": "{{ range .Params.points }}<li>{{ . }}</li>{{ end }}"
        "{{ .Content }}",
    }
    for name, text in pages.items():
        draft = read_draft(text, format=Format.MARKDOWN, settings=IN_FIELD)
        waiver = editing.waive_bullet(draft, draft.block.bullets[0], "0a", IN_FIELD)
        files[f"content/{name}.md"] = apply_edits(text, waiver)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    subprocess.run(["hugo", "--quiet"], cwd=tmp_path, check=True)
    for name in pages:
        page = (tmp_path / "public" / name / "index.html").read_text(encoding="utf-8")
        assert f"<li>{html.escape(awkward)}" in page
        assert BODY.strip() in page
        assert not any(word in page for word in ("highlights --", "nutgraf", "&lt;!--"))
