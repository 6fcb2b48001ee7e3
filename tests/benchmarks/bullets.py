"""The shape of fresh blocks, and the time that they take.

python tests/benchmarks/bullets.py $CORPORA/cnn-dev.jsonl.xz --count 3
"""

import argparse
import re
import time
from collections import Counter
from itertools import islice
from pathlib import Path

from nutgraf.analysis import Analysis
from nutgraf.block.editing import append_bullets
from nutgraf.settings import Settings
from nutgraf.spans import apply_edits
from nutgraf.training.corpus import read_stories

# These measures share nothing with the rules that they measure.
WORD = re.compile(r"\w+")
LONGEST = 20
PRONOUNS = {"he", "her", "his", "its", "she", "their", "they"}
POINTERS = {"that", "these", "this", "those"}
LINKS = {"also", "and", "but", "however", "instead", "meanwhile", "so", "yet"}
# An attribution or a possessive may bring these in.
MAY_BE_ADDED = {"s", "said", "say", "says"}


def words(text):
    return set(WORD.findall(text.lower()))


def leans_on_the_story(text):
    first = WORD.search(text)
    if first is None or text.startswith(("-", "."), first.end()):  # "So-called"
        return False
    return first[0].lower() in PRONOUNS | POINTERS | LINKS


def has_a_lone_mark(text):
    marks = Counter(text)
    return any((marks['"'] % 2, marks["“"] - marks["”"], marks["("] - marks[")"]))


def faults(text, vocabulary):
    return {
        f"over {LONGEST} words": len(text.split()) > LONGEST,
        "dangling start": leans_on_the_story(text),
        "unbalanced": has_a_lone_mark(text),
        "foreign word": not words(text) <= vocabulary | MAY_BE_ADDED,
    }


def fails_check(analysis, texts, title):
    edits = append_bullets(analysis.draft, texts, analysis.settings)
    edited = Analysis(apply_edits(analysis.draft.text, edits), title=title)
    return any(finding.fails for finding in edited.findings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", type=Path)
    parser.add_argument("--count", type=int)
    parser.add_argument("--limit", type=int)
    options = parser.parse_args()
    stories, failed, seconds, lengths, counts = 0, 0, 0.0, [], Counter()
    for story in islice(read_stories([options.stories]), options.limit):
        analysis = Analysis(story.text, title=story.title, settings=Settings(count=options.count))
        analysis.sources  # noqa: B018 (so that reading and ranking are not timed)
        start = time.process_time()
        texts = [bullet.text for bullet in analysis.suggestion.bullets]
        seconds += time.process_time() - start
        stories += 1
        failed += bool(texts) and fails_check(analysis, texts, story.title)
        vocabulary = words(f"{story.title or ''} {story.text}")
        for text in texts:
            lengths.append(len(text.split()))
            counts.update({name: int(found) for name, found in faults(text, vocabulary).items()})
    print(f"bullets a story: {len(lengths) / stories:.2f}")
    print(f"words a bullet: {sum(lengths) / len(lengths):.1f}")
    for name, count in counts.items():
        print(f"{name}: {count / len(lengths):.2%}")
    print(f"blocks that fail check: {failed} of {stories}")
    print(f"time a story: {1000 * seconds / stories:.1f} ms")


if __name__ == "__main__":
    main()
