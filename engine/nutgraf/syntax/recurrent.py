"""A bidirectional LSTM in numpy, over many sentences at once."""

from collections.abc import Mapping, Sequence

import numpy as np

from nutgraf.arrays import Floats

_INPUT, _FORGET, _CONTENT, _OUTPUT, _GATES = range(5)
_HALF = np.array(0.5, np.float32)
_FEW_ROWS = 7


class Recurrence:
    """Runs both directions of every sentence in step, since numpy's cost is per call."""

    def __init__(self, lengths: Sequence[int]) -> None:
        """`lengths` are those of sentences that are laid end to end, the longest first."""
        sizes = np.array(lengths)
        ends = sizes.cumsum()
        steps = np.arange(sizes[0])[:, None]
        running = steps < sizes
        # The tokens in the order that each direction reads them, and how many it reads a step.
        self._order = np.stack(((ends - sizes + steps)[running], (ends - 1 - steps)[running]))
        self._widths: list[int] = running.sum(axis=1).tolist()

    def __call__(self, weights: Mapping[str, Floats], layer: int, inputs: Floats) -> Floats:
        order, recurrent = self._order, weights[f"recurrent{layer}"]
        size = recurrent.shape[1]
        drive = inputs[order] @ weights[f"input{layer}"]
        drive += weights[f"input{layer}_bias"]
        outputs = np.empty((2, len(inputs), size), np.float32)
        hidden: Floats = np.zeros((2, self._widths[0], size), np.float32)
        cell: Floats = np.zeros_like(hidden)
        start = 0
        for width in self._widths:
            if width < cell.shape[1]:
                hidden, cell = hidden[:, :width], cell[:, :width].copy()
            summed = _product(hidden, recurrent)
            summed += drive[:, start : start + width]
            # Each gate gets a block to itself, since numpy is far slower on arrays with gaps.
            gates = summed.reshape(2, width, _GATES, size).transpose(2, 0, 1, 3).copy()
            # The sigmoid gates' weights are stored halved: sigmoid(x) = (tanh(x / 2) + 1) / 2.
            np.tanh(gates, out=gates)
            opened = gates * _HALF + _HALF
            cell *= opened[_FORGET]
            cell += opened[_INPUT] * gates[_CONTENT]
            outputs[:, start : start + width] = hidden = np.tanh(cell) * opened[_OUTPUT]
            start += width
        states = np.empty((len(inputs), 2 * size), np.float32)
        states[order[0], :size], states[order[1], size:] = outputs
        return states


def _product(rows: Floats, matrices: Floats) -> Floats:
    """BLAS repacks a matrix to multiply it by another, which for a few rows is most of the work."""
    if rows.shape[1] > _FEW_ROWS:
        return rows @ matrices
    return (rows[:, :, None] @ matrices[:, None])[:, :, 0]
