"""The kinds of array that the engine passes around, and a few steps that its networks share."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]

EPSILON = 1e-5


def chance(logits: Floats) -> Floats:
    """The logistic function, in a form that cannot overflow."""
    return np.add(np.tanh(logits / 2) / 2, 0.5, dtype=np.float32)


def softmax(scores: Floats) -> Floats:
    """Each row as chances that sum to 1."""
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def relu(values: Floats) -> Floats:
    """Works in place."""
    return np.maximum(values, 0, out=values)


def normalised(states: Floats) -> Floats:
    """Each row with a mean square of 1."""
    square = np.einsum("ij,ij->i", states, states) / states.shape[1]
    scaled: Floats = states / np.sqrt(square + EPSILON)[:, None]
    return scaled
