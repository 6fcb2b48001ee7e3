import pytest

from .stories import BRIDGE, HEADLINE, SENTENCES, STORY, bullets_in, suggested, with_block


async def titles(buffer):
    return [lens.command.title for lens in await buffer.lenses()]


async def test_the_top_lens_inserts_the_block_and_then_goes(draft):
    buffer = draft()
    top = (await buffer.lenses())[0]
    assert top.range.start.line == 0
    assert top.command.title == f"Insert {len(suggested(STORY))} highlights"
    await buffer.choose(top)
    assert bullets_in(buffer.text) == suggested(STORY)
    assert not any(title.startswith(("Insert", "Add", "Replace")) for title in await titles(buffer))


async def test_a_block_that_is_short_can_be_filled_up_or_replaced(draft):
    buffer = draft(with_block(BRIDGE))
    fill, replace = (await buffer.lenses())[:2]
    assert fill.command.title == f"Add {len(suggested(STORY)) - 1} highlights to the block"
    assert replace.command.title == "Replace the highlights"
    assert fill.range.start == replace.range.start == buffer.at("<!-- highlights")


async def test_each_source_has_a_lens_that_adds_it(draft):
    buffer = draft()
    lenses = (await buffer.lenses())[-4:]
    assert [buffer.within(lens.range) for lens in lenses] == list(SENTENCES[:4])
    assert lenses[1].command.title == "Likely highlight (50%) · add"
    await buffer.choose(lenses[1])
    (bullet,) = bullets_in(buffer.text)
    assert "300 residents" in bullet
    assert (await titles(buffer))[-3] == "Likely highlight (50%) · in the block"


async def test_a_lens_in_mid_paragraph_starts_at_the_margin_and_names_its_sentence(draft):
    lenses = await draft(HEADLINE + " ".join(SENTENCES)).lenses()
    assert {lens.range.start.character for lens in lenses} == {0}
    assert lenses[-3].command.title == "Likely highlight (50%) “Rescue crews moved…” · add"


@pytest.mark.parametrize("text", ["", HEADLINE, f"{HEADLINE}{SENTENCES[0]}\n"])
async def test_an_empty_or_two_line_draft_is_offered_no_block_and_no_topics(draft, text):
    assert all(title.startswith("Likely highlight") for title in await titles(draft(text)))


async def test_where_no_bullets_can_be_made_the_lens_says_why(editor, draft):
    buffer = draft(f"---\ntype: opinion\n---\n\n{STORY}")
    notice = (await buffer.suggestion()).notice
    assert notice in await titles(buffer)
    await buffer.run("insertHighlights")
    assert editor.messages == [f"nutgraf: {notice}"]


async def test_lenses_can_be_switched_off(editor, draft):
    buffer = draft()
    editor.configure(lenses=False)
    await editor.until(lambda: editor.refreshes)
    assert await buffer.lenses() == []
