"""Train the judge of bullets: a copy of the ranker, taught model-labelled grades."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nutgraf.bullets.judge import FILE_NAME, KIND, VERSION, Grade
from nutgraf.ranking.network.vocabulary import Vocabulary
from nutgraf.ranking.registry import DEFAULT_MODEL
from nutgraf.training.corpus import Story, read_records
from nutgraf.training.network.batches import Batch
from nutgraf.training.network.examples import Example
from nutgraf.training.network.fitting import Schedule, fit
from nutgraf.training.network.learner import Learner

_LABELS = Path(__file__).with_name("grades.tsv")
_BY_INITIAL = {grade.name[0]: grade for grade in Grade}
_UNLABELLED = -1
_SCHEDULE = Schedule(epochs=3, rate=2e-3, batch_size=16)


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    """Starts from the ranker in `out`, if that has been rebuilt."""
    rebuilt = out / DEFAULT_MODEL.name
    learner = Learner.load(rebuilt if rebuilt.exists() else DEFAULT_MODEL)
    torch.manual_seed(seed)
    module = learner.module
    module.sentence_output = nn.Linear(module.sentence_output.in_features, len(Grade))
    examples = list(_examples(corpora, learner.vocabulary))
    fit(learner, examples, replace(_SCHEDULE, seed=seed), loss=_loss)
    replace(learner.to_file(), kind=KIND, version=VERSION).save(out / FILE_NAME)


def _loss(sentence_logits: Tensor, word_logits: Tensor, batch: Batch) -> Tensor:
    return functional.cross_entropy(sentence_logits, batch.labels.long(), ignore_index=_UNLABELLED)


def _examples(corpora: Path, vocabulary: Vocabulary) -> Iterator[Example]:
    for corpus, stories in _read_labels().items():
        for record in read_records(corpora / f"{corpus}.jsonl.xz"):
            if grades := stories.get(record["id"]):
                draft = Story(record["id"], record["text"], (), record.get("title")).read()
                labels = np.full(len(draft.sentences), _UNLABELLED, dtype=np.float32)
                for sentence in draft.sentences:
                    labels[sentence.index] = grades.get(sentence.start, _UNLABELLED)
                codes = vocabulary.code(draft)
                yield Example(codes, labels, np.zeros((len(codes.tokens), 2), dtype=bool))


def _read_labels() -> dict[str, dict[str, dict[int, Grade]]]:
    """By corpus, by story, and by where the sentence starts."""
    labels: dict[str, dict[str, dict[int, Grade]]] = defaultdict(dict)
    for line in _LABELS.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            corpus, story, *marks = line.split("\t")
            labels[corpus][story] = {int(mark[:-1]): _BY_INITIAL[mark[-1]] for mark in marks}
    return labels
