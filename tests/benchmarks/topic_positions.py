"""Position policies for CNN and the BBC, and their coverage of stories that they never saw.

python tests/benchmarks/topic_positions.py $CORPORA
"""

import sys
from pathlib import Path
from statistics import mean

from nutgraf.training.evaluation.metrics import folds
from nutgraf.training.topics.archive import read_archives
from nutgraf.training.topics.position import learn_policy, samples_of

WINDOWS = range(1, 6)
POSITIONS = 10


def windows(stems, size):
    return {tuple(stems[start : start + size]) for start in range(len(stems) - size + 1)}


def coverage(sample, extract):
    """The share of keywords in an extract, and of topic phrases by their longest window in it."""
    found = {window for stems in extract for size in WINDOWS for window in windows(stems, size)}
    keywords = {stem for topic in sample.topics for stem in topic}
    longest = [
        max((size for size in WINDOWS if windows(topic, size) & found), default=0)
        for topic in sample.topics
    ]
    shares = [longest.count(size) / len(longest) for size in WINDOWS]
    return [*shares, sum(shares), mean((stem,) in found for stem in keywords)]


def report(name, samples):
    policy = learn_policy(samples)
    print(f"\n{name}, {len(samples)} stories")
    print(", ".join(f"{p} {100 * policy.yields[p]:.0f}" for p in policy.ranked[:POSITIONS]))
    extracts = []
    for held_out in map(set, folds(len(samples))):
        ranked = learn_policy(s for i, s in enumerate(samples) if i not in held_out).ranked
        unseen = (samples[i] for i in held_out)
        extracts += [(s, [s.places[p] for p in ranked if p in s.places]) for s in unseen]
    print("| Positions | Window 1 | 2 | 3 | 4 | 5 | Any | Keywords |")
    for count in range(1, POSITIONS + 1):
        rows = [coverage(sample, extract[:count]) for sample, extract in extracts]
        cells = (f"{100 * mean(column):.1f}" for column in zip(*rows, strict=True))
        print(f"| {count} |", " | ".join(cells), "|")
    whole = mean(coverage(sample, sample.places.values())[-1] for sample in samples)
    print(f"Keywords anywhere in the story: {100 * whole:.1f}")


def main(corpora):
    for name in ("sources-dev", "topics-bbc"):
        records = read_archives([corpora / f"{name}.jsonl.xz"])
        report(name, list(samples_of({r.text("title"): r for r in records}.values())))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
