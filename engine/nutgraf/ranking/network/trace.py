"""The whole-draft step, with what it computed on the way kept for word scores and reasons."""

from dataclasses import dataclass

import numpy as np

from nutgraf.ranking.network.features import WINDOW, Features, extract_features
from nutgraf.ranking.network.layers import Network
from nutgraf.ranking.network.vocabulary import DraftCodes
from nutgraf.ranking.ranker import Floats


@dataclass(frozen=True, slots=True)
class Trace:
    codes: DraftCodes
    features: Features
    states: Floats
    """For each token, from its own sentence."""
    tokens: Floats
    """For each token, in the draft."""
    pooled: Floats
    """For each sentence, before it attends to the others."""
    related: Floats
    """For each sentence, after."""

    def rows(self, sentence: int) -> slice:
        """Where a sentence's tokens stand."""
        return slice(self.features.starts[sentence], self.features.starts[sentence + 1])


def run(network: Network, codes: DraftCodes, rarity: Floats, states: Floats) -> Trace:
    features = extract_features(codes, rarity)
    tokens = network.situate(states, features.tokens)
    pooled = network.pool(tokens, features.starts, features.sentences)
    related = [
        network.relate(pooled[number * WINDOW : (number + 1) * WINDOW], pairs)
        for number, pairs in enumerate(features.pairs)
    ]
    return Trace(codes, features, states, tokens, pooled, np.concatenate(related))
