"""The baseline: the earlier a sentence, the better."""

import numpy as np

from nutgraf.draft.model import Draft, Sentence
from nutgraf.ranking.ranker import Ranking

# With scores of 1, 1/2, 1/3 and so on, this keeps the paper's baseline of four sentences.
_THRESHOLD = 1 / 4


class LeadRanking(Ranking):
    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        return (f"It is sentence {sentence.index + 1} of the story",)


class Lead:
    def rank(self, draft: Draft) -> Ranking:
        places = np.arange(1, len(draft.sentences) + 1, dtype=np.float32)
        return LeadRanking(draft, np.reciprocal(places), _THRESHOLD)
