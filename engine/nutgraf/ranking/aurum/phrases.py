"""The learned tables: an n-gram, a trigger and a spawned score for each phrase of 1 to 3 terms."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats
from nutgraf.language.words import Words

LONGEST = 3
TABLES = ("n-gram score", "trigger phrase", "spawned phrase")

BOUNDARY, RARE_WORD, RARE_NAME, FIRST_TERM = range(4)
"""Term numbers. A boundary ends each sentence, and no phrase crosses it."""
TERM_BITS = 16

Codes = NDArray[np.int64]


@dataclass(frozen=True, slots=True, eq=False)
class PhraseTables:
    vocabulary: Mapping[str, int]
    codes: Codes
    """The phrases that have scores of their own, sorted."""
    scores: Floats
    """By phrase and table."""
    priors: Floats
    """By length and table: the scores of any other phrase."""

    def encode(self, words: Words) -> list[int]:
        """A sentence's term numbers, with the boundary after them."""
        known = self.vocabulary.get
        terms = zip(phrase_terms(words), words.tokens, strict=True)
        return [*(known(term) or rare_term(token) for term, token in terms), BOUNDARY]

    def look_up(self, terms: Iterable[int]) -> Floats:
        """By length, first term and table: each phrase's score, and 0 where there is no phrase."""
        codes = phrase_codes(np.fromiter(terms, dtype=np.int64))
        rows = np.searchsorted(self.codes, codes).clip(max=len(self.codes) - 1)
        known = (self.codes[rows] == codes)[..., None]
        scores: Floats = np.where(known, self.scores[rows], self.priors[:, None])
        scores[codes == BOUNDARY] = 0
        return scores


def phrase_terms(words: Words) -> list[str]:
    """The tokens in lower case, with `#` for anything that starts with a digit."""
    return ["#" if key[0].isdigit() else key for key in words.keys]


def rare_term(token: str) -> int:
    return RARE_NAME if token[0].isupper() else RARE_WORD


def phrase_codes(terms: Codes) -> Codes:
    """By length and first term: the phrase's term numbers packed into one, or else `BOUNDARY`."""
    codes = np.full((LONGEST, len(terms)), BOUNDARY, dtype=np.int64)
    codes[0] = terms
    for extra in range(1, LONGEST):
        start, last = codes[extra - 1, :-extra], terms[extra:]
        whole = (start != BOUNDARY) & (last != BOUNDARY)
        codes[extra, :-extra] = np.where(whole, start << TERM_BITS | last, BOUNDARY)
    return codes
