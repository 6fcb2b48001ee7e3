"""The cutter in torch, and its training. `shortening.cutter.network` is its twin in numpy."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from nutgraf.arrays import EPSILON
from nutgraf.shortening.cutter.features import FEATURES, IS_WORD, RELATIONS, relations
from nutgraf.shortening.cutter.features import token_features as features_of
from nutgraf.shortening.tree import Tree
from nutgraf.training.cutter.lattice import output_layer, step_scores, surprise
from nutgraf.training.optimising import Optimiser

WORD_WIDTH = 64
_WIDTH = 128
_SEAM = 32
_BATCH_TOKENS = 3000
_DROPOUT = 0.05
_GRADE_LOSS, _FAULT_LOSS = 2.0, 0.5


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the teacher makes of a sentence."""

    steps: NDArray[np.float16]
    """The chance of each step of the lattice."""
    grades: NDArray[np.float16]
    faults: NDArray[np.float16]
    """For each token, the chance that it makes the sentence dependent or opinionated."""


@dataclass(frozen=True, slots=True)
class Inputs:
    states: NDArray[np.float16]
    words: NDArray[Any]
    features: NDArray[np.float16]
    labels: NDArray[Any]
    heads: NDArray[Any]

    @classmethod
    def of(cls, tree: Tree, labels: Sequence[str]) -> "Inputs":
        return cls(
            tree.parse.states.astype(np.float16),
            tree.parse.words.astype(np.int32),
            features_of(tree).astype(np.float16),
            np.array([labels.index(label) for label in tree.labels], np.int32),
            np.array(tree.heads, np.int32),
        )


Lesson = tuple[Inputs, Verdict]


class Student(nn.Module):
    def __init__(self, words: Tensor, *, states: int, labels: int, grades: int) -> None:
        """`words` has a starting vector for each word of the parser's vocabulary."""
        super().__init__()
        self.words = nn.Embedding(len(words), words.shape[1], _weight=words.clone())
        self.labels = nn.Embedding(labels, _WIDTH, _weight=0.2 * torch.randn(labels, _WIDTH))
        self.inputs = nn.Linear(states + words.shape[1] + FEATURES, _WIDTH)
        self.lower, self.upper = _AlongArcs(), _AlongArcs()
        self.lstm = nn.LSTM(_WIDTH, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.steps, self.ends = output_layer(_WIDTH, seam=_SEAM)
        self.grades, self.faults = nn.Linear(_WIDTH, grades), nn.Linear(_WIDTH, 1)
        self.faults.bias.data.fill_(-4)

    def forward(self, inputs: Sequence[Inputs]) -> tuple[Tensor, Tensor, Tensor]:
        """The scores of steps, grades and faults, for sentences of one length."""
        parsed, words, features, labels, heads = _stacked(inputs)
        links = torch.from_numpy(relations(heads.numpy()))
        seen = torch.cat((parsed.float(), self.words(words), features.float()), dim=-1)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            states = self.inputs(functional.dropout(seen, _DROPOUT, self.training))
            states = states + self.labels(labels)
            states = states + self.lower(_normalised(states), links)
            states = states + self.lstm(_normalised(states))[0] * 2
            states = _normalised(states + self.upper(_normalised(states), links))
        scores = step_scores(self.steps(states), self.ends, features[..., IS_WORD] > 0)
        return scores, self.grades(states.mean(1)), self.faults(states)[..., 0]


class _AlongArcs(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.send = nn.Linear(_WIDTH, _WIDTH)
        self.expand = nn.Linear(2 * _WIDTH, 2 * _WIDTH)
        self.contract = nn.Linear(2 * _WIDTH, _WIDTH)

    def forward(self, states: Tensor, links: Tensor) -> Tensor:
        sent = self.send(states).unflatten(2, (RELATIONS, -1)).transpose(1, 2)
        with torch.autocast("cpu", enabled=False):  # small products are slow in bfloat16
            heard = (links @ sent.float()).transpose(1, 2).flatten(2)
        made: Tensor = self.contract(self.expand(torch.cat((states, heard), dim=-1)).relu())
        return made


def fit(student: Student, lessons: Sequence[Lesson], *, epochs: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    plan = [batch for _ in range(epochs) for batch in _batches(lessons, random)]
    optimiser = Optimiser(student, steps=len(plan), rate=4e-3, decay=0.05)
    student.train()
    for batch in tqdm(plan, "cutter", mininterval=10):
        scores, grades, faults = student([inputs for inputs, _ in batch])
        steps, true_grades, true_faults = (t.float() for t in _stacked([v for _, v in batch]))
        loss = (
            surprise(scores, steps).sum()
            + _GRADE_LOSS * functional.cross_entropy(grades, true_grades, reduction="sum")
            + _FAULT_LOSS
            * functional.binary_cross_entropy_with_logits(faults, true_faults, reduction="sum")
        )
        optimiser.step(loss / _BATCH_TOKENS)
    student.eval()


def _batches(lessons: Sequence[Lesson], random: np.random.Generator) -> list[list[Lesson]]:
    """Each of sentences of one length, so that nothing is padded."""
    by_length = defaultdict(list)
    for index in random.permutation(len(lessons)):
        by_length[len(lessons[index][0].heads)].append(lessons[index])
    batches = []
    for length, alike in by_length.items():
        size = _BATCH_TOKENS // length
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]
    # A scrap would take a full-sized step.
    batches = [each for each in batches if 4 * len(each) * len(each[0][0].heads) > _BATCH_TOKENS]
    return [batches[index] for index in random.permutation(len(batches))]


def _stacked(rows: Sequence[Inputs] | Sequence[Verdict]) -> list[Tensor]:
    return [
        torch.from_numpy(np.stack([getattr(row, field.name) for row in rows]))
        for field in fields(rows[0])
    ]


def _normalised(states: Tensor) -> Tensor:
    return functional.rms_norm(states.float(), states.shape[-1:], eps=EPSILON)
