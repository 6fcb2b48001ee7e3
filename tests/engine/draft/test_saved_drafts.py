"""A draft reads the same however a writer's tools saved it."""

import html
import textwrap
import unicodedata

import pytest

from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft

PARAGRAPHS = [
    [
        "The harbor bridge in Port Ellis closed at 9 a.m. Monday after inspectors found a long "
        "crack in a girder, Sen. Zoë Ibáñez said."
    ],
    [
        "“We will not take chances with anyone’s life,” Mayor Tom Reed said.",
        "He gave no date for the reopening, and told drivers to expect long delays on Route 9.",
    ],
    ["Nobody was hurt."],
    ["About 40,000 vehicles use the bridge each day, according to the Department of Transport."],
]
TEXTS = [" ".join(sentences) for sentences in PARAGRAPHS]
CLEAN = "\n\n".join(TEXTS) + "\n"
EXPECTED = [(text, place) for place, texts in enumerate(PARAGRAPHS) for text in texts]

SPELLINGS = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "no-break spaces": lambda text: text.replace(" the ", "\xa0the\u202f"),
    "zero-width": lambda text: text.replace("bridge", "bri\u200bdge\u200d\u2060"),
    "soft hyphens": lambda text: text.replace("inspectors", "in\xadspec\xadtors"),
    "ligatures": lambda text: text.replace("Transport", "Trans\ufeffport").replace("fi", "ﬁ"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "two spaces": lambda text: text.replace(". ", ".  "),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "yaml": lambda text: "---\ndraft: true\n---\n" + text,
    "toml": lambda text: "+++\ndraft = true\n+++\n\n" + text,
}
LAYOUTS = {
    "a paragraph a line": "\n".join(TEXTS),
    "indented": "\n\n".join("    " + text for text in TEXTS),
    "tabbed": "\n\n".join("\t" + text for text in TEXTS),
    "typewritten": "\n".join(textwrap.fill(text, 66, initial_indent="   ") for text in TEXTS),
    "typewritten with tabs": "\n".join("\t" + textwrap.fill(text, 66) for text in TEXTS),
    "first lines indented": "\n\n".join("    " + textwrap.fill(text, 66) for text in TEXTS),
    **{
        f"wrapped at {width}": "\n\n".join(textwrap.fill(text, width) for text in TEXTS)
        for width in (30, 44, 60, 72, 80, 100)
    },
}


def reading(text, format):
    return [(each.text, each.paragraph) for each in read_draft(text, format=format).sentences]


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings(spelling, format):
    page = "\n".join(f"<p>{html.escape(text)}</p>" for text in TEXTS)
    text = SPELLINGS[spelling](page if format is Format.HTML else CLEAN)
    assert reading(text, format) == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_in_plain_text(layout):
    assert reading(LAYOUTS[layout], Format.PLAIN) == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_in_markdown(layout):
    found = reading(LAYOUTS[layout], Format.MARKDOWN)
    assert [text for text, _ in found] == [text for text, _ in EXPECTED]


@pytest.mark.parametrize(("usual", "odd"), [(60, 100), (72, 140), (100, 44)])
def test_one_paragraph_wrapped_unlike_the_rest(usual, odd):
    # Between two capitals, only a line's length tells that the sentence goes on.
    text = (
        "The plan to mend the old harbor bridge was drawn up over the winter by officials and "
        + "Ada Voss Of Port Ellis " * 6
        + "before it went to a vote that was held in the town hall on the first day of spring."
    )
    wrapped = [textwrap.fill(text, width) for width in (usual, usual, odd, usual, usual)]
    assert reading("\n\n".join(wrapped), Format.PLAIN) == [(text, place) for place in range(5)]


@pytest.mark.parametrize("format", Format)
def test_a_line_wrapped_at_a_hyphen(format):
    text = "The 60-year-\r\nold bridge had pre-\nand post-war repairs."
    assert reading(text, format) == [("The 60-year-old bridge had pre- and post-war repairs.", 0)]


def test_a_no_break_space_after_a_heading_mark():
    assert read_draft(f"#\xa0Shut\n\n{CLEAN}", format=Format.MARKDOWN).title == "Shut"


def test_words_are_located_in_the_raw_text():
    text = "😀 Zoe\u0308  said the in\xadspectors\r\nfound it."
    (sentence,) = read_draft(text).sentences
    for word, raw in [("Zoë", "Zoe\u0308"), ("inspectors found", "in\xadspectors\r\nfound")]:
        start = sentence.text.index(word)
        span = sentence.locate(start, start + len(word))
        assert text[span.start : span.end] == raw


def test_long_bullets_do_not_change_how_plain_text_is_read():
    body = (
        "The ferry to Marlow Bend stopped running on Monday after its engine failed, said\n"
        "Tom Vail, who owns it. A new boat will come from Port Alden in the\n"
        "spring.\n"
    )
    bullet = f"- The ferry stopped running {'and stayed at its pier ' * 8}\n"
    before, after = (read_draft(top + body) for top in ("", f"Story highlights\n{bullet * 3}\n"))
    assert [s.text for s in after.sentences] == [s.text for s in before.sentences]
    assert len(after.sentences) == 2


def test_indented_paragraphs_in_markdown_are_kept_when_the_last_is_unfinished():
    text = "    The ferry stopped running on Monday.\n\n    Its owner said that the"
    assert len(reading(text, Format.MARKDOWN)) == 2


def test_code_straight_above_a_paragraph_is_still_code():
    text = f"    fares = load(path);\n    show(fares);\n{TEXTS[2]} It was checked."
    assert reading(text, Format.MARKDOWN) == [(TEXTS[2], 0), ("It was checked.", 0)]
