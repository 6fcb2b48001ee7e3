"""Learn Punkt's sentence starters, which tell "U.S. Officials said" from "U.S. Embassy"."""

import re
from collections import Counter
from pathlib import Path

from nutgraf.training.corpus import read_records

FILE_NAME = "sentence-starters.txt"
_FEWEST_OPENINGS = 8
_OPENINGS_PER_INNER_USE = 4
# A stop after four lower-case letters is almost never an abbreviation's.
_OPENING = re.compile(r'(?:\n|[a-z]{4}\."? )"?([A-Z][a-z]*)\b(?!\.)')
_INNER = re.compile(r"(?<=[A-Za-z] )[A-Za-z][a-z]*\b")


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    """Write the ordinary words that news stories seldom capitalise except to open a sentence."""
    openings: Counter[str] = Counter()
    inner: Counter[str] = Counter()
    for record in read_records(corpora / "cnn-train-0.jsonl.xz"):
        openings.update(_OPENING.findall(record["text"]))
        inner.update(_INNER.findall(record["text"]))
    words = {
        word.lower()
        for word, count in openings.items()
        if count >= max(_FEWEST_OPENINGS, _OPENINGS_PER_INNER_USE * inner[word])
        and inner[word.lower()] > inner[word]
    }
    header = "# Punkt's sentence starters. Built by nutgraf.training.sentence_starters."
    # "I" is capitalised everywhere, so its counts say nothing.
    lines = (header, *sorted({*words, "i"}), "")
    (out / FILE_NAME).write_text("\n".join(lines), encoding="utf-8")
