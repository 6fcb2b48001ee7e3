from pathlib import PurePath

import pytest

from nutgraf.draft.model import Format, Role
from nutgraf.draft.reader import format_of, read_draft

LEAD = "The bridge closed on Monday."
MORE = "Crews will work all night."


def bodies(text, format=Format.MARKDOWN):
    return [sentence.text for sentence in read_draft(text, format=format).sentences]


def test_a_file_name_gives_the_format():
    names = ["a.MD", "a.mdx", "a.htm", "a.txt", "a"]
    formats = [Format.MARKDOWN, Format.MDX, Format.HTML, Format.PLAIN, Format.PLAIN]
    assert [format_of(PurePath(name)) for name in names] == formats


@pytest.mark.parametrize(
    "source",
    [
        'The [bridge](https://a.example/closed "on Monday") closed on Monday.',
        "The [bridge][map] closed on Monday.\n\n[map]: https://a.example",
        "The **_bridge_** `closed` on&nbsp;Monday\\.",
        "The <span class='a'>bridge</span> <!-- really? --> closed on Monday.",
        "The bridge closed on ~~Sunday~~ Monday.[^1]\n\n[^1]: The mayor said so.",
        "The bridge ![it](a.png) closed\\\non Monday.",
        'The [bridge]({{< ref "a.md" >}}) closed on {{% b %}}Monday{{% /b %}}.',
        "> The bridge\n> closed on Monday.",
        "1. The bridge\n   closed on Monday.",
        "<div>\nThe bridge closed on Monday.\n</div>",
    ],
)
def test_markup_leaves_the_words_and_their_places(source):
    (sentence,) = read_draft(source, format=Format.MARKDOWN).sentences
    assert sentence.text == LEAD
    start = LEAD.index("Monday")
    assert sentence.locate(start, start + 6).start == source.rindex("Monday")


@pytest.mark.parametrize(
    "between",
    [
        "```\nIt is code.\n\nIt is more code.\n```",
        "    total = add(1, 2); // It is code.",
        "| It is a cell. | So is this. |\n|---|---|\n| It is. | It is. |",
        "<!--\nIt is a comment.\n\nIt goes on.\n-->",
        "<figure><img src=a><figcaption>It is a caption.</figcaption></figure>",
        "![The bridge](a.png)\n\n*It is a caption.*",
        "![The bridge](a.png)\n*It is a caption.*",
        '{{< figure src="a.png"\n  caption="It is a caption." >}}',
        "{{< highlight go >}}\nIt is code.\n{{< /highlight >}}",
        "- [Ferry fares were raised](a.html)",
        "## It is a heading.",
    ],
)
def test_what_markdown_leaves_out(between):
    assert bodies(f"{LEAD}\n\n{between}\n\n{MORE}") == [LEAD, MORE]


def test_mdx_code_is_left_out():
    text = (
        'import Map from "./map"\nexport const year = 2024\n\n{/* It is a note.\n\nIt is. */}\n\n'
        f"<Map zoom={{3}} style={{{{a: 1}}}} />\n\n{LEAD}\n\n<Aside>\n{MORE}\n</Aside>\n"
    )
    assert bodies(text, Format.MDX) == [LEAD, MORE]


def test_headline_and_author_come_from_front_matter_or_the_text():
    matter = "---\ntitle: 'Bridge: shut'\nauthors: [Ada Voss, Tom Reed]\n---\n"
    draft = read_draft(f"{matter}## Detours\n\n{LEAD}", format=Format.MARKDOWN)
    assert (draft.title, draft.author) == ("Bridge: shut", "Ada Voss and Tom Reed")
    assert draft.paragraphs[0].role is Role.SUBHEAD
    draft = read_draft(f"**The long detour**\n\n*By Ada Voss*\n{LEAD}", format=Format.MARKDOWN)
    assert (draft.title, draft.author, len(draft.sentences)) == ("The long detour", "Ada Voss", 1)


def test_prose_between_two_rules_is_not_front_matter():
    assert bodies(f"---\n{LEAD}\n\n---\n\n{MORE}") == [LEAD, MORE]


@pytest.mark.parametrize(
    "matter", ["title: [a", "a: 2024-13-45", "a:\n" + "- " * 1000, "a: !!int x"]
)
def test_front_matter_that_does_not_parse_is_still_left_out(matter):
    assert bodies(f"---\n{matter}\n---\n{LEAD}") == [LEAD]


def test_quotations_and_lists_are_flagged():
    for text, format in [
        (f"> {LEAD}\n\n- {MORE}", Format.MARKDOWN),
        (f"<blockquote><p>{LEAD}</blockquote><ul><li>{MORE}</ul>", Format.HTML),
    ]:
        paragraphs = read_draft(text, format=format).paragraphs
        assert [(each.quoted, each.listed) for each in paragraphs] == [(True, False), (False, True)]


def test_a_saved_page_gives_its_story_alone():
    page = f"""<!doctype html><html><head><title>Courier | Bridge</title>
    <script>let a = "<p>It is code.</p>";</script><style>p {{ color: red }}</style></head>
    <body class="nav-open"><header><h1>The Courier</h1><p>It is your paper.</p></header>
    <nav><ul><li><a href="/">Home</a><li><a href="/a">Sport</a></ul></nav>
    <div class="cookie-banner">We use cookies.</div>
    <main><h1>Bridge &amp; road shut</h1><article><p class="byline">Ada Voss</p>
    <p>The <a href="a">bridge</a>\n closed on&#32;<del>Sunday</del>Monday.
    <figure><img src=a><figcaption>It is a caption.</figcaption></figure>
    <div class="related-stories"><p>Fares are up.</p></div><p hidden>It is hidden.</p>
    <p>{MORE}</p></article><article><p>Read on.</p></article></main>
    <footer><p>We own this.</p></footer></body></html>"""
    draft = read_draft(page, format=Format.HTML)
    assert (draft.title, draft.author) == ("Bridge & road shut", "Ada Voss")
    assert [sentence.text for sentence in draft.sentences] == [LEAD, MORE]
    assert page[draft.sentences[1].start : draft.sentences[1].end] == MORE


@pytest.mark.parametrize(
    "page",
    [
        "<p class=MsoTitle>The detour<o:p></o:p></p>"
        "<!--[if gte mso 9]><xml>It is.</xml><![endif]-->"
        f"<p class=MsoNormal><span lang=EN>{LEAD}<o:p></o:p></span></p><p><o:p>&nbsp;</o:p></p>"
        f"<p class=MsoListParagraph><![if !supportLists]>·<span>&nbsp;</span><![endif]>{MORE}</p>",
        '<meta charset="utf-8"><b id="docs-internal-guid-1"><p class="title">'
        "<span>The detour</span></p><br>"
        "<p><span>The bri</span><span>dge closed on Monday.</span></p>"
        f"<ul><li><p><span>{MORE}</span></p></li></ul></b>",
        f"<div class='sidebar-layout'><h1>The detour</h1>{LEAD}<br><br>{MORE}</div>",
        f"<h1>The detour</h1><table><tr><td>Sport<td>{LEAD}<p>{MORE}<![oops",
        f"<h1>The detour</h1><article>{LEAD}</article><article>{MORE}</article>",
    ],
    ids=["Word", "Google Docs", "misleading wrapper", "layout table", "live blog"],
)
def test_html_as_tools_write_it(page):
    assert bodies(page, Format.HTML) == [LEAD, MORE]
    assert read_draft(page, format=Format.HTML).title == "The detour"
