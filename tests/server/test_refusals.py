import pytest

from .stories import BODY, FRENCH, SENTENCES, STORY

TOO_LONG = BODY * 5000


@pytest.mark.parametrize(
    ("text", "cause"), [(TOO_LONG, "long"), (FRENCH, "English")], ids=["too long", "French"]
)
async def test_a_draft_that_cannot_be_read_gets_one_message_and_no_marks(
    editor, draft, text, cause
):
    buffer = draft()
    await buffer.published()
    for ending in ("", "e"):
        buffer.change(text + ending)
        assert await buffer.published() == await buffer.lenses() == []
    status = await buffer.status()
    assert (status.state, status.marks) == ("error", [])
    (message,) = editor.messages
    assert cause in message
    assert cause in status.message
    assert await buffer.run("insertHighlights") == {"applied": False}
    buffer.change(STORY)
    assert await buffer.marked() == list(SENTENCES[:4])
