"""The parser's network in numpy: a bidirectional LSTM under a biaffine scorer of arcs."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats, Indices
from nutgraf.syntax.recurrent import Recurrence
from nutgraf.weights import Weights

LAYERS = 2
REACH = 16
"""Heads further away than this share one bias for their distance."""


class Network:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._weights = Weights(arrays)

    def encode(self, features: Indices, lengths: Sequence[int]) -> Floats:
        """A state for each token of sentences that are laid end to end, the longest first."""
        weights = self._weights
        words, endings, shapes = features.T
        forms = weights["endings"][endings] + weights["shapes"][shapes]
        states, recur = np.hstack((weights.word_vectors(words), forms)), Recurrence(lengths)
        for layer in range(LAYERS):
            states = recur(weights, layer, states)
        return states

    def tag_scores(self, states: Floats) -> Floats:
        return self._weights.linear("tags", states)

    def roles(self, states: Floats) -> Floats:
        """Each token as a dependant and as a head, for arcs and for labels: four equal parts."""
        return self._weights.linear("roles", states).reshape(len(states), 4, -1)

    def arc_scores(self, roles: Floats) -> Floats:
        """Scores [dependant, head] within one sentence. The diagonal scores being the root."""
        dependants = self._weights.linear("arcs", np.maximum(roles[:, 0], 0))
        scores: Floats = dependants @ np.maximum(roles[:, 1], 0).T
        scores += self._weights["distances"].take(_distances(len(roles)))
        return scores

    def label_scores(self, roles: Floats, heads: Indices) -> Floats:
        return self._weights.linear("labels", np.maximum(roles[:, 2] + roles[heads, 3], 0))


@cache
def _distances(size: int) -> NDArray[np.uint8]:
    places = np.arange(size)
    offsets: Indices = (places[None, :] - places[:, None]).clip(-REACH, REACH)
    return (offsets + REACH).astype(np.uint8)
