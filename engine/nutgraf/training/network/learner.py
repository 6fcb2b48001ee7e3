"""A ranker in training: the torch module, with the tables that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from nutgraf.arrays import Floats
from nutgraf.model_files import ModelFile, load_model
from nutgraf.ranking.network.ranker import KIND, VERSION, NetworkRanker
from nutgraf.ranking.network.vocabulary import Vocabulary
from nutgraf.ranking.ranker import Ranking
from nutgraf.training.corpus import Story
from nutgraf.training.evaluation.cases import Case, readable
from nutgraf.training.network.module import Module
from nutgraf.training.threshold import break_even

_CAUTION = 20
"""Keeps a small archive from stretching the scores far."""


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

    def tuned_to(self, stories: Iterable[Story]) -> Self:
        """Calibrate the scores, in place, and then set the threshold."""
        cases = [Case.of(story, draft) for story in stories if (draft := readable(story))]
        labels = [np.isin(range(len(case.draft.sentences)), list(case.sources)) for case in cases]
        scores = [ranking.scores for ranking in self._rank(cases)]
        self._calibrate(torch.tensor(np.concatenate(scores)), torch.tensor(np.concatenate(labels)))
        sources = sum(len(case.sources) for case in cases)
        return replace(self, threshold=break_even(self._rank(cases), sources=sources))

    def _rank(self, cases: Sequence[Case]) -> list[Ranking]:
        ranker = self.ranker()
        return [ranker.rank(case.draft) for case in cases]

    def _calibrate(self, scores: torch.Tensor, labels: torch.Tensor) -> None:
        """Platt scaling. Training on masked words leaves the network too unsure of whole ones."""
        logits = scores.logit(eps=1e-6)
        change = torch.zeros(2, requires_grad=True)
        optimiser = torch.optim.LBFGS([change], line_search_fn="strong_wolfe")

        def loss() -> torch.Tensor:
            optimiser.zero_grad()
            scaled = logits * (1 + change[0]) + change[1]
            misfit = binary_cross_entropy_with_logits(scaled, labels.float(), reduction="sum")
            total = (misfit + _CAUTION * change.square().sum()) / len(labels)
            torch.autograd.backward(total)
            return total

        optimiser.step(loss)  # type: ignore[no-untyped-call]
        stretch, shift = change.tolist()
        output = self.module.sentence_output
        output.weight.data.mul_(1 + stretch)
        output.bias.data.mul_(1 + stretch).add_(shift)
