"""Build the list of ordinary words, which tells "Police say" from "Okafor says"."""

import re
from collections import Counter
from pathlib import Path

from nutgraf.training.corpus import read_records

FILE_NAME = "common-words.txt"
_FEWEST_USES = 3
# A sentence's first word is capitalised whatever it is, so only words after a lower-case one count.
_INNER_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z][a-z]+\b")


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    """Write the words that news stories put in lower case at least one time in five."""
    uses: Counter[str] = Counter()
    for record in read_records(corpora / "cnn-train-0.jsonl.xz"):
        uses.update(_INNER_WORD.findall(record["text"]))
    words = sorted(
        word
        for word, count in uses.items()
        if word.islower() and count >= _FEWEST_USES and count * 4 >= uses[word.capitalize()]
    )
    header = "# Words that are seldom names. Built by nutgraf.training.common_words."
    (out / FILE_NAME).write_text("\n".join((header, *words, "")), encoding="utf-8")
