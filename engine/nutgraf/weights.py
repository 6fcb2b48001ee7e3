"""The arrays of a model file, ready for a network to compute with."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats, Indices

_WORDS = "words"


class Weights(dict[str, Floats]):
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        super().__init__(
            (name, np.ascontiguousarray(array, dtype=np.float32))
            for name, array in arrays.items()
            if name != _WORDS
        )
        self._stored = {name: array for name, array in arrays.items() if name == _WORDS}

    def linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self[name]
        outputs += self[f"{name}_bias"]
        return outputs

    def word_vectors(self, rows: Indices) -> Floats:
        """The word table stays in bytes: only the rows in use are scaled."""
        vectors: Floats = self._stored[_WORDS][rows] * self["word_scales"][rows]
        return vectors
