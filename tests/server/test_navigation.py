from lsprotocol import types

from .harness import in_every_client
from .stories import BRIDGE, SENTENCES, TOLL, with_block

BLOCKED = with_block(TOLL, BRIDGE, "Llamas outnumber accountants")


async def definition(buffer, words):
    params = types.DefinitionParams(buffer.id, buffer.at(words))
    places = await buffer.client.text_document_definition_async(params)
    return [(place.uri, buffer.within(place.range)) for place in places or ()]


async def pair(buffer, words):
    params = types.DocumentHighlightParams(buffer.id, buffer.at(words))
    places = await buffer.client.text_document_document_highlight_async(params)
    return [buffer.within(place.range) for place in places or ()]


@in_every_client
async def test_a_bullet_leads_to_its_source(draft):
    buffer = draft(BLOCKED.replace("The water", "😀 Look. The water").replace("- 😀 Look. ", "- "))
    assert await definition(buffer, "Marlow") == [(buffer.uri, SENTENCES[2])]


async def test_the_pair_shows_from_either_end(draft):
    buffer = draft(BLOCKED)
    assert await pair(buffer, "Marlow") == await pair(buffer, "hospital") == [BRIDGE, SENTENCES[2]]


async def test_what_has_no_partner_leads_nowhere(draft):
    buffer = draft(BLOCKED)
    for words in ("Llamas", "barley", "# Flood"):
        assert await definition(buffer, words) == await pair(buffer, words) == []
