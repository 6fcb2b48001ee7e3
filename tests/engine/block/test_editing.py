import pytest

from nutgraf.block import editing
from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft
from nutgraf.errors import DraftError
from nutgraf.settings import Settings
from nutgraf.spans import Span, apply_edits

BODY = "The bridge closed on Monday."
DEFAULTS = Settings()
MARKED = "<!-- highlights -->\n\n**Story highlights**\n\n- One\n- Two\n\n<!-- /highlights -->"


def edited(text, format, edit, *arguments, settings=DEFAULTS):
    draft = read_draft(text, format=format, settings=settings)
    return apply_edits(text, edit(draft, *arguments, settings))


def first_bullet(text, format):
    return read_draft(text, format=format).block.bullets[0]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("format", "before", "after"),
    [
        (
            Format.MARKDOWN,
            f"---\na: b\n---\n# Shut\n\nBy Ada Voss\n\n{BODY}\n",
            f"---\na: b\n---\n# Shut\n\n{MARKED}\n\nBy Ada Voss\n\n{BODY}\n",
        ),
        (Format.MARKDOWN, f"\ufeff{BODY}\n", f"\ufeff{MARKED}\n\n{BODY}\n"),
        (Format.MARKDOWN, f"Shut\n====\n{BODY}", f"Shut\n====\n\n{MARKED}\n\n{BODY}"),
        (
            Format.MDX,
            f"# Shut\n{BODY}",
            f"# Shut\n\n{MARKED.replace('<!--', '{/*').replace('-->', '*/}')}\n\n{BODY}",
        ),
        (
            Format.PLAIN,
            f"Bridge Is Shut\nBy Ada Voss\n{BODY}",
            f"Bridge Is Shut\n\nStory highlights\n- One\n- Two\n\nBy Ada Voss\n{BODY}",
        ),
        (
            Format.HTML,
            f"<body>\n <h1>Shut</h1>\n <p>{BODY}</p>",
            "<body>\n <h1>Shut</h1>\n <!-- highlights -->\n"
            " <p><strong>Story highlights</strong></p>\n <ul>\n   <li>One</li>\n   <li>Two</li>\n"
            f" </ul>\n <!-- /highlights -->\n <p>{BODY}</p>",
        ),
    ],
)
def test_a_new_block(format, before, after, newline):
    before, after = before.replace("\n", newline), after.replace("\n", newline)
    assert edited(before, format, editing.append_bullets, ["One", "Two"]) == after
    draft = read_draft(after, format=format)
    assert [sentence.text for sentence in draft.sentences] == [BODY]
    assert editing.append_bullets(draft, ["One", "Two"], DEFAULTS) == ()
    assert editing.replace_bullets(draft, ["One", "Two"], DEFAULTS) == ()


@pytest.mark.parametrize(
    ("format", "block", "longer"),
    [
        (Format.MARKDOWN, "## Key points\n\n* *One*", "## Key points\n\n* *One*\n* Two"),
        (Format.MARKDOWN, "KEY POINTS:\n1. One", "KEY POINTS:\n1. One\n2. Two"),
        (Format.MARKDOWN, "> Key points\n> - One", "> Key points\n> - One\n> - Two"),
        (Format.MARKDOWN, "Key points\n• One", "Key points\n• One\n• Two"),
        (Format.PLAIN, "Key points\n  • One", "Key points\n  • One\n  • Two"),
        (Format.PLAIN, "Story highlights", "Story highlights\n- Two"),
        (
            Format.MARKDOWN,
            "<!-- highlights -->\n<!-- /highlights -->",
            "<!-- highlights -->\n\n- Two\n\n<!-- /highlights -->",
        ),
        (
            Format.HTML,
            "<aside><h3>Key points</h3><ul><li><p>One</p></li></ul></aside>",
            "<aside><h3>Key points</h3><ul><li><p>One</p></li>\n<li>Two</li></ul></aside>",
        ),
        (
            Format.HTML,
            "<p>Key points</p><p>· One</p>",
            "<p>Key points</p><p>· One</p>\n<p>• Two</p>",
        ),
    ],
)
def test_a_block_is_filled_up_in_its_own_style(format, block, longer):
    settings = Settings(heading="In brief")
    result = edited(
        f"{block}\n\n{BODY}", format, editing.append_bullets, ["Two"], settings=settings
    )
    assert result == f"{longer}\n\n{BODY}"


@pytest.mark.parametrize(
    ("format", "rest"),
    [
        (Format.PLAIN, f"\n{BODY}"),
        (Format.PLAIN, f"\n\n- {BODY}"),
        (Format.MARKDOWN, f"\n{BODY}"),
        (Format.MARKDOWN, f"\n\n1. {BODY}"),
        (Format.MARKDOWN, f"\n\n    {BODY}"),
    ],
)
def test_replace_stops_at_the_end_of_a_typed_list(format, rest):
    result = edited(f"Key points\n- One\n- Two{rest}", format, editing.replace_bullets, ["New"])
    assert result == f"Key points\n- New{rest}"


