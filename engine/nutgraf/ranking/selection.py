"""Choose the sources: a fixed number, or by the threshold rule of AURUM's Figure 3."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from nutgraf.draft.model import Sentence
from nutgraf.ranking.ranker import Ranking

FEWEST_SOURCES = 3
MOST_SOURCES = 6


@dataclass(frozen=True, slots=True)
class Source:
    sentence: Sentence
    score: float
    rank: int
    """1 for the best."""


def select(
    ranking: Ranking, *, count: int | None = None, barred: Collection[int] = ()
) -> tuple[Source, ...]:
    """The sources in the draft's order, leaving out the sentences whose index is `barred`."""
    available = np.ones(len(ranking.scores), dtype=bool)
    available[list(barred)] = False
    bar = ranking.threshold * ranking.scores.max(where=available, initial=0)
    chosen: list[int] = []
    while available.any() and len(chosen) < (count or MOST_SOURCES):
        scores = ranking.scores_given(chosen)
        best = int(np.where(available, scores, -1).argmax())
        if count is None and len(chosen) >= FEWEST_SOURCES and scores[best] < bar:
            break
        chosen.append(best)
        available[best] = False
    by_score = sorted(chosen, key=lambda index: (-ranking.scores[index], index))
    return tuple(
        Source(ranking.draft.sentences[i], float(ranking.scores[i]), by_score.index(i) + 1)
        for i in sorted(chosen)
    )
