"""A ranker in training: the torch module, with the tables that go with it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from nutgraf.model_files import ModelFile, load_model
from nutgraf.ranking.network.ranker import KIND, VERSION, NetworkRanker
from nutgraf.ranking.network.vocabulary import Vocabulary
from nutgraf.ranking.ranker import Floats
from nutgraf.training.corpus import Story
from nutgraf.training.evaluation.cases import Case, readable
from nutgraf.training.network.module import Module
from nutgraf.training.threshold import break_even


@dataclass(frozen=True, slots=True, eq=False)
class Learner:
    module: Module
    vocabulary: Vocabulary
    rarity: Floats
    threshold: float = 0.0

    @classmethod
    def load(cls, path: Path) -> Self:
        file = load_model(path, {KIND: VERSION})
        ranker, module = NetworkRanker(file), Module.from_arrays(file.arrays)
        return cls(module, ranker.model.vocabulary, ranker.model.rarity, ranker.threshold)

    def to_file(self) -> ModelFile:
        meta = {"vocabulary": list(self.vocabulary.entries), "threshold": self.threshold}
        arrays = {**self.module.to_arrays(), "rarity": self.rarity.astype(np.float16)}
        return ModelFile(KIND, VERSION, meta, arrays)

    def ranker(self) -> NetworkRanker:
        return NetworkRanker(self.to_file())

    def with_threshold_for(self, stories: Iterable[Story]) -> Self:
        ranker = self.ranker()
        cases = [Case.of(story, draft) for story in stories if (draft := readable(story))]
        rankings = [ranker.rank(case.draft) for case in cases]
        sources = sum(len(case.sources) for case in cases)
        return replace(self, threshold=break_even(rankings, sources=sources))
