"""Terms are stems and pairs of adjacent stems. A text's own signature is their tf.idf weights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, repeat
from typing import Self

import numpy as np

from nutgraf.arrays import Floats, Indices
from nutgraf.draft.model import Draft
from nutgraf.language.words import words_of

# About the norm of a text of thirty words. A shorter one is not scaled up to full strength, or
# one stray word would be enough for a tag.
_LEAST_NORM = 20.0


@dataclass(frozen=True, slots=True)
class Passage:
    """The tokens of several sentences in a row, each sentence followed by an empty token."""

    tokens: list[str]
    stems: list[str]

    @classmethod
    def of(cls, texts: Sequence[str]) -> Self:
        tokens: list[str] = []
        stems: list[str] = []
        for words in map(words_of, texts):
            tokens += (*words.tokens, "")
            stems += (*words.stems, "")
        return cls(tokens, stems)

    @classmethod
    def of_draft(cls, draft: Draft) -> Self:
        """The body, and the headline and first sentence over again, since they carry the topic."""
        body = [sentence.text for sentence in draft.sentences]
        headline = [draft.title] if draft.title else []
        return cls.of([*body, *body[:1], *headline, *headline])

    def spell(self, term: str) -> str:
        """One of this passage's terms as it is first written."""
        stems = term.split(" ")
        start = self.stems.index(stems[0])
        while self.stems[start : start + len(stems)] != stems:
            start = self.stems.index(stems[0], start + 1)
        return " ".join(self.tokens[start : start + len(stems)])


def count_terms(stems: Sequence[str]) -> Counter[str]:
    pairs = [f"{first} {second}" for first, second in pairwise(stems) if first and second]
    return Counter(chain(filter(None, stems), pairs))


@dataclass(frozen=True, slots=True, eq=False)
class TermVector:
    """A text's terms, as places in a vocabulary, with weights whose norm is at most 1."""

    terms: Indices
    weights: Floats


class Vocabulary:
    def __init__(self, terms: Sequence[str], idf: Floats) -> None:
        self.terms = terms
        self.idf = idf
        self.places = dict(zip(terms, range(len(idf)), strict=True))

    def weigh(self, counts: Mapping[str, int]) -> TermVector:
        places = np.fromiter(map(self.places.get, counts, repeat(-1)), np.intp, len(counts))
        known = places >= 0
        frequencies = np.fromiter(counts.values(), np.float32, len(counts))[known]
        weights = (1 + np.log(frequencies)) * self.idf[places[known]]
        norm = max(float(np.linalg.norm(weights)), _LEAST_NORM)
        return TermVector(places[known], weights / norm)

    def look_up(self, text: TermVector, terms: Indices) -> Floats:
        """The text's weight for each of `terms`, in their shape, and zero where it lacks one."""
        spread = np.zeros(len(self.terms), np.float32)
        spread[text.terms] = text.weights
        return spread.take(terms)
