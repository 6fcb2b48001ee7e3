"""Which cuts a copy editor would make in a sentence, and how readily."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.model_files import SHIPPED, ModelFile, load_model
from nutgraf.shortening.cutter.lattice import step_chances, step_scores
from nutgraf.shortening.cutter.network import Network
from nutgraf.shortening.masks import bits_of, run
from nutgraf.shortening.tree import Tree

KIND, VERSION = "cutter", 1
FILE_NAME = "cutter.npz"

_LEAST_CHANCE = 0.005
_MOST_CUTS = 32
_BATCH = 32


@dataclass(frozen=True, slots=True)
class Cut:
    """A run of tokens, from just after one kept word to just before the next."""

    tokens: int
    """A mask, which includes the marks at either end."""
    chance: float
    """That an editor's version has this very cut."""
    gain: float
    """What it adds to a version's `odds`, whichever other cuts there are."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    cuts: tuple[Cut, ...]
    """The likeliest first. Two can be combined if a word stands between them."""
    odds: float
    """The log of the chance that an editor cuts nothing."""
    keeps: Floats
    """For each token, the chance that an editor keeps it; 0 for a mark."""
    states: Floats
    """The network's view of each token. It and the next two are for the critic to build on."""
    faults: Floats
    """For each token, the log-odds that it makes the sentence dependent or opinionated."""
    grades: Floats
    """The scores of the judge's grades, from the sentence alone."""


class Cutter:
    def __init__(self, model: ModelFile) -> None:
        self._network = Network(model)

    def __call__(self, trees: Sequence[Tree]) -> list[Appraisal]:
        ordered = sorted(trees, key=lambda tree: -tree.size)
        states: dict[Tree, Floats] = {}
        for start in range(0, len(ordered), _BATCH):
            batch = ordered[start : start + _BATCH]
            states.update(zip(batch, self._network.encode(batch), strict=True))
        return [self._appraise(tree, states[tree]) for tree in trees]

    def _appraise(self, tree: Tree, states: Floats) -> Appraisal:
        weights, [is_word] = self._network.weights, bits_of([tree.words], tree.size)
        start, end = weights["ends"]
        scores = step_scores(np.vstack((start, weights.linear("steps", states), end)), is_word)
        chances, total = step_chances(scores)
        keeps = chances.sum(axis=0)[1:-1].astype(np.float32)
        # The score of reaching each node with no cut, from which a cut's gain is reckoned.
        nodes = np.concatenate(([0], np.flatnonzero(is_word) + 1, [tree.size + 1]))
        uncut = np.zeros(len(scores))
        uncut[nodes[1:]] = scores[nodes[:-1], nodes[1:]].cumsum()
        chances[nodes[:-1], nodes[1:]] = 0
        left, right = np.nonzero(chances >= _LEAST_CHANCE)
        gains = scores[left, right] - uncut[right] + uncut[left]
        found = zip(*(each.tolist() for each in (chances[left, right], left, right, gains)))  # noqa: B905
        cuts = tuple(
            Cut(run(before, after - 2), chance, gain)
            for chance, before, after, gain in sorted(found, reverse=True)[:_MOST_CUTS]
        )
        faults, grades = weights.linear("faults", states), weights.linear("grades", states.mean(0))
        return Appraisal(cuts, float(uncut[-1]) - total, keeps, states, faults[:, 0], grades)


def appraise(trees: Sequence[Tree]) -> list[Appraisal]:
    """By the shipped model. One call for many sentences is much the quickest."""
    return _shipped()(trees)


@cache
def _shipped() -> Cutter:
    return Cutter(load_model(SHIPPED / FILE_NAME, {KIND: VERSION}))
