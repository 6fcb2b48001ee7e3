"""Measure the draft reader: `python tests/benchmarks/reading.py CORPORA`."""

import argparse
import html
import random
import statistics
import textwrap
import time
from itertools import accumulate, islice
from pathlib import Path

from nutgraf.draft.model import Format, Role
from nutgraf.draft.reader import read_draft
from nutgraf.draft.sentences import sentence_bounds
from nutgraf.errors import DraftError
from nutgraf.training.corpus import read_records

GOLDEN_RULES = 48
SHAPES = [
    "a",
    "word ",
    "Word\n\n",
    "A. ",
    "- a\n",
    "> ",
    "<div>",
    "<a ",
    "<!--",
    "[a](",
    "![",
    "{{",
]


def letters(text):
    return len("".join(text.split()))


def boundaries(corpora):
    """Every sentence end but a text's last counts, those at paragraph ends among them."""
    records = list(read_records(corpora / "sentence-boundaries.jsonl.xz"))
    passed = sum(
        [rule["text"][start:end] for start, end in sentence_bounds(rule["text"])]
        == rule["sentences"]
        for rule in records[:GOLDEN_RULES]
    )
    print(f"Golden Rules: {passed} of {GOLDEN_RULES}")
    found, gold, paragraph_ends = set(), set(), set()
    for number, record in enumerate(records[GOLDEN_RULES:]):
        text = record["text"]
        draft = read_draft(text)
        furniture = [each for each in draft.paragraphs if each.role is not Role.BODY]
        ends = {letters(text[: each.end]) for each in (*draft.sentences, *furniture)}
        found |= {(number, end) for end in ends - {letters(text)}}
        gold |= {(number, end) for end in accumulate(map(letters, record["sentences"][:-1]))}
        paragraph_ends |= {(number, end) for end in accumulate(map(letters, text.split("\n")))}
    # The rules were revised with the errors on the even-numbered articles in view.
    developed_on = {boundary for boundary in found | gold if boundary[0] % 2 == 0}
    for name, left_out in (
        ("held-out half", developed_on),
        ("held-out half, inside paragraphs", developed_on | paragraph_ends),
        ("all 24", set()),
    ):
        ours, theirs = found - left_out, gold - left_out
        right = len(ours & theirs)
        print(
            f"Articles, {name} ({len(theirs)}): precision {right / len(ours):.1%}, "
            f"recall {right / len(theirs):.1%}, F {2 * right / (len(ours) + len(theirs)):.1%}"
        )


def lost_sources(stories):
    lost = total = 0
    for story in stories:
        sentences = read_draft(story["text"], title=story["title"]).sentences
        for start, end in (story["sentences"][place] for place in story["source_sentences"]):
            kept = sum(max(0, min(end, each.end) - max(start, each.start)) for each in sentences)
            lost += 2 * kept < end - start
            total += 1
    print(f"Source sentences taken for furniture: {lost} of {total}")


def headlines(corpora, stories):
    """Put a real headline, or the first sentence cut off at random, above a story."""
    chance = random.Random(0)
    titled = islice(read_records(corpora / "topics-allsides.jsonl.xz"), 4000, None, 8)
    found, eaten = [], []
    for story, other in zip(stories[500:], titled, strict=False):
        first, *rest = (each.text for each in read_draft(story["text"], title="-").sentences[:3])
        found.append(bool(read_draft("\n\n".join([other["title"], first, *rest])).title))
        half = first[: chance.randrange(1, len(first))]
        eaten.append(bool(read_draft("\n\n".join([half, *rest])).title))
    print(f"Unmarked headlines found: {sum(found)} of {len(found)}")
    print(f"Half-typed first sentences taken for one: {sum(eaten)} of {len(eaten)}")


def refusals(corpora):
    refused = total = 0
    for record in read_records(corpora / "topics-huffpost.jsonl.xz"):
        total += 1
        try:
            read_draft(f"{record['title']}\n\n{record['text']}")
        except DraftError:
            refused += 1
    print(f"Blurbs refused as not English: {refused} of {total}")


def seconds(text, format):
    start = time.process_time()
    read_draft(text, format=format)
    return time.process_time() - start


def as_markdown(paragraphs):
    linked = [
        each if place % 4 else each.replace(" the ", " [the](https://a.example) ", 1)
        for place, each in enumerate(paragraphs)
    ]
    return "---\ntitle: A\n---\n" + "\n\n".join(linked)


def speed(stories):
    """Each format gets its own stories, so that none is already cached."""
    layouts = [
        ("plain", Format.PLAIN, "\n\n".join),
        ("wrapped", Format.PLAIN, lambda texts: "\n\n".join(map(textwrap.fill, texts))),
        ("markdown", Format.MARKDOWN, as_markdown),
        ("html", Format.HTML, lambda texts: "\n".join(f"<p>{html.escape(t)}</p>" for t in texts)),
    ]
    texts = [story["text"] for story in stories if 550 < len(story["text"].split()) < 750]
    for place, (name, format, lay_out) in enumerate(layouts):
        cold, warm = [], []
        for text in (lay_out(each.split("\n\n")) for each in texts[place :: len(layouts)]):
            cold.append(seconds(text, format))
            at = text.index(" ", len(text) // 2)
            warm += [seconds(text[:at] + "s" * n + text[at:], format) for n in range(1, 6)]
        first, again = (1000 * statistics.median(each) for each in (cold, warm))
        print(f"650 words, {name}: {first:.2f} ms, and {again:.2f} ms after a keystroke")


def growth():
    for format in (Format.PLAIN, Format.MARKDOWN, Format.HTML):
        times = {
            shape: [seconds(shape * (size // len(shape)), format) for size in (20_000, 200_000)]
            for shape in SHAPES
        }
        shape, (small, large) = max(times.items(), key=lambda item: item[1][1])
        print(
            f"Slowest shape in {format}, {shape!r}: {small:.2f} s, and {large:.2f} s at ten times"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    corpora = parser.parse_args().corpora
    stories = list(read_records(corpora / "sources-dev.jsonl.xz"))
    speed(stories)
    boundaries(corpora)
    lost_sources(stories)
    headlines(corpora, stories)
    refusals(corpora)
    growth()
