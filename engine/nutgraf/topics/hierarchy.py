"""WordNet's nouns as a tree, in tables that load at once. A concept is a place in the tables."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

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
    names: list[str]
    """Of each concept."""
    parents: list[int]
    nouns: dict[str, int]
    """Each noun's row: one word or two, in lower case."""
    irregulars: dict[str, str]
    """The singular of each irregular plural."""
    uses: list[int]
    """By row, the word's usual `Use`."""
    starts: list[int]
    """By row, where its senses start in `concepts` and `priors`."""
    concepts: list[int]
    priors: list[int]

    def noun_of(self, word: str) -> str | None:
        """The noun that a word is, or is the plural of."""
        forms = (self.irregulars.get(word, word), *singulars(word))
        return next((form for form in forms if form in self.nouns), None)

    def senses(self, row: int) -> dict[int, float]:
        """A noun's concepts, with the chance of each before its context is known."""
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
    nouns = file.meta["nouns"].split("\n")
    return Hierarchy(
        names=file.meta["names"].split("\n"),
        nouns=dict(zip(nouns, range(len(nouns)), strict=True)),
        irregulars=file.meta["irregulars"],
        **{name: array.tolist() for name, array in file.arrays.items()},
    )
