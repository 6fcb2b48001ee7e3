"""Fit the weights and the threshold to labelled stories that the phrase tables have not seen."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft
from nutgraf.ranking.aurum.features import Extractor
from nutgraf.ranking.aurum.model import AurumModel
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.training.aurum.scaling import fit_weights
from nutgraf.training.threshold import break_even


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
    return replace(model, threshold=break_even(rankings, sources=int(labels.sum())))
