"""What the parser sees of a token: the word, its ending and its shape."""

import re
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from nutgraf.language.words import Words

UNKNOWN = 0
ENDINGS = 2048
SHAPES = 256

_DIGITS = re.compile(r"\d")
_FIRST_OF_THREE = re.compile(r"(.)(?=\1\1)")


def vocabulary_key(key: str) -> str:
    return _DIGITS.sub("0", key)


class Featuriser:
    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._rows = {word: row for row, word in enumerate(vocabulary, start=UNKNOWN + 1)}
        self._of_token = lru_cache(maxsize=4096)(self._features)

    def __call__(self, words: Words) -> list[tuple[int, int, int]]:
        return list(map(self._of_token, words.tokens, words.keys))

    def _features(self, token: str, key: str) -> tuple[int, int, int]:
        word = vocabulary_key(key)
        # A rare compound behaves as its last part does: "union-backed".
        row = self._rows.get(word) or self._rows.get(word.rpartition("-")[2], UNKNOWN)
        shape = _shape(token) if key[0].isalnum() else "punctuation"
        return (
            row,
            crc32(word[-3:].encode(errors="replace")) % ENDINGS,
            crc32(shape.encode()) % SHAPES,
        )


def _shape(token: str) -> str:
    """`Xxx` for a name, `00-xx` for a 20-year term."""
    classes = [
        "X" if c.isupper() else "x" if c.isalpha() else "0" if c.isdigit() else "-" for c in token
    ]
    return _FIRST_OF_THREE.sub("", "".join(classes))[:7]
