"""Turn a draft into the numbers that the network reads.

Names, figures and dates are read by kind and never by identity, so that the network cannot lean
on who was in the news when it was trained.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from nutgraf.draft.model import Draft, Role
from nutgraf.language.figures import MONTHS, WEEKDAYS
from nutgraf.language.words import token_forms, token_spans, words_of

Codes = NDArray[np.int32]

WORD, FORM, STEM = range(3)
"""The columns of a token's codes."""
LENGTH, PARAGRAPH, IN_QUOTE, AFTER_SUBHEAD = range(4)
"""The columns of a sentence's codes."""

NAME, UNKNOWN = "<name>", "<unknown>"
_MONTHS = frozenset((*MONTHS, *(f"{month[:3]}." for month in MONTHS), "Sept."))
_YEAR = re.compile(r"(?:1[89]|20)\d\d")
_DIGIT = re.compile(r"\d")
_QUOTE_MARKS = frozenset("\"'")
_PLACES = np.array([0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, *[6] * 10, 7], dtype=np.int32)


class Shape(IntEnum):
    LOWER = 0
    CAPITALISED = 1
    UPPER = 2
    FIGURE = 3
    HYPHENATED = 4
    PUNCTUATION = 5


QUOTED = len(Shape)
"""A form is a shape, plus `QUOTED` inside quotation marks, plus a multiple of twice that for the
token's place in its sentence."""
FORMS = 2 * QUOTED * (int(_PLACES[-1]) + 1)


@dataclass(frozen=True, slots=True)
class DraftCodes:
    tokens: Codes
    sentences: Codes
    title: Codes
    """The headline's stems."""

    def head(self, count: int) -> "DraftCodes":
        """The draft as it stood after its first `count` sentences."""
        sentences = self.sentences[:count]
        return DraftCodes(self.tokens[: sentences[:, LENGTH].sum()], sentences, self.title)


def entries_for(token: str, key: str) -> Iterator[str]:
    """The vocabulary entries that could stand for a token, most exact first."""
    if token in WEEKDAYS:
        yield "<weekday>"
    elif token in _MONTHS:
        yield "<month>"
    elif _YEAR.fullmatch(key):
        yield "<year>"
    yield _DIGIT.sub("0", key)
    if token[0].isupper():
        yield NAME
    if "-" in key:
        yield key.rpartition("-")[2]
    if key[0].isdigit():
        yield "0,000"
    yield f"-{key[-3:]}"
    yield UNKNOWN


class Vocabulary:
    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = entries
        self._numbers = {entry: number for number, entry in enumerate(entries)}
        self._code_token = lru_cache(maxsize=8192)(self._token_codes)
        self.code_sentence = lru_cache(maxsize=1024)(self._sentence_codes)

    def code(self, draft: Draft) -> DraftCodes:
        """The codes of a draft that has at least one sentence."""
        tokens, sentences = [], []
        paragraph, place, in_quote = -1, -1, False
        for sentence in draft.sentences:
            after_subhead = False
            if sentence.paragraph != place:
                place, paragraph = sentence.paragraph, paragraph + 1
                in_quote = draft.paragraphs[place].quoted
                after_subhead = place > 0 and draft.paragraphs[place - 1].role is Role.SUBHEAD
            codes, ends_in_quote = self.code_sentence(sentence.text)
            tokens.append(codes)
            sentences.append((len(codes), paragraph, in_quote, after_subhead))
            in_quote = in_quote if ends_in_quote is None else ends_in_quote
        title = [_stem_code(stem) for stem in words_of(draft.title or "").stems if stem]
        return DraftCodes(
            np.concatenate(tokens), np.array(sentences, np.int32), np.array(title, np.int32)
        )

    def _sentence_codes(self, text: str) -> tuple[Codes, bool | None]:
        """A row for each token, and whether the sentence leaves a quotation open, if it has one."""
        words = words_of(text)
        rows = map(self._code_token, words.tokens)
        codes = np.fromiter(chain.from_iterable(rows), np.int32).reshape(-1, 3)
        codes[:, FORM] += 2 * QUOTED * _PLACES.take(np.arange(len(codes)), mode="clip")
        ends_in_quote = None
        if not _QUOTE_MARKS.isdisjoint(words.keys):
            ends_in_quote = self._mark_quotations(codes, text, words.keys)
        return codes, ends_in_quote

    def _token_codes(self, token: str) -> tuple[int, int, int]:
        _, key, stem = token_forms(token)
        entry = next(entry for entry in entries_for(token, key) if entry in self._numbers)
        return self._numbers[entry], _shape(token), _stem_code(stem)

    def _mark_quotations(self, codes: Codes, text: str, keys: tuple[str, ...]) -> bool | None:
        """Single marks are read as double ones, so British and American copy score alike."""
        inside = np.zeros(len(keys), dtype=np.int32)
        opened: list[int] = []
        has_marks = False
        for index, (start, _) in enumerate(token_spans(text)):
            if keys[index] not in _QUOTE_MARKS:
                continue
            if start == 0 or text[start - 1] in " ([":
                opened.append(index)
            elif opened or keys[index] == '"' or text[start - 1] in ".,?!":
                inside[opened.pop() if opened else 0 : index] = QUOTED
            else:
                continue  # the boys' school
            codes[index, WORD] = self._numbers['"']
            has_marks = True
        if opened:
            inside[opened[0] :] = QUOTED
        codes[:, FORM] += inside
        return bool(opened) if has_marks else None


def _shape(token: str) -> Shape:
    if token[0].isdigit():
        return Shape.FIGURE
    if token[0].isupper():
        return Shape.UPPER if len(token) > 1 and token.isupper() else Shape.CAPITALISED
    if not token[-1].isalnum() and not token[0].isalnum():
        return Shape.PUNCTUATION
    return Shape.HYPHENATED if "-" in token else Shape.LOWER


def _stem_code(stem: str) -> int:
    """Equal for equal stems, and 0 for none."""
    return zlib.crc32(stem.encode(errors="replace")) >> 1
