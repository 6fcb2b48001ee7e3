"""The interface that every ranker stands behind."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft, Sentence


@dataclass(frozen=True, eq=False)
class Ranking(ABC):
    """One ranker's reading of one draft."""

    draft: Draft
    scores: Floats
    """From 0 to 1, one for each of `draft.sentences`."""
    threshold: float
    """The share of the best score that a fourth, fifth or sixth source must reach."""

    @abstractmethod
    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        """Up to three reasons for a sentence's score, high or low, in a writer's words."""

    def word_scores(self, sentence: Sentence) -> Floats | None:
        """For each token, the chance that a highlight uses it, if this ranker can tell."""
        return None

    def scores_given(self, chosen: list[int]) -> Floats:
        """The scores, less whatever the `chosen` sentences have said already."""
        return self.scores


class Ranker(Protocol):
    def rank(self, draft: Draft) -> Ranking:
        """Score every sentence. The draft may have none."""
