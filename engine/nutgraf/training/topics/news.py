"""The examples behind the shipped model: outlets' own labels, and weak labels for the rest."""

import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tqdm import tqdm

from nutgraf.language.wordlists import word_list
from nutgraf.topics.terms import Passage, count_terms
from nutgraf.topics.topic_model import TopicModel
from nutgraf.training.corpus import read_records
from nutgraf.training.topics.archive import Record, read_archives
from nutgraf.training.topics.seeds import (
    mentions,
    seeds_of,
    subjects,
    weak_desk,
    weak_tags,
    without,
)
from nutgraf.training.topics.signatures import Example, learn_model

LABELLED = ("topics-allsides", "topics-bbc", "topics-huffpost", "sources-dev")
UNLABELLED = "cnn-train"

_STORIES_A_TAG = 450
_MASKED_SHARE = 0.2
_EXCERPTS_A_DESK = 4000
# In tokens. Excerpts start near the top, where a story is surest to be on its subject.
_EXCERPT_LENGTHS = (40, 140)
_EXCERPT_REACH = 150


@dataclass(frozen=True)
class NewsStory:
    corpus: str
    outlet: str
    labels: list[str]
    stems: list[str]
    summary: list[str]
    """The stems of its headline and highlights."""


def read_news(corpora: Path, corpus: str, *, work: Path) -> list[NewsStory]:
    """The distinct stories of one corpus, from `work` if they have been read before."""
    saved = work / f"topics-{corpus}.jsonl"
    if not saved.exists():
        if corpus == UNLABELLED:
            records = _spread_over_tags(read_archives(sorted(corpora.glob(f"{corpus}-*.xz"))))
        else:
            records = read_archives([corpora / f"{corpus}.jsonl.xz"])
        lines = [json.dumps(vars(story)) + "\n" for story in _distinct(corpus, records)]
        work.mkdir(parents=True, exist_ok=True)
        saved.write_text("".join(lines), encoding="utf-8")
    stories = (NewsStory(**fields) for fields in read_records(saved))
    # Tens of millions of stems fit in memory only if equal ones are shared.
    return [replace(story, stems=list(map(sys.intern, story.stems))) for story in stories]


def given_desk(story: NewsStory) -> str | None:
    """The desk that the outlet's own label stands for."""
    return next(filter(None, (_meaning(label)[0] for label in story.labels)), None)


def given_tags(story: NewsStory) -> set[str]:
    return {_meaning(label)[1] for label in story.labels} - {""}


def learn_news_model(stories: Iterable[NewsStory], *, seed: int) -> TopicModel:
    """Some stories are shown again with their seeds hidden, so that the other words learn too."""
    chance = random.Random(seed)
    examples = list(map(_example, tqdm(stories, "Labelling", disable=None, leave=False)))
    masked = [
        replace(example, stems=without(example.stems, seeds_of(example.tags)))
        for example in examples
        if example.tags and chance.random() < _MASKED_SHARE
    ]
    return learn_model(examples + masked, excerpts=list(_excerpts(examples, chance)), seed=seed)


def _example(story: NewsStory) -> Example:
    body, summary = count_terms(story.stems), count_terms(story.summary)
    tags = frozenset(given_tags(story) | weak_tags(body, summary))
    return Example(story.stems, given_desk(story) or weak_desk(body, summary), tags)


def _excerpts(
    examples: Iterable[Example], chance: random.Random
) -> Iterator[tuple[Sequence[str], str]]:
    """A few sentences at a time, as many for each desk, and half of them without any seeds."""
    seeds = {seed for subject in subjects() for seed in subject.seeds}
    by_desk = defaultdict(list)
    for example in examples:
        if example.desk and len(example.stems) > _EXCERPT_REACH:
            by_desk[example.desk].append(example.stems)
    for desk, stories in by_desk.items():
        for number, stems in enumerate(chance.choices(stories, k=_EXCERPTS_A_DESK)):
            start = chance.randrange(_EXCERPT_REACH)
            excerpt = stems[start : start + chance.randrange(*_EXCERPT_LENGTHS)]
            yield without(excerpt, seeds) if number % 2 else excerpt, desk


def _spread_over_tags(records: Iterable[Record]) -> Iterator[Record]:
    """A sample in which rare subjects, science above all, have as many stories as can be found."""
    taken: Counter[str] = Counter()
    for number, record in enumerate(records):
        terms = count_terms(Passage.of(record.texts("highlights")).stems)
        tags = [subject.tag for subject in mentions(terms) if subject.tag]
        if number % 10 == 0 or any(taken[tag] < _STORIES_A_TAG for tag in tags):
            taken.update(tags)
            yield record


def _distinct(corpus: str, records: Iterable[Record]) -> Iterable[NewsStory]:
    """A story that appears twice, as the BBC's do under sport and a sport, gets both labels."""
    stories: dict[tuple[str, ...], NewsStory] = {}
    for record in tqdm(records, f"Reading {corpus}", disable=None, leave=False):
        if draft := record.read():
            stems = Passage.of_draft(draft).stems
            summary = Passage.of([draft.title or "", *record.texts("highlights")]).stems
            story = NewsStory(corpus, record.text("outlet") or "", [], stems, summary)
            story = stories.setdefault(tuple(filter(None, stems))[:30], story)
            story.labels.append(record.text("topic") or "")
    return stories.values()


def _meaning(label: str) -> tuple[str, str]:
    return _meanings().get(label, ("", ""))


@cache
def _meanings() -> dict[str, tuple[str, str]]:
    rows = (map(str.strip, line.split("|")) for line in word_list("topic-sources"))
    return {label: (desk, tag) for label, desk, tag in rows}
