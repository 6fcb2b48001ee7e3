"""Measure the shortener: python tests/benchmarks/shortening.py $CORPORA"""

import re
import sys
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import mean, median

from nutgraf.draft.reader import read_draft
from nutgraf.shortening.needs import Needs
from nutgraf.shortening.shorten import shorten
from nutgraf.shortening.tree import Tree
from nutgraf.shortening.versions import versions_of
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
    systems = {
        "nutgraf": [shorten(text, words=n) for text, n in zip(whole, budgets, strict=True)],
        "no rules": list(map(likeliest_words, whole, budgets)),
        "whole sentence": whole,
        "first words": [" ".join(t.split()[:n]) for t, n in zip(whole, budgets, strict=True)],
    }
    print(f"compression-google-test: the budget averages {mean(budgets):.1f} words")
    for name, texts in systems.items():
        f1 = mean(map(token_f1, texts, (row["compression"] for row in rows)))
        print(f"  {name}: token F1 {f1:.3f}, {mean(len(t.split()) for t in texts):.1f} words")


def likeliest_words(text, count):
    """What the learned model would keep if neither grammar nor meaning mattered."""
    (parsed,) = parse([text])
    if not parsed.heads:
        return text
    tree = Tree(text, parsed)
    ranked = sorted(tree.downwards, key=Needs(tree).worth().__getitem__, reverse=True)
    return " ".join(tree.tokens[index] for index in sorted(ranked[:count]))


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
    parsing, cutting = [], []
    for row in islice(read_records(corpora / "cnn-dev.jsonl.xz"), 200):
        texts = [sentence.text for sentence in read_draft(row["text"]).sentences[:8]]
        start = time.process_time()
        parse(texts)
        parsed = time.process_time()
        versions_of(texts)
        parsing.append(parsed - start)
        cutting.append(time.process_time() - parsed)
    print(
        f"8 sentences: {1e3 * median(parsing):.1f} ms to parse, {1e3 * median(cutting):.1f} to cut"
    )


if __name__ == "__main__":
    for measure in (traps, google, speed):
        measure(Path(sys.argv[1]))
