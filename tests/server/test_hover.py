import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from nutgraf_ls.features.markup import Markup

from .harness import in_clients, in_every_client
from .stories import AWKWARD, BRIDGE, HEADLINE, SENTENCES, STORY, analysed, with_block

MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])


def rendered(markdown):
    """The kinds of markup in a hover, and the text that a reader sees."""
    tokens = [each for top in MARKDOWN.parse(markdown) for each in top.children or [top]]
    kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
    return kinds, "".join(token.content for token in tokens)


async def test_a_mark_gives_its_score_reasons_and_bullet(draft):
    hover = await draft().hover("residents")
    assert hover.startswith("**Likely highlight (50%)**, 2 of 4\n\n- It is sentence 2 of the story")
    assert "As a highlight: " in hover


async def test_any_sentence_gives_the_reasons_of_the_model_that_scored_it(editor, draft):
    editor.configure(model="default")
    buffer, analysis = draft(), analysed(STORY, model="default")
    for sentence in analysis.draft.sentences[::5]:
        _, text = rendered(await buffer.hover(sentence.text))
        assert f"{analysis.ranking.scores[sentence.index]:.0%}" in text
        assert all(reason in text for reason in analysis.ranking.reasons(sentence))


async def test_an_unmarked_sentence_gets_a_likelihood(draft):
    hover = await draft().hover("Insurers")
    assert hover.startswith("**Not marked**: 10% likely to be a highlight")


async def test_a_sentence_with_a_placeholder_is_offered_no_bullet(draft):
    hover = await draft(STORY.replace("300", "TK")).hover("residents")
    assert hover.startswith("**Never suggested")
    assert "As a highlight" not in hover


async def test_a_bullet_shows_its_source_and_what_was_cut(draft):
    buffer = draft(with_block(BRIDGE))
    line = buffer.at(SENTENCES[2]).line + 1
    assert await buffer.hover(BRIDGE) == (
        f"**From line {line}**, with what was cut:\n\n"
        f"{BRIDGE}\\[~~, which had carried the only road to the hospital.~~\\]"
    )


@in_clients("bare")
async def test_a_client_without_markdown_gets_plain_text(draft):
    hover = await draft(with_block(BRIDGE)).hover(BRIDGE)
    assert hover.endswith(f"{BRIDGE}[, which had carried the only road to the hospital.]")
    assert "*" not in hover


@in_every_client
async def test_the_sentence_is_found_after_emoji_on_its_line(draft):
    buffer = draft(AWKWARD)
    assert "1 of 4" in await buffer.hover("said. ")
    assert "2 of 4" in await buffer.hover("“Everything")


async def test_there_is_no_hover_outside_sentences_and_bullets(draft):
    assert await draft().hover(HEADLINE) is None


async def test_markup_in_a_draft_stays_text(draft):
    odd = "![map](x.png) <b>bold</b> *stars* [link](command:quit) `code` &amp;"
    text = f"Story highlights\n- {BRIDGE}\n\n{SENTENCES[2][:-1]} {odd} today.\n\n{SENTENCES[0]}\n"
    kinds, shown = rendered(await draft(text, "flood.txt", "text").hover(BRIDGE))
    assert kinds == {"paragraph", "text", "strong", "s"}
    assert odd in shown


@given(st.text("ab1 \n\\`*_[]()<>~|&#;!+-=.:/@$", min_size=1).filter(str.strip))
def test_escaped_text_reads_as_it_was_written(text):
    kinds, shown = rendered(Markup(is_markdown=True).text(text.strip()))
    assert (kinds, shown) == ({"paragraph", "text"}, " ".join(text.split()))


@pytest.mark.parametrize("link", ["https://example.org", "www.example.org", "desk@example.org"])
def test_addresses_do_not_become_links(link):
    assert "\\" in Markup(is_markdown=True).text(link)
