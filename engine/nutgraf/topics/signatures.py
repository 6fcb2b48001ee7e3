"""Concept signatures: for each topic, its strongest terms and how strongly each points to it."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from nutgraf.arrays import Floats, Indices
from nutgraf.topics.terms import TermVector, Vocabulary


class Matching(StrEnum):
    BINARY = "binary"
    """The share of the signature's terms that the text has."""
    CURVE_FIT = "curve-fit"
    """How much of the signature's curve of weights is left once the differences are taken off."""
    COSINE = "cosine"
    """The cosine of the angle between the two."""


@dataclass(frozen=True, slots=True, eq=False)
class Signatures:
    """A row of `terms` and `weights` for each name. A weight of zero pads a short signature."""

    vocabulary: Vocabulary
    names: tuple[str, ...]
    terms: Indices
    weights: Floats
    """Each row has a norm of 1."""
    matching: Matching
    thresholds: Floats
    """The `support` below which each topic is not claimed. Above zero."""

    def evidence(self, text: TermVector) -> Floats:
        """What each term of each signature adds to its match."""
        found = self.vocabulary.look_up(text, self.terms)
        if self.matching is Matching.COSINE:
            return found * self.weights
        if self.matching is Matching.BINARY:
            wanted = (self.weights > 0).astype(np.float32)
            met = wanted * (found > 0)
        else:
            # For curves of equal area, least difference and most overlap are the same thing.
            wanted = self.weights
            scale = wanted.sum(axis=1, keepdims=True) / (text.weights.sum() or 1)
            met = np.minimum(wanted, found * scale)
        return np.asarray(met / wanted.sum(axis=1, keepdims=True), np.float32)

    def match(self, text: TermVector) -> Floats:
        """How well a text matches each signature. A perfect match is 1."""
        return np.asarray(self.evidence(text).sum(axis=1), np.float32)


def support(evidence: Floats) -> Floats:
    """Each match with its strongest term halved: one word alone is often a name or a pun."""
    return np.asarray(evidence.sum(axis=1) - evidence.max(axis=1) / 2, np.float32)
