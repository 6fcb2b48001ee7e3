"""The sentences that the teacher parses, and a cache of its parses."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from nutgraf.draft.reader import read_draft
from nutgraf.model_files import written_whole
from nutgraf.training.corpus import read_records, read_stories
from nutgraf.training.syntax.teacher import Lesson, teach

_CNN_STORIES = 19_600
_ALLSIDES_STORIES = 3900
_HIGHLIGHTED_ONE_IN = 4
_WORDS = range(6, 62)
# The teacher reads straight quotes better, and the student cannot tell the difference.
_STRAIGHT = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "—": " -- ", "–": "-"})


def lessons_from(corpora: Path, *, work: Path) -> Iterator[Lesson]:
    cached = work / "lessons.jsonl"
    if not cached.exists():
        work.mkdir(parents=True, exist_ok=True)
        with written_whole(cached) as partial, partial.open("w", encoding="utf-8") as file:
            for lesson in tqdm(teach(_sentences(corpora)), desc="teacher", unit=" sentences"):
                file.write(json.dumps(asdict(lesson)) + "\n")
    return (Lesson(**record) for record in read_records(cached))


def opening_sentences(text: str, count: int) -> list[str]:
    """The first sentences of a story that are of a usual length, as the teacher likes them."""
    sentences = (sentence.text for sentence in read_draft(text).sentences)
    return _straightened(islice((s for s in sentences if len(s.split()) in _WORDS), count))


def _sentences(corpora: Path) -> Iterator[str]:
    """The tops of stories, where most sources are, with some highlights for their clipped style."""
    stories = read_stories(sorted(corpora.glob("cnn-train-*")))
    for index, story in enumerate(islice(stories, _CNN_STORIES)):
        yield from opening_sentences(story.text, 12)
        if index % _HIGHLIGHTED_ONE_IN == 0:
            yield from _straightened(text.removeprefix("NEW:") for text in story.highlights)
    for row in islice(read_records(corpora / "topics-allsides.jsonl.xz"), _ALLSIDES_STORIES):
        yield from opening_sentences(row["text"], 16)


def _straightened(texts: Iterable[str]) -> list[str]:
    return [" ".join(words) for text in texts if (words := text.translate(_STRAIGHT).split())]
