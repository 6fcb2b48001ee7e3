"""Fit the weights and the threshold to labelled stories that the phrase tables have not seen."""

from bisect import bisect_left
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from nutgraf.draft.model import Draft
from nutgraf.ranking.aurum.features import Extractor
from nutgraf.ranking.aurum.model import AurumModel
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.ranking.ranker import Floats, Ranking
from nutgraf.ranking.selection import select
from nutgraf.training.aurum.scaling import fit_weights

_STEPS = 100


@dataclass(frozen=True, slots=True, eq=False)
class Example:
    draft: Draft
    features: Floats
    sources: Set[int]


def fit(extractor: Extractor, examples: Sequence[Example]) -> AurumModel:
    features = np.concatenate([example.features for example in examples])
    labels = np.array([s.index in e.sources for e in examples for s in e.draft.sentences])
    model = AurumModel(extractor, fit_weights(features, labels), threshold=0)
    rankings = [Aurum(model).score(example.draft, example.features) for example in examples]
    return replace(model, threshold=_break_even(rankings, sources=int(labels.sum())))


def _break_even(rankings: Sequence[Ranking], *, sources: int) -> float:
    """The threshold that marks as many sentences as there are sources: precision equals recall.

    F itself is nearly flat, and highest where every story gets six marks, which is no rule at all.
    """

    def few_enough(step: int) -> bool:
        stricter = (replace(ranking, threshold=step / _STEPS) for ranking in rankings)
        return sum(len(select(ranking)) for ranking in stricter) <= sources

    return bisect_left(range(_STEPS), True, key=few_enough) / _STEPS
