import pytest
from lsprotocol import types

from .harness import in_clients
from .stories import BRIDGE, HEADLINE, STORY, bullets_in, suggested, with_block

Reason = types.TextDocumentSaveReason


async def edits_on_save(buffer, reason=Reason.Manual):
    params = types.WillSaveTextDocumentParams(buffer.id, reason)
    return list(await buffer.client.text_document_will_save_wait_until_async(params))


async def offers_so_far(editor, draft):
    """Offers come in order, so any that is due comes before the one for a last, new draft."""
    await editor.catch_up()
    editor.configure(count=1)
    draft(name="last.md").save()
    await editor.until(lambda: editor.questions and "1 highlight " in editor.questions[-1].message)
    return editor.questions[:-1]


async def test_a_draft_gets_one_offer_however_often_it_is_saved_or_reopened(editor, draft):
    buffer = draft()
    for _ in range(3):
        assert await edits_on_save(buffer) == []
        buffer.save()
        buffer.save()
    buffer.close()
    draft().save()
    (offer,) = await offers_so_far(editor, draft)
    assert offer.message == f"nutgraf: {len(suggested(STORY))} highlights suggested."
    assert [action.title for action in offer.actions] == ["Insert"]
    assert editor.edits == []


async def test_the_offers_button_inserts(editor, draft):
    editor.presses_buttons = True
    buffer = draft()
    buffer.save()
    await editor.until(lambda: editor.edits)
    assert bullets_in(buffer.text) == suggested(STORY)


@pytest.mark.parametrize(
    ("text", "on_save"),
    [(HEADLINE, "suggest"), (with_block(BRIDGE), "suggest"), (STORY, "off"), (STORY, "insert")],
    ids=["empty", "has a block", "off", "inserts instead"],
)
async def test_there_is_no_offer_where_none_is_wanted(editor, draft, text, on_save):
    editor.configure(onSave=on_save)
    draft(text).save()
    assert await offers_so_far(editor, draft) == []


async def test_an_early_save_does_not_use_up_the_offer(editor, draft):
    buffer = draft(HEADLINE)
    buffer.save()
    buffer.change(STORY)
    buffer.save()
    assert len(await offers_so_far(editor, draft)) == 1


@in_clients("bare")
@pytest.mark.parametrize("on_save", ["suggest", "insert"])
async def test_a_client_without_buttons_or_save_hooks_gets_a_message(editor, draft, on_save):
    editor.configure(onSave=on_save)
    draft().save()
    (message,) = await editor.until(lambda: editor.messages)
    assert "highlights suggested" in message
    assert editor.questions == editor.edits == []


async def test_opting_in_inserts_on_a_deliberate_save_alone(editor, draft):
    editor.configure(onSave="insert")
    buffer = draft()
    assert await edits_on_save(buffer, Reason.AfterDelay) == []
    assert await edits_on_save(buffer, Reason.FocusOut) == []
    assert bullets_in(buffer.with_edits(await edits_on_save(buffer))) == suggested(STORY)


async def test_saving_never_puts_back_a_bullet_that_the_writer_took_out(editor, draft):
    editor.configure(onSave="insert")
    assert await edits_on_save(draft(with_block(BRIDGE))) == []
