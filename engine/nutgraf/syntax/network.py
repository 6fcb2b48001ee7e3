"""The parser's network in numpy: a bidirectional LSTM under a biaffine scorer of arcs."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats, Indices

_HALF = np.float32(0.5)
_FEW_ROWS = 7

LAYERS = 2
REACH = 16
"""Heads further away than this share one bias for their distance."""


class Network:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._words = arrays["words"]  # stays in bytes: only the rows in use are scaled
        self._weights: dict[str, Floats] = {
            name: np.ascontiguousarray(array, dtype=np.float32)
            for name, array in arrays.items()
            if name != "words"
        }

    def encode(self, features: Indices, lengths: Sequence[int]) -> Floats:
        """A state for each token of sentences that are laid end to end, the longest first."""
        weights = self._weights
        words, endings, shapes = features.T
        states: Floats = np.hstack(
            (
                self._words[words] * weights["word_scales"][words],
                weights["endings"][endings] + weights["shapes"][shapes],
            )
        )
        order, widths = _schedule(lengths)
        for layer in range(LAYERS):
            states = self._recur(layer, states, order, widths)
        return states

    def tag_scores(self, states: Floats) -> Floats:
        return self._linear("tags", states)

    def roles(self, states: Floats) -> Floats:
        """Each token as a dependant and as a head, for arcs and for labels: four equal parts."""
        return self._linear("roles", states).reshape(len(states), 4, -1)

    def arc_scores(self, roles: Floats) -> Floats:
        """Scores [dependant, head] within one sentence. The diagonal scores being the root."""
        dependants = self._linear("arcs", np.maximum(roles[:, 0], 0))
        scores: Floats = dependants @ np.maximum(roles[:, 1], 0).T
        scores += self._weights["distances"].take(_distances(len(roles)))
        return scores

    def label_scores(self, roles: Floats, heads: Indices) -> Floats:
        return self._linear("labels", np.maximum(roles[:, 2] + roles[heads, 3], 0))

    def _linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[name]
        outputs += self._weights[f"{name}_bias"]
        return outputs

    def _recur(self, layer: int, inputs: Floats, order: Indices, widths: list[int]) -> Floats:
        """Run both directions of every sentence in step, since numpy's cost is per call."""
        recurrent = self._weights[f"recurrent{layer}"]
        size = recurrent.shape[1]
        drive = inputs[order] @ self._weights[f"input{layer}"]
        drive += self._weights[f"input{layer}_bias"]
        outputs = np.empty((2, len(inputs), size), np.float32)
        hidden: Floats = np.zeros((2, widths[0], size), np.float32)
        cell: Floats = np.zeros_like(hidden)
        start = 0
        for width in widths:
            gates = _product(hidden[:, :width], recurrent)
            gates += drive[:, start : start + width]
            # The sigmoid gates' weights are stored halved: sigmoid(x) = (tanh(x / 2) + 1) / 2.
            np.tanh(gates, out=gates)
            opened = gates * _HALF + _HALF
            cell = cell[:, :width]
            cell *= opened[..., size : 2 * size]
            cell += opened[..., :size] * gates[..., 2 * size : 3 * size]
            hidden = outputs[:, start : start + width]
            np.multiply(np.tanh(cell), opened[..., 3 * size :], out=hidden)
            start += width
        states = np.empty((len(inputs), 2 * size), np.float32)
        states[order[0], :size], states[order[1], size:] = outputs
        return states


@cache
def _distances(size: int) -> NDArray[np.uint8]:
    places = np.arange(size)
    offsets: Indices = (places[None, :] - places[:, None]).clip(-REACH, REACH)
    return (offsets + REACH).astype(np.uint8)


def _product(rows: Floats, matrices: Floats) -> Floats:
    """BLAS repacks a matrix to multiply it by another, which for a few rows is most of the work."""
    if rows.shape[1] > _FEW_ROWS:
        return rows @ matrices
    return (rows[:, :, None] @ matrices[:, None])[:, :, 0]


def _schedule(lengths: Sequence[int]) -> tuple[Indices, list[int]]:
    """The tokens in the order that each direction reads them, and how many it reads a step."""
    sizes = np.array(lengths)
    ends = sizes.cumsum()
    steps = np.arange(sizes[0])[:, None]
    running = steps < sizes
    order = np.stack(((ends - sizes + steps)[running], (ends - 1 - steps)[running]))
    return order, running.sum(axis=1).tolist()
