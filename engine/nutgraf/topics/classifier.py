"""A linear classifier, which picks exactly one class for a text."""

from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.topics.terms import TermVector


@dataclass(frozen=True, slots=True, eq=False)
class Classifier:
    names: tuple[str, ...]
    weights: Floats
    """A row for each term of the vocabulary, and a column for each name."""
    biases: Floats

    def chances(self, text: TermVector) -> Floats:
        return softmax(text.weights @ self.weights[text.terms] + self.biases)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum(), np.float32)
