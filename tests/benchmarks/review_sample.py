"""Print bullets or blocks for review by the rubric in docs/review.md.

    python tests/benchmarks/review_sample.py $CORPORA bullets --round 4

Each round draws on stories of its own, from rows that training never reads. The output holds
corpus text: keep it out of the project.
"""

import argparse
import re
from itertools import chain, zip_longest
from pathlib import Path
from random import Random

from nutgraf import Analysis
from nutgraf.training.corpus import read_records

FIRST_UNSEEN_ROW = {"topics-allsides": 4000, "cnn-dev": 600}
ROUNDS = 6
FIRST_ROUND = 3
"""The critic was trained on the AllSides stories of the rounds before this."""
BULLETS, BLOCKS, LONGEST_ARTICLE = 200, 60, 1300
# Cues of the sample's own, so that it holds the hard stories that the product fails to recognise.
HARD_KINDS = {
    "fact check": ("title", r"(?i)fact.?check|debunk|\bfalse"),
    "live": ("text", r"(?m)^\W?(Updated? (at )?)?\d\d?:\d\d ?[apAP]\.?[mM]"),
    "list": ("title", r"(?i)^(the )?(\d\d?|five|six|seven) (\w+ )?(things|takeaways|ways|reasons)"),
    "interview": ("text", r"(?m)^(Q|[A-Z]{3,}): .*\n(.*\n){0,5}(A|[A-Z]{3,}): "),
    "correction": ("text", r"(?im)^\W?(correction|editor.s note)"),
    "opinion": ("title", r"(?i)^(opinion|editorial)|\bI\b|\bshould\b"),
    "accusation": ("text", r"\bdenie[ds] (the|any|all) (allegation|charge|wrongdoing)"),
}


def records_of(corpora, name, round_):
    records = list(read_records(corpora / f"{name}.jsonl.xz"))[FIRST_UNSEEN_ROW[name] :]
    Random(0).shuffle(records)
    return records[round_::ROUNDS]


def analyse(record):
    return Analysis(record["text"], title=record.get("title"))


def print_bullets(records):
    number = 0
    for analysis in map(analyse, records):
        print(f"\n## {analysis.draft.title or '(no headline)'}")
        for bullet in analysis.suggestion.bullets:
            number += 1
            print(f"{number}. BULLET: {bullet.text}\n    SOURCE: {bullet.sentence.text}")
            if number == BULLETS:
                return


def print_blocks(records):
    """Half are of the hard kinds, dealt from each in turn, and half are drawn at random."""
    left = [record for record in records if len(record["text"].split()) <= LONGEST_ARTICLE]
    chosen = []
    piles = [[r for r in left if re.search(cue, r[field])] for field, cue in HARD_KINDS.values()]
    for record in chain.from_iterable(zip_longest(*piles)):
        if record in left and len(chosen) < BLOCKS // 2:
            chosen.append(record)
            left.remove(record)
    chosen += left[: BLOCKS - len(chosen)]
    for number, analysis in enumerate(map(analyse, chosen), 1):
        print(f"\n## {number}. {analysis.draft.title}\n\nBLOCK:")
        print(*(f"- {bullet.text}" for bullet in analysis.suggestion.bullets), sep="\n")
        print(f"NOTICE TO THE WRITER: {analysis.suggestion.notice}\n\nARTICLE:")
        print(*(paragraph.text for paragraph in analysis.draft.paragraphs), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("what", choices=["bullets", "blocks"])
    parser.add_argument("--round", type=int, choices=range(FIRST_ROUND, ROUNDS), required=True)
    arguments = parser.parse_args()
    allsides, cnn = (records_of(arguments.corpora, n, arguments.round) for n in FIRST_UNSEEN_ROW)
    if arguments.what == "bullets":
        print_bullets(chain.from_iterable(zip(allsides, cnn, strict=False)))
    else:
        print_blocks(allsides[50:])


if __name__ == "__main__":
    main()
