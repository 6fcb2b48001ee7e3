"""The arithmetic of evaluation. A selection is one set of sentence indices for each story."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from nutgraf.arrays import Numbers

Selection = Sequence[Set[int]]

OPENING = 5
"""Sources after this many sentences are the ones that position alone would miss."""
FOLDS = 5
_BINS = 10
_RESAMPLES = 2000


@dataclass(frozen=True, slots=True)
class Agreement:
    """Pooled over all stories, from 0 to 1."""

    precision: float
    recall: float
    f: float


@dataclass(frozen=True, slots=True)
class Calibration:
    error: float
    """The mean gap between score and outcome, over ten equal bands of score."""
    predicted: tuple[float, ...]
    """The mean score in each band that has sentences."""
    observed: tuple[float, ...]
    """The share of that band's sentences that are sources."""
    counts: tuple[int, ...]


def agreement(chosen: Selection, gold: Selection) -> Agreement:
    return agreement_of(tallies(chosen, gold).sum(axis=0))


def tallies(chosen: Selection, gold: Selection) -> Numbers:
    """A row for each story: sources found, sentences chosen, true sources."""
    rows = [(len(c & g), len(c), len(g)) for c, g in zip(chosen, gold, strict=True)]
    return np.array(rows, dtype=np.float64).reshape(-1, 3)


def agreement_of(totals: Numbers) -> Agreement:
    """From a sum of rows of `tallies`."""
    found, chosen, true = map(float, totals)
    return Agreement(
        found / max(chosen, 1), found / max(true, 1), 2 * found / max(chosen + true, 1)
    )


def lead_of(chosen: Selection) -> list[set[int]]:
    """The paper's baseline: as many sentences as were chosen, from the top of each story."""
    return [set(range(len(sentences))) for sentences in chosen]


def deep_recall(chosen: Selection, gold: Selection) -> float:
    """Recall of the sources that come after the opening."""
    return agreement(chosen, [{i for i in sources if i >= OPENING} for sources in gold]).recall


def unique_sources(chosen: Selection, rival: Selection, gold: Selection) -> int:
    """How many true sources `chosen` has and `rival` lacks."""
    return sum(len((c & g) - r) for c, r, g in zip(chosen, rival, gold, strict=True))


def calibration(scores: ArrayLike, labels: ArrayLike) -> Calibration:
    """Expected calibration error, given each sentence's score and whether it is a source."""
    scores, labels = np.asarray(scores, dtype=np.float64), np.asarray(labels, dtype=np.float64)
    bands = np.minimum((scores * _BINS).astype(int), _BINS - 1)
    _, bands, counts = np.unique(bands, return_inverse=True, return_counts=True)
    predicted, observed = np.bincount(bands, scores) / counts, np.bincount(bands, labels) / counts
    error = float(counts @ np.abs(predicted - observed)) / max(len(scores), 1)
    return Calibration(
        error, tuple(predicted.tolist()), tuple(observed.tolist()), tuple(counts.tolist())
    )


def bootstrap(
    system: Numbers, baseline: Numbers, measure: Callable[[Numbers], float], *, seed: int = 0
) -> float:
    """The paired bootstrap test: how often, over resampled stories, the system fails to win.

    Each array has a row for each story, and `measure` scores a sum of rows.
    """
    random = np.random.default_rng(seed)
    count = len(system)
    losses = 0
    for _ in range(_RESAMPLES):
        times = np.bincount(random.integers(count, size=count), minlength=count)
        losses += measure(times @ system) <= measure(times @ baseline)
    return (losses + 1) / (_RESAMPLES + 1)


def folds(count: int, *, seed: int = 0) -> list[list[int]]:
    """Deal the indices of `count` stories at random into near-equal parts."""
    order = np.random.default_rng(seed).permutation(count)
    return [sorted(part.tolist()) for part in np.array_split(order, FOLDS)]
