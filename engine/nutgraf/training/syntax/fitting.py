"""Fit the student to the teacher's parses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from tqdm import tqdm

from nutgraf.language.words import words_of
from nutgraf.model_files import ModelFile
from nutgraf.syntax.features import UNKNOWN, Featuriser, vocabulary_key
from nutgraf.syntax.parser import KIND, VERSION
from nutgraf.training.exporting import export
from nutgraf.training.optimising import Optimiser
from nutgraf.training.syntax.model import WORD_SIZE, Student
from nutgraf.training.syntax.teacher import Lesson, word_vectors

_VOCABULARY = 30_000
_BATCH_TOKENS = 2400
_WORD_DROPOUT = 0.04


def fit(lessons: Sequence[Lesson], *, epochs: int, checkpoint: Path, seed: int) -> ModelFile:
    """Train a parser, saving it to `checkpoint` after each epoch."""
    torch.manual_seed(seed)
    counts = Counter(key for lesson in lessons for key in words_of(lesson.text).keys)
    meta = {
        "vocabulary": _commonest(counts),
        "tags": sorted({tag for lesson in lessons for tag in lesson.tags}),
        "labels": sorted({label for lesson in lessons for label in lesson.labels}),
    }
    tables = _tables(lessons, **meta)
    student = Student(
        words=len(meta["vocabulary"]) + 1, tags=len(meta["tags"]), labels=len(meta["labels"])
    )
    student.words.weight.data[1:] = _starting_vectors(meta["vocabulary"])
    optimiser = Optimiser(student, steps=epochs * len(_batches(tables)), rate=4e-3, decay=0.03)
    for epoch in range(epochs):
        progress = tqdm(_batches(tables), desc=f"parser, epoch {epoch + 1}", mininterval=10)
        for batch in progress:
            loss = _loss(student, batch)
            optimiser.step(loss)
            progress.set_postfix(loss=loss.item(), refresh=False)
        model = ModelFile(KIND, VERSION, meta, export(student))
        model.save(checkpoint)
    return model


def _commonest(counts: Counter[str]) -> list[str]:
    merged: Counter[str] = Counter()
    for key, count in counts.items():
        merged[vocabulary_key(key)] += count
    return [word for word, _ in merged.most_common(_VOCABULARY)]


def _tables(
    lessons: Iterable[Lesson], *, vocabulary: list[str], tags: list[str], labels: list[str]
) -> list[Tensor]:
    """A table [sentence, token, features + answers] for each length, so that nothing is padded."""
    featurise = Featuriser(vocabulary)
    tag_ids = {tag: index for index, tag in enumerate(tags)}
    label_ids = {label: index for index, label in enumerate(labels)}
    by_length = defaultdict(list)
    for lesson in lessons:
        columns = (
            *zip(*featurise(words_of(lesson.text)), strict=True),
            [tag_ids[tag] for tag in lesson.tags],
            lesson.heads,
            [label_ids[label] for label in lesson.labels],
        )
        by_length[len(lesson.heads)].append(np.array(columns, np.int16).T)
    return [torch.from_numpy(np.stack(rows)) for rows in by_length.values()]


def _batches(tables: Iterable[Tensor]) -> list[Tensor]:
    batches = [
        batch
        for table in tables
        for batch in torch.split(table[torch.randperm(len(table))], _BATCH_TOKENS // table.shape[1])
        if 2 * batch[..., 0].numel() > _BATCH_TOKENS  # a scrap would take a full-sized step
    ]
    return [batches[index] for index in torch.randperm(len(batches))]


def _starting_vectors(vocabulary: Sequence[str]) -> Tensor:
    """The main components of the teacher's word vectors."""
    vectors = torch.nn.functional.normalize(torch.from_numpy(word_vectors(vocabulary)))
    components, _, _ = torch.pca_lowrank(vectors, q=WORD_SIZE, niter=4)
    start: Tensor = 0.4 * components / components.std()
    return start


def _loss(student: Student, batch: Tensor) -> Tensor:
    features, answers = batch.long().chunk(2, -1)
    features[..., 0].masked_fill_(torch.rand(batch.shape[:2]) < _WORD_DROPOUT, UNKNOWN)
    with torch.autocast("cpu", torch.bfloat16):
        scores = student(features, answers[..., 1])
    tags, arcs, labels = (
        cross_entropy(score.flatten(0, 1).float(), answer.flatten())
        for score, answer in zip(scores, answers.unbind(-1), strict=True)
    )
    return 0.5 * tags + arcs + labels
