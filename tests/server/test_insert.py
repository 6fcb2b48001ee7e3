import asyncio
import re

import pytest
from pygls.exceptions import JsonRpcInvalidParams

from nutgraf import Format

from .harness import in_clients, in_every_client
from .stories import AWKWARD, BODY, BRIDGE, SENTENCES, STORY, bullets_in, suggested, with_block

BLOCK = re.compile(r"<!-- highlights -->.*<!-- /highlights -->\s*", re.DOTALL)
APPLIED, NOT_APPLIED = {"applied": True}, {"applied": False}


@in_every_client
async def test_insert_is_one_edit_that_keeps_line_ends_and_all_else(editor, draft):
    buffer = draft(AWKWARD)
    assert await buffer.run("insertHighlights") == APPLIED
    assert len(editor.edits) == 1
    assert bullets_in(buffer.text) == suggested(AWKWARD) != []
    assert BLOCK.sub("", buffer.text) == AWKWARD
    assert "\n" not in buffer.text.replace("\r\n", "")


async def test_a_second_insert_changes_nothing_and_says_so(editor, draft):
    buffer = draft()
    await buffer.run("insertHighlights")
    assert await buffer.run("insertHighlights") == NOT_APPLIED
    assert len(editor.edits) == 1
    assert editor.messages[-1] == "nutgraf: The highlights are up to date."


async def test_insert_keeps_the_writers_bullets_and_replace_discards_them(draft):
    buffer = draft(with_block("Barley growers face ruin"))
    await buffer.run("insertHighlights")
    assert bullets_in(buffer.text)[0] == "Barley growers face ruin"
    assert len(bullets_in(buffer.text)) == len(suggested(STORY))
    assert await buffer.run("replaceHighlights") == APPLIED
    assert bullets_in(buffer.text) == suggested(STORY)


async def test_chosen_bullets_are_added_once_each(draft):
    buffer = draft(with_block(BRIDGE))
    await buffer.run("insertHighlights", [BRIDGE, "Trains\nstop", "Trains stop", " "])
    assert bullets_in(buffer.text) == [BRIDGE, "Trains stop"]


@pytest.mark.parametrize("command", ["insertHighlights", "replaceHighlights"])
async def test_choosing_no_bullets_changes_nothing(draft, command):
    assert await draft(with_block(BRIDGE)).run(command, []) == NOT_APPLIED


async def test_plain_text_gets_a_plain_block(draft):
    buffer = draft(BODY, "flood.txt", "plaintext")
    await buffer.run("insertHighlights")
    assert buffer.text.startswith("Story highlights\n- ")
    assert buffer.text.endswith(BODY)
    assert bullets_in(buffer.text, Format.PLAIN)


@pytest.mark.parametrize("text", ["", f"# Flood\n\n{SENTENCES[0]}\n"])
async def test_an_empty_or_two_line_draft_gets_a_reason_instead(editor, draft, text):
    assert await draft(text).run("insertHighlights") == NOT_APPLIED
    assert editor.edits == []
    assert len(editor.messages) == 1


async def test_an_edit_that_typing_overtakes_in_the_editor_is_refused(editor, draft):
    buffer = draft()
    editor.before_edit = lambda: buffer.change(f"Update\n\n{STORY}")
    assert await buffer.run("insertHighlights") == NOT_APPLIED
    assert buffer.text == f"Update\n\n{STORY}"
    assert "try again" in editor.messages[-1]


@in_every_client
async def test_a_double_click_inserts_one_block(draft):
    buffer = draft()
    replies = await asyncio.gather(buffer.run("insertHighlights"), buffer.run("insertHighlights"))
    assert replies == [APPLIED, NOT_APPLIED]
    assert buffer.text.count("<!-- highlights -->") == 1


@in_clients("bare")
async def test_a_command_for_an_earlier_version_changes_nothing(editor, draft):
    buffer = draft()
    add = (await buffer.actions(SENTENCES[6]))["Add as highlight"]
    buffer.change(f"Update\n\n{STORY}")
    assert await buffer.choose(add) == NOT_APPLIED
    assert editor.edits == []


async def test_a_file_that_is_not_open_is_not_read_from_disk(editor, draft, tmp_path):
    (tmp_path / "flood.md").write_text(STORY)
    buffer = draft()
    buffer.close()
    assert await buffer.run("insertHighlights") == NOT_APPLIED
    assert await buffer.lenses() == []
    assert editor.messages == ["nutgraf: That document is not open."]


@pytest.mark.parametrize(
    ("command", "arguments", "named"),
    [
        ("insertHighlights", [{"texts": []}], "texts"),
        ("insertHighlights", [[1]], "texts"),
        ("insertHighlights", [[], "more"], "only"),
        ("addHighlight", [], "range"),
        ("addHighlight", [{"start": {"line": -1, "character": 0}, "end": {}}], "range"),
        ("toggle", ["yes"], "enabled"),
    ],
)
async def test_malformed_arguments_are_named(draft, command, arguments, named):
    with pytest.raises(JsonRpcInvalidParams, match=named):
        await draft().run(command, *arguments)
