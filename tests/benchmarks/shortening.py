"""Measure the shortener: python tests/benchmarks/shortening.py $CORPORA"""

import re
import sys
import time
from collections import Counter
from itertools import islice, pairwise
from pathlib import Path
from statistics import mean, median

from nutgraf.draft.reader import read_draft
from nutgraf.shortening.cutter.appraisal import appraise
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.shorten import shorten
from nutgraf.shortening.versions import shortening_of, shortenings_of, versions_of
from nutgraf.syntax.parser import parse
from nutgraf.training.corpus import read_records


def tokens(text):
    return Counter(re.findall(r"\w+", text.lower()))


def token_f1(text, wanted):
    ours, theirs = tokens(text), tokens(wanted)
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def google(corpora):
    rows = list(read_records(corpora / "compression-google-test.jsonl.xz"))
    budgets = [sum(map(any_alnum, row["compression"].split())) for row in rows]
    whole = [row["sentence"] for row in rows]
    both = [
        (shorten(text, words=n), likeliest_words(text, n))
        for text, n in zip(whole, budgets, strict=True)
    ]
    systems = {
        "nutgraf": [ours for ours, _ in both],
        "no rules": [free for _, free in both],
        "whole sentence": whole,
        "first words": [" ".join(t.split()[:n]) for t, n in zip(whole, budgets, strict=True)],
    }
    print(f"compression-google-test: the budget averages {mean(budgets):.1f} words")
    for name, texts in systems.items():
        f1 = mean(map(token_f1, texts, (row["compression"] for row in rows)))
        print(f"  {name}: token F1 {f1:.3f}, {mean(len(t.split()) for t in texts):.1f} words")


def likeliest_words(text, count):
    """What the cutter would keep if neither grammar nor meaning mattered."""
    [shortening] = shortenings_of([text])
    if shortening.appraisal is None:
        return text
    kept = sorted((-shortening.appraisal.keeps).argsort()[:count])
    return " ".join(shortening.surface.tokens[index] for index in kept)


def any_alnum(word):
    return any(character.isalnum() for character in word)


def traps(corpora):
    rows = list(read_records(corpora / "meaning-traps.jsonl"))
    sentences = [row["sentence"] for row in rows]
    sprung = sum(
        bool(re.search(row["if_kept"], version.text, re.I))
        and not re.search(row["must_match"], version.text, re.I)
        for row, versions in zip(rows, versions_of(sentences), strict=True)
        for version in versions
    )
    kept = sum(len(shorten(text).split()) for text in sentences)
    share = kept / sum(len(text.split()) for text in sentences)
    print(f"meaning-traps: {sprung} versions change the meaning; {share:.1%} of the words are kept")


def speed(corpora):
    times = []
    for row in islice(read_records(corpora / "cnn-dev.jsonl.xz"), 200):
        texts = [sentence.text for sentence in read_draft(row["text"]).sentences[:8]]
        marks = [time.process_time()]
        parses = parse(texts)
        marks.append(time.process_time())
        trees = [Outline(*pair) for pair in zip(texts, parses, strict=True) if pair[1].heads]
        marks.append(time.process_time())
        appraisals = appraise(trees)
        marks.append(time.process_time())
        list(map(shortening_of, trees, appraisals))
        marks.append(time.process_time())
        parsing, outlining, appraising, vetoing = (b - a for a, b in pairwise(marks))
        times.append((parsing, appraising, outlining + vetoing))
    parser, cutter, rest = (1e3 * median(column) for column in zip(*times, strict=True))
    print(f"8 sentences: parser {parser:.1f} ms, cutter {cutter:.1f}, the rest {rest:.1f}")


if __name__ == "__main__":
    for measure in (traps, google, speed):
        measure(Path(sys.argv[1]))
