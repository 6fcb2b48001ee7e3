import pytest
from pygls.exceptions import JsonRpcInvalidParams

from .stories import STORY, analysed, suggested, with_block


async def test_the_side_view_gets_bullets_scores_sources_and_topics(draft):
    buffer, analysis = draft(), analysed(STORY)
    suggestion = await buffer.suggestion()
    assert (suggestion.version, suggestion.block) == (1, [])
    assert suggestion.desk == analysis.topics.desk.name
    assert [(each.text, each.score, buffer.within(each.range)) for each in suggestion.bullets] == [
        (each.text, pytest.approx(each.score, abs=1e-4), each.sentence.text)
        for each in analysis.suggestion.bullets
    ]


async def test_it_is_told_which_bullets_the_block_has(draft):
    first, *others = suggested(STORY)
    suggestion = await draft(with_block(first)).suggestion()
    assert suggestion.block == [first]
    assert [each.inBlock for each in suggestion.bullets] == [True] + [False] * len(others)


async def test_a_request_without_a_document_is_refused(editor):
    with pytest.raises(JsonRpcInvalidParams):
        await editor.client.protocol.send_request_async("nutgraf/suggestion", {"uri": "untitled:1"})
