"""WordNet's nouns as a tree, in tables that load at once. A concept is a place in the tables."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import cast

import numpy as np

from nutgraf.model_files import SHIPPED, load_model

KIND = "wordnet"
VERSION = 1
FILE_NAME = "wordnet.npz"
ROOT = 0

_PLURALS = (("s", ""), ("ies", "y"), ("es", ""), ("men", "man"))


class Use(IntEnum):
    NOUN = 0
    VERB = 1
    MODIFIER = 2


@dataclass(frozen=True, slots=True, eq=False)
class Hierarchy:
    names: Sequence[str]
    """Of each concept."""
    parents: Sequence[int]
    nouns: Sequence[str]
    """One word or two, in lower case, sorted. A noun's place here is its row."""
    irregulars: dict[str, str]
    """The singular of each irregular plural."""
    uses: Sequence[int]
    """By row, the word's usual `Use`."""
    starts: Sequence[int]
    """By row, where its senses start in `concepts` and `priors`."""
    concepts: Sequence[int]
    priors: Sequence[int]

    def __contains__(self, noun: str) -> bool:
        row = bisect_left(self.nouns, noun)
        return row < len(self.nouns) and self.nouns[row] == noun

    def use_of(self, noun: str) -> Use:
        return Use(self.uses[bisect_left(self.nouns, noun)])

    def noun_of(self, word: str) -> str | None:
        """The noun that a word is, or is the plural of."""
        forms = (self.irregulars.get(word, word), *singulars(word))
        return next((form for form in forms if form in self), None)

    def senses(self, noun: str) -> dict[int, float]:
        """A noun's concepts, with the chance of each before its context is known."""
        row = bisect_left(self.nouns, noun)
        senses = range(self.starts[row], self.starts[row + 1])
        total = sum(self.priors[sense] for sense in senses)
        return {self.concepts[sense]: self.priors[sense] / total for sense in senses}

    def lineage(self, concept: int) -> list[int]:
        """The concept, its parent, and so on up to the root."""
        line = [concept]
        while line[-1] != ROOT:
            line.append(self.parents[line[-1]])
        return line


def singulars(word: str) -> list[str]:
    """What a word could be the regular plural of."""
    return [word.removesuffix(end) + stem for end, stem in _PLURALS if word.endswith(end)]


@cache
def load_hierarchy() -> Hierarchy:
    file = load_model(SHIPPED / FILE_NAME, {KIND: VERSION})
    return Hierarchy(
        names=_lines(file.meta["names"]),
        nouns=_lines(file.meta["nouns"]),
        irregulars=file.meta["irregulars"],
        # A memory view gives plain integers as a list does, in a tenth of the space.
        **{name: array.data for name, array in file.arrays.items()},
    )


def _lines(text: str) -> Sequence[str]:
    """An array gives plain strings as a list does, in a quarter of the space."""
    return cast(Sequence[str], np.array(text.split("\n"), np.dtypes.StringDType()))
