"""Processor time to load the topic tables, and to find the topics of stories of about 650 words.

python tests/benchmarks/topic_speed.py $CORPORA
"""

import sys
import time
from pathlib import Path
from statistics import median

from nutgraf.concepts.hierarchy import load_hierarchy
from nutgraf.concepts.wavefront import find_concepts
from nutgraf.settings import Settings
from nutgraf.topics.tagging import find_topics
from nutgraf.topics.topic_model import load_topic_model
from nutgraf.training.corpus import read_stories


def milliseconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - start)


def main(corpora):
    print(f"Loading the topic model: {milliseconds(load_topic_model, 'default'):.0f} ms")
    print(f"Loading WordNet: {milliseconds(load_hierarchy):.0f} ms")
    settings, tagging, concepts = Settings(), [], []
    for story in read_stories([corpora / "cnn-dev.jsonl.xz"]):
        if 550 <= len(story.text.split()) <= 750:
            draft = story.read()
            # The ranker has tokenised every sentence by the time that topics are asked for.
            _ = [sentence.words for sentence in draft.sentences]
            tagging.append(milliseconds(find_topics, draft, settings))
            concepts.append(milliseconds(find_concepts, draft))
    print(f"Desk and tags: {median(tagging):.2f} ms, the median of {len(tagging)} stories")
    print(f"Concepts: {median(concepts):.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