@pytest.mark.parametrize("text", ["***", "___", "## Key points", f"```\n{MARKED}\n```"])
def test_what_is_not_a_block(text):
    assert read_draft(f"{text}\n\n{BODY}", format=Format.MARKDOWN).block is None


def test_a_block_survives_a_change_of_heading():
    text = edited(
        BODY, Format.MARKDOWN, editing.append_bullets, ["A"], settings=Settings(heading="Gist")
    )
    assert "**Gist**" in text
    assert edited(text, Format.MARKDOWN, editing.replace_bullets, ["B"]) == text.replace(
        "- A", "- B"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"<!-- highlights -->\n- One\n\n{BODY}", "no closing marker"),
        (f"- One\n<!-- /highlights -->\n\n{BODY}", "no opening marker"),
        (f"<!-- /highlights -->\n\n{BODY}\n\n<!-- highlights -->", "wrong way round"),
        (f"{MARKED}\n\n{BODY}\n\n{MARKED}", "doubled"),
        (f"<!-- highlights -->\n- One\n\n{BODY}\n\n<!-- /highlights -->", "not a bullet"),
    ],
)
def test_broken_markers_stop_edits_and_hide_no_body_text(text, cause):
    draft = read_draft(text, format=Format.MARKDOWN)
    assert BODY in [sentence.text for sentence in draft.sentences]
    with pytest.raises(DraftError, match=cause):
        editing.replace_bullets(draft, ["New"], DEFAULTS)


@pytest.mark.parametrize(
    ("format", "line"),
    [
        (Format.MARKDOWN, "- One <!-- nutgraf: checked 0b -->\n"),
        (Format.MDX, "- One {/* nutgraf: checked 0b */}\n"),
        (Format.HTML, "<li>One <!-- nutgraf: checked 0b --></li>"),
        (Format.PLAIN, "- One [nutgraf: checked 0b]\n"),
    ],
)
def test_a_waiver_is_stored_renewed_and_dropped(format, line):
    text = edited(BODY, format, editing.append_bullets, ["One", "Two"])
    for fingerprint in ("0a", "0b"):
        text = edited(text, format, editing.waive_bullet, first_bullet(text, format), fingerprint)
    assert line in text
    bullet = first_bullet(text, format)
    assert (bullet.text, bullet.waiver) == ("One", "0b")
    assert "checked" not in edited(text, format, editing.rewrite_bullet, bullet, "New")


@pytest.mark.parametrize(
    ("words", "new", "line"),
    [("12", "15*", "**15\\*** hurt"), ("12** hurt", "Nobody hurt", "Nobody hurt")],
)
def test_rewriting_words_keeps_the_markup_that_it_can(words, new, line):
    text = f"Key points\n- **12** hurt\n\n{BODY}"
    span = Span(text.index(words), text.index(words) + len(words))
    result = edited(text, Format.MARKDOWN, editing.rewrite_words, span, new)
    assert result == f"Key points\n- {line}\n\n{BODY}"


def test_body_text_cannot_be_rewritten():
    text = f"{MARKED}\n\n{BODY}"
    with pytest.raises(DraftError, match="not in a bullet"):
        edited(text, Format.MARKDOWN, editing.rewrite_words, Span(len(text) - 7, len(text)), "a")


def test_plain_text_refuses_a_bullet_that_would_read_as_a_direction():
    with pytest.raises(DraftError, match="cannot edit safely"):
        edited(BODY, Format.PLAIN, editing.append_bullets, ["One [nutgraf: off]"])


@pytest.mark.parametrize(
    ("format", "middle", "withheld"),
    [
        (Format.PLAIN, "It is two.", "[nutgraf: off]\nIt is two.\n[nutgraf: on]"),
        (Format.MDX, "It is two.", "{/* nutgraf: off */}\nIt is two.\n{/* nutgraf: on */}"),
        (
            Format.MARKDOWN,
            "> - It is two.",
            "> - <!-- nutgraf: off -->\n>   It is two.\n>   <!-- nutgraf: on -->",
        ),
        (
            Format.HTML,
            "<p>It is two.</p>",
            "<!-- nutgraf: off -->\n<p>It is two.</p>\n<!-- nutgraf: on -->",
        ),
    ],
)
def test_withholding_a_paragraph(format, middle, withheld):
    text = f"It is one.\n\n{middle}\n\nIt is three."
    cursor = Span(text.index("two"), text.index("two"))
    text = apply_edits(text, editing.withhold(read_draft(text, format=format), cursor))
    assert text == f"It is one.\n\n{withheld}\n\nIt is three."
    draft = read_draft(text, format=format)
    assert [sentence.withheld for sentence in draft.sentences] == [False, True, False]
    assert editing.withhold(draft, draft.sentences[1]) == ()
