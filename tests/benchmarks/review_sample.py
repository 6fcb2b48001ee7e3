"""Print bullets or blocks for review by the rubric in docs/review.md.

    python tests/benchmarks/review_sample.py $CORPORA bullets --round 0

Each round draws on stories of its own, from rows that development never reads. The output holds
corpus text: keep it out of the project.
"""

import argparse
from itertools import islice
from pathlib import Path
from random import Random

from nutgraf import Analysis
from nutgraf.context.kinds import Kind
from nutgraf.training.corpus import read_records

FIRST_UNSEEN_ROW = {"topics-allsides": 4000, "cnn-dev": 600}
ROUNDS = 6
BULLETS, BLOCKS, LONGEST_ARTICLE = 200, 60, 1300


def analyses(corpora, name, round_):
    records = list(read_records(corpora / f"{name}.jsonl.xz"))[FIRST_UNSEEN_ROW[name] :]
    Random(0).shuffle(records)
    return (
        Analysis(record["text"], title=record.get("title")) for record in records[round_::ROUNDS]
    )


def print_bullets(stories):
    number = 0
    for analysis in stories:
        print(f"\n## {analysis.draft.title or '(no headline)'}")
        for bullet in analysis.suggestion.bullets:
            number += 1
            print(f"{number}. BULLET: {bullet.text}\n    SOURCE: {bullet.sentence.text}")
            if number == BULLETS:
                return


def is_special(analysis):
    return analysis.context.kind not in (Kind.NEWS, Kind.FEATURE)


def print_blocks(stories):
    stories = (each for each in stories if len(each.draft.text.split()) <= LONGEST_ARTICLE)
    ordinary = list(islice((each for each in stories if not is_special(each)), BLOCKS // 2))
    special = list(islice(filter(is_special, stories), BLOCKS // 2))
    for number, analysis in enumerate(Random(0).sample(ordinary + special, BLOCKS), 1):
        print(f"\n## {number}. {analysis.draft.title}\n\nBLOCK:")
        print(*(f"- {bullet.text}" for bullet in analysis.suggestion.bullets), sep="\n")
        print(f"NOTICE TO THE WRITER: {analysis.suggestion.notice}\n\nARTICLE:")
        print(*(paragraph.text for paragraph in analysis.draft.paragraphs), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("what", choices=["bullets", "blocks"])
    parser.add_argument("--round", type=int, choices=range(ROUNDS), default=0)
    arguments = parser.parse_args()
    allsides, cnn = (analyses(arguments.corpora, n, arguments.round) for n in FIRST_UNSEEN_ROW)
    if arguments.what == "bullets":
        print_bullets(each for pair in zip(allsides, cnn, strict=False) for each in pair)
    else:
        print_blocks(islice(allsides, 50, None))


if __name__ == "__main__":
    main()
