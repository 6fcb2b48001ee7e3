"""Words in the loose form in which a bullet is compared with the body."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from operator import itemgetter
from string import ascii_lowercase

from nutgraf.language.wordlists import word_list
from nutgraf.language.words import token_spans, words_of

_HYPHEN = re.compile(r"-(?<=[\w.]-)(?=\w)")
_TERM_LENGTH = 6
"""Cutting stems this short joins "Nigeria" to "Nigerian", and "destroy" to "destroyer"."""
_PLAIN_KEYS = {"says": "said", "say": "said", "n't": "not", "wo": "will", "ca": "can"}


@dataclass(frozen=True)
class Terms:
    """The tokens of one sentence or bullet, with hyphenated words taken apart."""

    text: str
    keys: tuple[str, ...]
    stems: tuple[str, ...]
    """For each token, a loose stem, or `""` for a function word or punctuation."""
    forms: tuple[str, ...]
    """For each token, its stem, or a function word's key, or `""` for punctuation."""
    content: frozenset[str]

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        """Each word with the next, function words included."""
        return frozenset(pairwise(filter(None, self.forms)))

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Where each token stands in `text`."""
        return token_spans(_unhyphenated(self.text))

    def tokens_in(self, start: int, end: int) -> range:
        """The places of the tokens that overlap `text[start:end]`."""
        return range(
            bisect_right(self.spans, start, key=itemgetter(1)),
            bisect_left(self.spans, end, key=itemgetter(0)),
        )


@lru_cache(maxsize=1024)
def terms_of(text: str) -> Terms:
    words = words_of(_unhyphenated(text))
    terms = list(map(_term, words.keys, words.stems))
    keys, stems, forms = zip(*terms, strict=True) if terms else ((), (), ())
    return Terms(text, keys, stems, forms, frozenset(filter(None, stems)))


def _unhyphenated(text: str) -> str:
    return _HYPHEN.sub(" ", text) if "-" in text else text


@lru_cache(maxsize=4096)
def _term(key: str, stem: str) -> tuple[str, str, str]:
    key = _PLAIN_KEYS.get(key, key)
    stem = _shared_stems().get(key) or stem[:_TERM_LENGTH]
    if stem[:1].isdigit():
        stem = stem.rstrip(ascii_lowercase)  # "$38m" and "$38 million"
    return key, stem, stem or (key if key[0].isalnum() else "")


@cache
def _shared_stems() -> dict[str, str]:
    """One stem for "twelve" and "12", for "won" and "wins", and for "dead" and "killed"."""
    stems = dict(row.split() for row in word_list("number-words"))
    for words in map(str.split, word_list("same-words")):
        stems |= dict.fromkeys(words, words_of(words[0]).stems[0][:_TERM_LENGTH])
    return stems
