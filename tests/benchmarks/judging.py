"""Measure the judge on the model-labelled stories that its training held out.

python tests/benchmarks/judging.py $CORPORA
"""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

from nutgraf.bullets.judge import Grade, judge
from nutgraf.bullets.options import COLUMN
from nutgraf.ranking.registry import default_ranker
from nutgraf.training.labels.edits import edited_stories
from nutgraf.training.network.judge import HELD_OUT


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    stories = list(islice(edited_stories(parser.parse_args().corpora), 0, None, HELD_OUT))
    counts = Counter()
    for story in stories:
        ranking = default_ranker().rank(story.draft)
        judgement = judge(ranking)
        counts[story.is_column, judgement.column > COLUMN] += 1
        grades = {edit.sentence.index: edit.grade for edit in story.edits}
        picks = {
            "the judge's lead": max(grades, key=judgement.leads.__getitem__),
            "the first sentence": min(grades),
            "the ranker's best": max(grades, key=ranking.scores.__getitem__),
        }
        counts.update(name for name, index in picks.items() if grades[index] is Grade.KEY)
    print(f"{len(stories)} stories")
    for name in picks:
        print(f"{name} states the point: {counts[name] / len(stories):.0%}")
    found = counts[True, True]
    print(f"columns found: {found / (found + counts[True, False]):.0%}")
    print(f"of those taken for columns, right: {found / (found + counts[False, True]):.0%}")


if __name__ == "__main__":
    main()
