import pytest
from lsprotocol import types

from nutgraf import Format

from .harness import MARK, in_clients, in_every_client
from .stories import AWKWARD, BODY, SENTENCES, STORY, TOLL, analysed, sources_of, with_block


async def test_each_source_is_marked_with_its_rank_and_score(draft):
    buffer = draft()
    marks = await buffer.published()
    assert [buffer.within(mark.range) for mark in marks] == list(SENTENCES[:4])
    assert {(mark.source, mark.code) for mark in marks} == {("nutgraf", MARK)}
    assert marks[1].message == "Likely highlight (50%), 2 of 4"
    assert marks[1].data == {"score": 0.5, "rank": 2}


@in_every_client
async def test_ranges_are_exact_among_emoji_crlf_and_line_separators(draft):
    marked = await draft(AWKWARD).marked()
    assert marked == sources_of(AWKWARD)
    assert "\u2028" in marked[0]
    assert "😢" in marked[1]


async def test_with_no_debounce_each_first_publication_is_what_the_engine_gives(editor, draft):
    editor.configure(model="default")
    buffer = draft("")
    for length in range(0, len(STORY), 97):
        buffer.change(STORY[:length])
        assert await buffer.marked() == sources_of(buffer.text, model="default")


@in_clients("utf-8")
async def test_a_partial_change_is_not_taken_for_the_whole_draft(draft):
    buffer = draft(AWKWARD)
    change = types.TextDocumentContentChangePartial(buffer.around("at dawn"), "at noon")
    buffer.text = AWKWARD.replace("at dawn", "at noon")
    buffer.send(change)
    assert await buffer.marked() == sources_of(buffer.text)


async def test_the_block_is_never_marked(draft):
    assert await draft(with_block(TOLL)).marked() == list(SENTENCES[:4])


async def test_marks_go_on_close_and_return_on_reopening(draft):
    buffer = draft()
    await buffer.marked()
    buffer.close()
    await buffer.published(lambda diagnostics: not diagnostics)
    assert await draft().marked() == list(SENTENCES[:4])


@pytest.mark.parametrize(
    ("name", "language", "format"),
    [
        ("flood.html", "plaintext", Format.HTML),
        ("flood", "html", Format.HTML),
        ("flood.txt", "text", Format.PLAIN),
    ],
)
async def test_the_format_follows_the_suffix_and_then_the_language(draft, name, language, format):
    text = "".join(f"<p>{sentence}</p>\n" for sentence in SENTENCES)
    assert await draft(text, name, language).marked() == sources_of(text, format)


@pytest.mark.parametrize(
    "uri", ["untitled:Untitled-1", "file://", "file:///c%3A/My%20Drafts/flood%20%231.md"]
)
async def test_untitled_buffers_and_windows_paths_work(editor, uri):
    buffer = editor.open(uri, BODY)
    assert await buffer.marked() == list(SENTENCES[:4])
    assert await buffer.run("insertHighlights") == {"applied": True}


async def test_a_plugin_gets_marks_for_its_tints_even_with_diagnostics_off(editor, draft):
    editor.configure(diagnostics=False)
    buffer = draft()
    status = await buffer.status()
    assert await buffer.published() == []
    assert (status.state, status.tints, status.hasBlock) == ("ready", True, False)
    assert [(buffer.within(mark.range), mark.rank) for mark in status.marks] == [
        (source.sentence.text, source.rank) for source in analysed(STORY).sources
    ]


@pytest.mark.parametrize(
    ("tints", "severity"),
    [(True, types.DiagnosticSeverity.Hint), (False, types.DiagnosticSeverity.Information)],
)
async def test_a_mark_never_looks_like_an_error(editor, draft, tints, severity):
    editor.configure(tints=tints)
    assert {mark.severity for mark in await draft().published()} == {severity}


@in_clients("bare")
async def test_other_clients_get_no_custom_messages_and_no_pulled_diagnostics(editor, draft):
    buffer = draft()
    await buffer.published()
    await editor.catch_up()
    assert buffer.statuses == editor.registrations == []
    assert editor.offers.diagnostic_provider is None
