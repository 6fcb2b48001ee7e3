"""A maximum-entropy model of source or not, fitted by generalized iterative scaling."""

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats, Numbers
from nutgraf.ranking.aurum.model import Weights

_MOST_ROUNDS = 20_000
_TOLERANCE = 1e-6
_GROWTH = 1.5
# A label is taken to be wrong this often, which keeps the weights finite where a feature happens
# to separate the classes, as it may in a small archive.
DOUBT = 1e-4


def fit_weights(features: Floats, labels: NDArray[np.bool_]) -> Weights:
    """The weights under which each feature's expected value equals its observed value."""
    # Scaling crawls where features are correlated, as the phrase scores are. Decorrelating them is
    # a change of basis, so it leads to the same model.
    mean = features.mean(axis=0, dtype=np.float64)
    centred = features - mean
    variances, axes = np.linalg.eigh(centred.T @ centred / len(centred))
    varied = variances > 1e-12
    basis = axes[:, varied] / np.sqrt(variances[varied])
    inputs = np.column_stack([centred @ basis, np.ones(len(centred))])

    fitted = _scale(inputs, np.where(labels, 1 - DOUBT, DOUBT))
    weights = basis @ fitted[:-1]
    return Weights(weights.astype(np.float32), float(fitted[-1] - mean @ weights))


def _scale(inputs: Numbers, targets: Numbers) -> Numbers:
    """Darroch and Ratcliff's update, lengthened for as long as the likelihood keeps rising."""
    # Scaling needs features that are never negative: an input's positive part fires for "source",
    # and its negative part for "not".
    if_source, if_not = np.maximum(inputs, 0), np.maximum(-inputs, 0)
    most = max(if_source.sum(axis=1).max(), if_not.sum(axis=1).max())
    # What each feature would total if no sentence were a source.
    floor = if_not.sum(axis=0)
    observed = floor + targets @ inputs

    def likelihood(logits: Numbers) -> float:
        return float(targets @ logits - np.logaddexp(0, logits).sum())

    weights, logits = np.zeros(inputs.shape[1]), np.zeros(len(inputs))
    best, stride = likelihood(logits), 1.0
    for _ in range(_MOST_ROUNDS):
        expected = floor + (0.5 + 0.5 * np.tanh(logits / 2)) @ inputs
        gaps = np.log(observed / expected)
        if np.abs(gaps).max() < _TOLERANCE:
            break
        change = inputs @ gaps / most
        # A stride of 1 is the plain update, which never lowers the likelihood.
        while (reached := likelihood(logits + stride * change)) < best and stride > 1:
            stride = max(stride / _GROWTH**3, 1)
        weights += stride * gaps / most
        logits += stride * change
        best, stride = reached, stride * _GROWTH
    return weights
