"""What holds for any text at all."""

from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from nutgraf.draft import layout
from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft

FRAGMENTS = [
    *["\n", "\n\n", "\n\n", "\r\n", "\r", " ", "    ", "\t", "\u2028", "\x00", "\xad", "e\u0301"],
    *["It shut on Monday.", "Big News Today", "By Ada Voss", "DOVER (AP) — ", "9:15 a.m.", "😀"],
    *["Key points", "- ", "1. ", "• ", "> ", "# ", "---", "```", "`", "*", "~~", "\\", "|", '"'],
    *["[", "]", "](a)", "![", "<", "&amp;", "<!--", "-->", "<!-- highlights -->", "{{< a >}}"],
    *["<p>", "</p>", "<li>", "<br>", "<h1>", "<script>", "</script>", "<nav>", "<![", "{/*", "*/}"],
]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)


@pytest.mark.parametrize("format", Format)
@given(text=texts)
def test_prose_is_clean_in_order_and_true_to_its_source(format, text):
    draft = read_draft(text, format=format)
    for run in (draft.paragraphs, draft.sentences, draft.block.bullets if draft.block else ()):
        assert all(one.end <= other.start for one, other in pairwise(run))
        for prose in run:
            assert prose.text == " ".join(prose.text.split()) != ""
            for place, character in enumerate(prose.text):
                span = prose.locate(place, place + 1)
                assert prose.start <= span.start < span.end <= prose.end <= len(text)
                if character.isascii() and character.isalnum():
                    assert text[span.start : span.end] == character


@pytest.mark.parametrize("format", Format)
@given(text=texts, edits=st.lists(st.tuples(st.integers(0, 99), st.sampled_from(FRAGMENTS))))
def test_a_cached_reading_equals_a_fresh_one(format, text, edits):
    for place, fragment in edits[:4]:
        read_draft(text, format=format)
        text = text[:place] + fragment + text[place + 1 :]
    cached = read_draft(text, format=format)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layout, "_LONGEST_CACHED", -1)
        assert read_draft(text, format=format) == cached


@pytest.mark.parametrize("format", [Format.MARKDOWN, Format.HTML])
@given(text=texts)
@example(text="<!--\n\nIt shut.<p>a\n\nb-->\n\n```\n\nIt shut.\n\n```\n\nIt shut.")
def test_reading_in_chunks_gives_the_words_of_reading_whole(format, text):
    def whole(text, cuts, read):
        return layout.read_in_chunks(text, [cuts[0], cuts[-1]], read)

    def words():
        return [(each.start, each.text) for each in read_draft(text, format=format).paragraphs]

    in_chunks = words()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("nutgraf.draft.markdown.read_in_chunks", whole)
        patch.setattr("nutgraf.draft.html_tags.read_in_chunks", whole)
        assert words() == in_chunks


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("unit", ["<div>", "<b>", "> ", "- ", "(", "*a ", "{{", "\u0301"])
def test_deep_nesting_does_not_hide_the_story(format, unit):
    draft = read_draft("<p>It shut on Monday.</p>\n\n" + unit * 2000, format=format)
    assert "It shut on Monday." in draft.sentences[0].text
