"""Names for the kinds of array that the engine passes around, and from logits to chances."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]


def chance(logits: Floats) -> Floats:
    """The logistic function, in a form that cannot overflow."""
    return np.add(np.tanh(logits / 2) / 2, 0.5, dtype=np.float32)


def softmax(scores: Floats) -> Floats:
    """Each row as chances that sum to 1."""
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds
