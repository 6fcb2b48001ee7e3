"""SUMMARIST's concept counting: rank by the concepts of the wavefront that a sentence holds."""

from dataclasses import dataclass

import numpy as np

from nutgraf.concepts.wavefront import BRANCH_RATIO, START_DEPTH, Concept, find_concepts
from nutgraf.draft.model import Draft, Sentence
from nutgraf.ranking.ranker import Ranking

# Marks about four sentences of a news story.
_THRESHOLD = 0.55
_MOST_REASONS = 3


@dataclass(frozen=True, eq=False)
class WavefrontRanking(Ranking):
    concepts: list[Concept]

    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        reasons = tuple(
            f"It speaks of “{concept.name}”, which comes up {len(concept.mentions)} times"
            for concept in self.concepts
            if len(concept.mentions) > 1 and sentence.index in concept.sentences
        )
        return reasons[:_MOST_REASONS] or ("It holds none of the story's recurring concepts",)


@dataclass(frozen=True, slots=True, kw_only=True)
class Wavefront:
    branch_ratio: float = BRANCH_RATIO
    start_depth: int = START_DEPTH

    def rank(self, draft: Draft) -> Ranking:
        concepts = find_concepts(
            draft, branch_ratio=self.branch_ratio, start_depth=self.start_depth
        )
        weights = np.zeros(len(draft.sentences), np.float32)
        for concept in concepts:
            # A concept is news where it first appears, and counts for less each time after that.
            places = sorted(concept.sentences)
            weights[places] += np.log(len(concept.mentions) + 0.5) / np.arange(1, len(places) + 1)
        return WavefrontRanking(draft, weights / weights.max(initial=1), _THRESHOLD, concepts)
