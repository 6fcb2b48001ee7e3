from lsprotocol import types

from .harness import in_clients, in_every_client
from .stories import BRIDGE, SENTENCES, STORY, TOLL, bullets_in, with_block

BLOCKED = with_block(TOLL, BRIDGE)


@in_every_client
async def test_any_sentence_can_be_added(draft):
    buffer = draft(BLOCKED)
    await buffer.choose((await buffer.actions("barley"))["Add as highlight"])
    *kept, added = bullets_in(buffer.text)
    assert kept == [TOLL, BRIDGE]
    assert "barley" in added
    assert "Add as highlight" not in await buffer.actions(
        "Farmers north of the town lost most of their barley crop."
    )


async def test_a_selection_can_be_added(draft):
    buffer = draft()
    selection = "Rescue crews moved about 300 residents to a school"
    await buffer.choose((await buffer.actions(selection, selected=True))["Add as highlight"])
    (bullet,) = bullets_in(buffer.text)
    assert selection in bullet


async def test_suggest_another_changes_that_bullet_alone(draft):
    buffer = draft(BLOCKED)
    await buffer.choose((await buffer.actions(BRIDGE))["Suggest another highlight"])
    first, second = bullets_in(buffer.text)
    assert "bridge" not in second
    assert buffer.text == with_block(first, second) == with_block(TOLL, second)


@in_clients("utf-16", "bare")
async def test_a_bullet_can_be_made_longer_and_shorter(draft):
    buffer = draft(BLOCKED)
    whole = SENTENCES[2].removesuffix(".")
    await buffer.choose((await buffer.actions(BRIDGE))[f"Longer (16 words): {whole}"])
    assert buffer.text == with_block(TOLL, whole)
    actions = await buffer.actions(BRIDGE)
    shorter = next(title for title in actions if title.startswith("Shorter"))
    await buffer.choose(actions[shorter])
    assert bullets_in(buffer.text) == [TOLL, shorter.partition(": ")[2]]


async def test_a_passage_can_be_kept_out(draft):
    buffer = draft()
    await buffer.choose((await buffer.actions("residents"))["Keep out of the highlights"])
    assert SENTENCES[1] in buffer.text
    assert SENTENCES[1] not in await buffer.marked()
    assert (await buffer.hover("residents")).startswith("**Kept out")
    assert "Keep out of the highlights" not in await buffer.actions("residents")


async def test_a_command_in_the_wrong_place_says_where_to_go(editor, draft):
    buffer = draft(BLOCKED)
    assert await buffer.run("suggestAnother", buffer.around("barley")) == {"applied": False}
    assert "cursor on a highlight" in editor.messages[-1]


async def test_a_rewrite_cannot_reach_into_the_body(draft):
    buffer = draft(BLOCKED)
    reach = types.Range(buffer.at(BRIDGE), buffer.at("barley"))
    assert await buffer.run("rewriteBullet", reach, "Gone") == {"applied": False}


@in_clients("utf-8")
async def test_every_command_is_a_code_action_for_an_editor_without_lenses(editor, draft):
    buffer = draft(BLOCKED.replace("killed 12", "killed 15", 1))
    actions = [*(await buffer.actions("15")).values(), *(await buffer.actions("barley")).values()]
    reached = {
        each.command.command if each.command else "nutgraf.rewriteBullet" for each in actions
    }
    assert reached == set(editor.offers.execute_command_provider.commands)


async def test_no_bulb_follows_the_cursor_through_the_body(draft):
    automatic = types.CodeActionTriggerKind.Automatic
    assert await draft().actions("barley", trigger_kind=automatic) == {}


async def test_only_the_kinds_asked_for_are_offered(draft):
    actions = await draft(STORY).actions("barley", only=["refactor"])
    assert list(actions) == ["Add as highlight", "Keep out of the highlights"]
