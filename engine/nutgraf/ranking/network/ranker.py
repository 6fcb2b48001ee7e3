"""The default ranker, and its model file."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from nutgraf.draft.model import Draft, Sentence
from nutgraf.draft.reader import read_draft
from nutgraf.model_files import ModelFile
from nutgraf.ranking.network.features import WINDOW
from nutgraf.ranking.network.layers import Network, chance
from nutgraf.ranking.network.reasons import explain
from nutgraf.ranking.network.trace import Trace, run
from nutgraf.ranking.network.vocabulary import Vocabulary
from nutgraf.ranking.ranker import Floats, Ranking

KIND, VERSION = "network", 1
_ALIKE, _SAME = 0.35, 0.7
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
        return self.scores * np.clip((_SAME - likeness) / (_SAME - _ALIKE), 0.01, 1)


class _NothingToRank(Ranking):
    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        return ()


class NetworkRanker:
    def __init__(
        self, vocabulary: Vocabulary, rarity: Floats, network: Network, *, threshold: float
    ) -> None:
        self.vocabulary = vocabulary
        self.rarity = rarity
        self.network = network
        self.threshold = threshold
        self._encode = lru_cache(maxsize=4096)(self._encode_sentence)

    @classmethod
    def from_file(cls, model: ModelFile) -> Self:
        ranker = cls(
            Vocabulary(model.meta["vocabulary"]),
            model.arrays["rarity"].astype(np.float32),
            Network(model.arrays),
            threshold=float(model.meta["threshold"]),
        )
        # One trial shows at once whether any layer is missing or has the wrong shape.
        trial = read_draft("It works.")
        ranker.rank(trial).word_scores(trial.sentences[0])
        return ranker

    def rank(self, draft: Draft) -> Ranking:
        if not draft.sentences:
            return _NothingToRank(draft, np.zeros(0, dtype=np.float32), self.threshold)
        states = np.concatenate([self._encode(sentence.text) for sentence in draft.sentences])
        trace = run(self.network, self.vocabulary.code(draft), self.rarity, states)
        scores = chance(self.network.sentence_logits(trace.related))
        return NetworkRanking(draft, scores, self.threshold, self.network, trace)

    def _encode_sentence(self, text: str) -> Floats:
        return self.network.encode(self.vocabulary.code_sentence(text)[0])
