"""Train the judge: a copy of the ranker's top, taught model-labelled grades."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nutgraf.bullets.judge import COLUMN, FILE_NAME, KIND, LEAD, OUTPUTS, PICK, VERSION, Grade
from nutgraf.model_files import ModelFile
from nutgraf.ranking.network.layers import is_encoders
from nutgraf.ranking.network.vocabulary import Vocabulary
from nutgraf.ranking.registry import DEFAULT_MODEL
from nutgraf.training.labels.edits import EditedStory, edited_stories
from nutgraf.training.network.batches import Batch
from nutgraf.training.network.examples import Example
from nutgraf.training.network.fitting import Schedule, fit
from nutgraf.training.network.learner import Learner

HELD_OUT = 8
"""One story in so many is kept for measuring."""
_UNLABELLED = -1
_READ = 45
"""The picks were made from so many sentences."""
_PICK_SHARES = (1, 1, 1, 0.9, 0.5, 0.4)
_SCHEDULE = Schedule(epochs=4, rate=3e-3, batch_size=24)


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    stories = (story for row, story in enumerate(edited_stories(corpora)) if row % HELD_OUT)
    fit_judge(stories, seed=seed).save(out / FILE_NAME)


def fit_judge(stories: Iterable[EditedStory], *, seed: int) -> ModelFile:
    """The ranker's encoder is left as it is, so that one reading serves both."""
    learner = Learner.load(DEFAULT_MODEL)
    torch.manual_seed(seed)
    module = learner.module
    module.sentence_output = nn.Linear(module.sentence_output.in_features, OUTPUTS)
    for name, weight in module.named_parameters():
        weight.requires_grad_(not is_encoders(name))
    examples = [_example(story, learner.vocabulary) for story in stories]
    fit(learner, examples, replace(_SCHEDULE, seed=seed), loss=_loss)
    arrays = {name: array for name, array in module.to_arrays().items() if not is_encoders(name)}
    return ModelFile(KIND, VERSION, {}, arrays)


def _example(story: EditedStory, vocabulary: Vocabulary) -> Example:
    labels = np.zeros((len(story.draft.sentences), 4), np.float32)
    labels[:] = _UNLABELLED, False, _UNLABELLED, story.is_column
    if story.picks:
        labels[:_READ, 2] = 0
        for pick, share in zip(story.picks, _PICK_SHARES, strict=False):
            labels[pick.index, 2] = share
    for edit in story.edits:
        labels[edit.sentence.index, :2] = edit.grade, edit.is_lead
    codes = vocabulary.code(story.draft)
    return Example(codes, labels, np.zeros((len(codes.tokens), 2), dtype=bool))


def _loss(outputs: Tensor, word_logits: Tensor, batch: Batch) -> Tensor:
    grades, leads, picks, columns = batch.labels.T
    graded, read = grades != _UNLABELLED, picks != _UNLABELLED
    binary = functional.binary_cross_entropy_with_logits
    total: Tensor = (
        functional.cross_entropy(outputs[graded, : len(Grade)], grades[graded].long())
        + binary(outputs[graded, LEAD], leads[graded])
        + 3 * binary(outputs[read, PICK], picks[read], reduction="sum") / read.sum().clamp(1)
        + binary(outputs[:, COLUMN], columns) / 2
    )
    return total
