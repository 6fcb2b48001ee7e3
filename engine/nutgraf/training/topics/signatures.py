"""Train a topic model from stories labelled with a desk and tags."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from nutgraf.errors import CorpusError
from nutgraf.topics.signatures import Matching
from nutgraf.topics.terms import Passage, count_terms
from nutgraf.topics.topic_model import TopicModel
from nutgraf.training.topics.archive import read_archives
from nutgraf.training.topics.learning import learn_classifier, learn_signatures, learn_vocabulary

_FEWEST_STORIES = 3
_TERMS_SHOWN = 6


@dataclass(frozen=True, slots=True)
class Example:
    stems: Sequence[str]
    desk: str | None
    tags: frozenset[str]


def train(
    archives: Sequence[Path], out: Path, *, seed: int, matching: Matching | None = None
) -> str:
    """Write a model of some JSON Lines files to `out`, and return a report.

    A record's `topic` is its desk and its `topics` are its tags. Where an archive has only one of
    the two, it serves for both.
    """
    examples = list(_examples(archives))
    if not any(example.tags for example in examples):
        examples = [replace(e, tags=frozenset([e.desk])) for e in examples if e.desk]
    uses = Counter(tag for example in examples for tag in example.tags)
    common = {tag for tag, count in uses.items() if count >= _FEWEST_STORIES}
    if not common:
        raise CorpusError(f'no "topic" or "topics" label is on {_FEWEST_STORIES} stories or more')
    examples = [replace(example, tags=example.tags & common) for example in examples]
    if not any(example.desk for example in examples):
        examples = [
            replace(e, desk=max(sorted(e.tags), key=uses.__getitem__, default=None))
            for e in examples
        ]
    model = learn_model(examples, seed=seed, matching=matching)
    model.to_file().save(out)
    return "\n".join(_report(model, len(examples), rare=len(uses) - len(common)))


def learn_model(
    examples: Sequence[Example],
    *,
    excerpts: Sequence[tuple[Sequence[str], str]] = (),
    matching: Matching | None = None,
    seed: int,
) -> TopicModel:
    """`excerpts` are further stems, each with its desk, from which only the desks learn."""
    vocabulary = learn_vocabulary([example.stems for example in examples])
    texts = [vocabulary.weigh(count_terms(example.stems)) for example in examples]
    filed = [(text, e.desk) for text, e in zip(texts, examples, strict=True) if e.desk]
    filed += [(vocabulary.weigh(count_terms(stems)), desk) for stems, desk in excerpts]
    desks = learn_classifier(vocabulary, [t for t, _ in filed], [d for _, d in filed], seed=seed)
    tags = [example.tags for example in examples]
    signatures = learn_signatures(vocabulary, texts, tags, matching=matching, seed=seed)
    return TopicModel(vocabulary, desks, signatures)


def _examples(archives: Sequence[Path]) -> Iterator[Example]:
    spellings: dict[str, str] = {}

    def usual(label: str) -> str:
        """Labels that differ only in case, form or a final stop take the first spelling."""
        key = unicodedata.normalize("NFKC", label).casefold().strip().rstrip(".")
        return spellings.setdefault(key, label.strip())

    for record in tqdm(read_archives(archives), "Reading stories", disable=None, leave=False):
        desk = usual(record.text("topic") or "")
        tags = frozenset(map(usual, record.texts("topics")))
        if (desk or tags) and (draft := record.read()):
            yield Example(Passage.of_draft(draft).stems, desk or None, tags)


def _report(model: TopicModel, stories: int, *, rare: int) -> Iterator[str]:
    tags = model.tags
    yield f"Stories: {stories}. Desks: {len(model.desks.names)}. Tags: {len(tags.names)}."
    if rare:
        yield f"Tags left out, as fewer than {_FEWEST_STORIES} stories have them: {rare}."
    for name, terms, weights in zip(tags.names, tags.terms, tags.weights, strict=True):
        strongest = terms[np.argsort(-weights)[:_TERMS_SHOWN]].tolist()
        yield f"{name}: " + ", ".join(model.vocabulary.terms[term] for term in strongest)
