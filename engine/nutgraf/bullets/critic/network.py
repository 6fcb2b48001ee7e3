"""The critic's forward pass. `training.critic.module` is its twin in torch."""

from enum import IntEnum
from functools import cache

import numpy as np

from nutgraf.arrays import Floats, relu, softmax
from nutgraf.bullets.critic.features import POOLS, Inputs
from nutgraf.model_files import SHIPPED, ModelFile, load_model
from nutgraf.weights import Weights

KIND, VERSION = "critic", 1
FILE_NAME = "critic.npz"
POOL_SCALE = 0.25


class Outcome(IntEnum):
    """What a copy editor makes of a bullet in its place."""

    KEY = 0
    """It can be published, and tells the story's point or a fact that the block needs."""
    PASSABLE = 1
    CHANGED = 2
    """It says what its source does not, or gives an opinion as fact."""
    BROKEN = 3
    DEPENDENT = 4
    EMPTY = 5
    LONG = 6


class Critic:
    def __init__(self, model: ModelFile) -> None:
        self._weights = Weights(model.arrays)

    def __call__(self, inputs: Inputs) -> Floats:
        """For each version, the chance of each outcome."""
        weights = self._weights
        signs = relu(weights.linear("signs", inputs.words))
        pooled = inputs.pools @ signs.reshape(len(signs), POOLS, -1).swapaxes(0, 1)
        seen = np.hstack((*pooled * POOL_SCALE, inputs.versions))
        return softmax(weights.linear("outcomes", relu(weights.linear("hidden", seen))))


def outcomes(inputs: Inputs) -> Floats:
    """By the shipped model."""
    return _shipped()(inputs)


@cache
def _shipped() -> Critic:
    return Critic(load_model(SHIPPED / FILE_NAME, {KIND: VERSION}))
