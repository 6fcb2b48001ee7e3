"""The parser's agreement with its teacher: python tests/benchmarks/parsing.py $CORPORA

Needs spaCy and en_core_web_md. Neither set of stories is among those that the parser learned from.
"""

import sys
from itertools import islice
from pathlib import Path
from statistics import mean

from nutgraf.syntax.parser import parse
from nutgraf.training.corpus import read_records
from nutgraf.training.syntax.lessons import opening_sentences
from nutgraf.training.syntax.teacher import teach


def measure(path):
    rows = islice(read_records(path), 200)
    lessons = list(teach(text for row in rows for text in opening_sentences(row["text"], 8)))
    tags, heads, arcs = [], [], []
    for lesson, ours in zip(lessons, parse([lesson.text for lesson in lessons]), strict=True):
        for index, label in enumerate(lesson.labels):
            if label != "punct":
                tags.append(ours.tags[index] == lesson.tags[index])
                heads.append(ours.heads[index] == lesson.heads[index])
                arcs.append(heads[-1] and ours.labels[index] == label)
    print(
        f"{path.name}: {len(tags)} words; tags {mean(tags):.1%}, heads {mean(heads):.1%}, "
        f"heads and labels {mean(arcs):.1%}"
    )


if __name__ == "__main__":
    for name in ("cnn-dev", "topics-bbc"):
        measure(Path(sys.argv[1]) / f"{name}.jsonl.xz")
