"""The default ranker, and its model file."""

from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats, chance
from nutgraf.draft.model import Draft, Sentence
from nutgraf.draft.reader import read_draft
from nutgraf.model_files import ModelFile
from nutgraf.ranking.network.features import WINDOW
from nutgraf.ranking.network.layers import Network
from nutgraf.ranking.network.model import Model, Trace
from nutgraf.ranking.network.reasons import explain
from nutgraf.ranking.ranker import Ranking

KIND, VERSION = "network", 1
_ALIKE, _SAME = 0.5, 0.8
"""Between these cosines, a sentence goes from sharing a subject to repeating a chosen one."""


@dataclass(frozen=True, eq=False)
class NetworkRanking(Ranking):
    network: Network
    trace: Trace

    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        return explain(self.network, self.trace, sentence, self.word_scores(sentence))

    def word_scores(self, sentence: Sentence) -> Floats:
        tokens = self.trace.tokens[self.trace.rows(sentence.index)]
        return chance(self.network.word_logits(tokens, self.trace.related[sentence.index]))

    def scores_given(self, chosen: list[int]) -> Floats:
        likeness = np.zeros_like(self.scores)
        for index in chosen:
            window, place = divmod(index, WINDOW)
            part = likeness[window * WINDOW : (window + 1) * WINDOW]
            np.maximum(part, self.trace.features.pairs[window][0, place], out=part)
        novelty: Floats = ((_SAME - likeness) / (_SAME - _ALIKE)).clip(0.01, 1)
        return self.scores * novelty


class _NothingToRank(Ranking):
    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        return ()


class NetworkRanker:
    def __init__(self, file: ModelFile) -> None:
        self.model = Model(file)
        self.threshold = float(file.meta["threshold"])
        # One trial shows at once whether any layer is missing or has the wrong shape.
        trial = read_draft("It works.")
        self.rank(trial).word_scores(trial.sentences[0])

    def rank(self, draft: Draft) -> Ranking:
        if not draft.sentences:
            return _NothingToRank(draft, np.zeros(0, dtype=np.float32), self.threshold)
        return self._rank(draft)

    def adopt(self, ranking: Ranking) -> NetworkRanking:
        """This ranker's ranking of the same draft, which must have a sentence."""
        if isinstance(ranking, NetworkRanking) and ranking.network is self.model.network:
            return ranking
        return self._rank(ranking.draft)

    def _rank(self, draft: Draft) -> NetworkRanking:
        network, trace = self.model.network, self.model.read(draft)
        scores = chance(network.sentence_logits(trace.related))
        return NetworkRanking(draft, scores, self.threshold, network, trace)
