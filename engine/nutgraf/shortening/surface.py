"""A sentence as written: its words, its spacing, and the marks that come in pairs."""

from bisect import bisect_left
from dataclasses import dataclass

from nutgraf.language.words import token_spans, words_of
from nutgraf.shortening.masks import Places, first_of, indices_of, mask_of, run

SEPARATORS = frozenset((",", "--", "-", ";", ":"))
_BRACKETS = {"(": ")", "[": "]"}
_MARKS = SEPARATORS | {'"', "'", "(", ")", "[", "]", ".", "...", "?", "!"}


@dataclass(frozen=True, slots=True)
class Pair:
    """Two quotation marks or brackets. A quotation that runs on from another sentence, or into
    one, has None for the mark that it lacks."""

    opening: int | None
    closing: int | None
    mask: int
    """The marks and everything between them."""


class Surface:
    def __init__(self, text: str) -> None:
        words = words_of(text)
        self.tokens, self.keys, self.stems = words.tokens, words.keys, words.stems
        self.size = len(self.keys)
        self.everything = run(0, self.size - 1)
        spans = token_spans(text)
        ends = [-1, *(end for _, end in spans)]
        self.spaced = [start > end for (start, _), end in zip(spans, ends, strict=False)] + [True]
        """Whether a space stands before each token, or the edge of the sentence."""
        self.keyed = Places(self.keys).of
        self.words = self.everything & ~self.keyed(*_MARKS)
        self.separators = mask_of(filter(self._separates, indices_of(self.keyed(*SEPARATORS))))
        self.counted = mask_of(self._word_starts())
        """One token for each word as a person counts them: `$5` and `didn't` are one each."""
        self.quotations = self._double_quotations() + self._single_quotations()
        self.brackets = self._bracket_pairs()
        self.quoted = 0
        for quotation in self.quotations:
            self.quoted |= quotation.mask

    def key(self, index: int) -> str:
        """The key of a token, and `""` beyond either end."""
        return self.keys[index] if 0 <= index < self.size else ""

    def word_after(self, index: int) -> int | None:
        later = self.words >> index + 1 << index + 1
        return first_of(later) if later else None

    def mark_before(self, index: int) -> str:
        """The separator before a word, looking past quotation marks; `^` at the start."""
        return self._mark(range(index - 1, -1, -1), "^")

    def mark_after(self, index: int) -> str:
        """The separator after a word, looking past quotation marks; `$` at the end."""
        return self._mark(range(index + 1, self.size), "$")

    def is_between_marks(self, first: int, last: int) -> bool:
        return bool(self.mark_before(first) and self.mark_after(last))

    def _mark(self, outwards: range, edge: str) -> str:
        for index in outwards:
            if self.separators >> index & 1:
                return "--" if self.keys[index] == "-" else self.keys[index]
            if self.words >> index & 1:
                return ""
        return edge

    def _separates(self, index: int) -> bool:
        """Unlike the dash of a range: 2010–12."""
        return self.tokens[index] not in "-–" or (self.spaced[index] and self.spaced[index + 1])

    def _word_starts(self) -> list[int]:
        starts, waiting = [], True
        for index, key in enumerate(self.keys):
            waiting = waiting or self.spaced[index] or bool(self.separators >> index & 1)
            if waiting and key not in _MARKS:
                starts.append(index)
                waiting = False
        return starts

    def _opens(self, index: int) -> bool:
        """Whether a quotation mark leans on the word after it."""
        if self.tokens[index] in "“”":
            return self.tokens[index] == "“"
        return not self.spaced[index + 1] and (
            self.spaced[index] or self.keys[index - 1] in ("(", "[", "--", ":", '"')
        )

    def _double_quotations(self) -> list[Pair]:
        pairs: list[Pair] = []
        opening = None
        for index in indices_of(self.keyed('"')):
            if opening is not None:
                pairs.append(Pair(opening, index, run(opening, index)))
                opening = None
            elif pairs or index == 0 or self._opens(index) or self.keys.count('"') % 2 == 0:
                opening = index
            elif not self.keys[index - 1].isdigit():  # inches
                pairs.append(Pair(None, index, run(0, index)))
        if opening is not None:
            pairs.append(Pair(opening, None, run(opening, self.size - 1)))
        return pairs

    def _single_quotations(self) -> list[Pair]:
        """An apostrophe looks like a closing mark, so the last that could close one is taken."""
        marks = indices_of(self.keyed("'"))
        openings = [i for i in marks if self._opens(i) and not self.key(i + 1)[:1].isdigit()]
        pairs = []
        for opening, limit in zip(openings, [*openings[1:], self.size], strict=False):
            last = marks[bisect_left(marks, limit) - 1]
            closing = last if last > opening else None
            pairs.append(Pair(opening, closing, run(opening, closing or self.size - 1)))
        return pairs

    def _bracket_pairs(self) -> list[Pair]:
        pairs, open_now = [], []
        for index in indices_of(self.keyed(*_BRACKETS, *_BRACKETS.values())):
            if (key := self.keys[index]) in _BRACKETS:
                open_now.append(index)
            elif open_now and key == _BRACKETS[self.keys[open_now[-1]]]:
                opening = open_now.pop()
                pairs.append(Pair(opening, index, run(opening, index)))
        return pairs
