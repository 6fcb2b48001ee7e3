"""With the lead baseline, a new first sentence takes the mark from the fourth."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from nutgraf.spans import Span
from nutgraf_ls.features.steady import Change

from .stories import BODY, HEADLINE, SENTENCES, sources_of

NEVER_RESTS = 10_000
OPENING = "Divers searched the river for survivors all day"


async def type_a_new_opening(buffer):
    await buffer.published()
    typed = ""
    for word in OPENING.split():
        typed = f"{typed} {word}".strip()
        buffer.change(f"{HEADLINE}{typed}\n\n{BODY}")
        assert await buffer.marked() == list(SENTENCES[:4])
    assert sources_of(buffer.text) != list(SENTENCES[:4])


async def test_marks_hold_until_the_sentence_ends(editor, draft):
    editor.configure(debounceMs=NEVER_RESTS)
    buffer = draft()
    await type_a_new_opening(buffer)
    buffer.revise(OPENING, f"{OPENING}.")
    assert await buffer.marked() == [f"{OPENING}.", *SENTENCES[:3]]


async def test_saving_brings_them_to_rest(editor, draft):
    editor.configure(debounceMs=NEVER_RESTS, onSave="off")
    buffer = draft()
    await type_a_new_opening(buffer)
    buffer.save()
    await buffer.marked(lambda texts: texts == sources_of(buffer.text))


async def test_at_rest_they_are_what_the_engine_gives_and_lenses_are_refreshed(editor, draft):
    editor.configure(debounceMs=50)
    buffer = draft()
    await buffer.published()
    buffer.change(f"{HEADLINE}Divers searched the river\n\n{BODY}")
    assert await buffer.marked() == list(SENTENCES[:4])
    await buffer.marked(lambda texts: texts == sources_of(buffer.text) != list(SENTENCES[:4]))
    await editor.until(lambda: editor.refreshes)


async def test_a_held_mark_follows_its_sentence_as_it_grows(editor, draft):
    editor.configure(debounceMs=NEVER_RESTS)
    buffer = draft()
    await buffer.published()
    buffer.revise("Rescue crews", "Weary rescue crews")
    assert (await buffer.marked())[1] == SENTENCES[1].replace("Rescue", "Weary rescue")


async def test_a_cut_is_no_keystroke(editor, draft):
    editor.configure(debounceMs=NEVER_RESTS)
    buffer = draft()
    await buffer.published()
    buffer.revise(f"{SENTENCES[1]}\n\n", "")
    assert await buffer.marked() == sources_of(buffer.text)


async def test_a_sentence_that_gains_a_placeholder_loses_its_mark_at_once(editor, draft):
    editor.configure(debounceMs=NEVER_RESTS)
    buffer = draft()
    await buffer.published()
    buffer.revise("300", "TK")
    marked = await buffer.marked()
    assert marked == sources_of(buffer.text)
    assert not any("TK" in text for text in marked)


async def test_no_run_of_edits_leaves_a_trace_on_the_marks_at_rest(editor, draft):
    editor.configure(model="default", debounceMs=1)
    buffer, random = draft(), Random(0)
    for _ in range(8):
        for _ in range(5):
            start = random.randrange(len(buffer.text))
            typed = random.choice(["", " and", ". ", "\n\n", "“", "😀", " TK", "*"])
            buffer.change(buffer.text[:start] + typed + buffer.text[start + random.randrange(9) :])
            await buffer.published()
        await buffer.marked(lambda texts: texts == sources_of(buffer.text, model="default"))
    assert editor.messages == []


@given(st.text("ab ", max_size=12), st.text("ab ", max_size=12))
def test_a_change_moves_the_text_around_it_intact(old, new):
    change = Change.between(old, new)
    assert old[: change.start] + new[change.start : change.new_end] + old[change.old_end :] == new
    for span in (Span(0, change.start), Span(change.old_end, len(old))):
        if span.start < span.end:
            moved = change.moved(span)
            assert new[moved.start : moved.end] == old[span.start : span.end]
