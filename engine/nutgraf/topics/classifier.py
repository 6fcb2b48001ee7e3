"""A linear classifier, which picks exactly one class for a text."""

from dataclasses import dataclass

from nutgraf.arrays import Floats, softmax
from nutgraf.topics.terms import TermVector


@dataclass(frozen=True, slots=True, eq=False)
class Classifier:
    names: tuple[str, ...]
    weights: Floats
    """A row for each term of the vocabulary, and a column for each name."""
    biases: Floats

    def chances(self, text: TermVector) -> Floats:
        return softmax(text.weights @ self.weights[text.terms] + self.biases)
