"""Learn the phrase tables from which of a story's words its highlights use again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Numbers
from nutgraf.draft.model import Draft
from nutgraf.language.words import Words, words_of
from nutgraf.ranking.aurum.phrases import (
    BOUNDARY,
    FIRST_TERM,
    LONGEST,
    TERM_BITS,
    Codes,
    PhraseTables,
    phrase_codes,
    phrase_terms,
    rare_term,
)

Flags = NDArray[np.bool_]

LEFT, RIGHT = 2, 4
"""How many words a trigger phrase reaches on each side."""

_MOST_PHRASES = 60_000  # of each length, which keeps the file under 2 MB
_FEWEST_STORIES = 5
# A phrase starts with this many stories' worth of the average score.
_SMOOTHING = 20
# A phrase is a trigger, and so spawns its neighbours, if it outscores this share of the text.
_TRIGGER_QUANTILE = 0.9


class PhraseCounter:
    """Keeps a few bytes for each token of each story, and then learns the tables at once."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._stories_with: Counter[str] = Counter()
        self._terms: list[NDArray[np.int32]] = []
        self._rare_terms: list[NDArray[np.int8]] = []
        self._content: list[Flags] = []
        self._reused: list[Flags] = []

    def add(self, draft: Draft, highlights: Sequence[str]) -> None:
        sentences = [sentence.words for sentence in draft.sentences]
        terms = [term for words in sentences for term in (*phrase_terms(words), "")]
        self._stories_with.update(dict.fromkeys(terms, 1))
        numbers = [self._numbers.setdefault(term, len(self._numbers)) for term in terms]
        self._terms.append(np.array(numbers, dtype=np.int32))
        rare = [term for words in sentences for term in (*map(rare_term, words.tokens), BOUNDARY)]
        self._rare_terms.append(np.array(rare, dtype=np.int8))
        stems = [stem for words in sentences for stem in (*words.stems, "")]
        self._content.append(np.array(list(map(bool, stems)), dtype=bool))

        body, wanted = _forms(sentences, end=""), _forms(list(map(words_of, highlights)), end="\n")
        reused = np.zeros((LONGEST, len(body)), dtype=bool)
        for size, row in enumerate(reused, 1):
            found = list(map(set(_phrases(wanted, size)).__contains__, _phrases(body, size)))
            row[: len(found)] = found
        self._reused.append(reused)

    def learn(self) -> PhraseTables:
        frequent = self._stories_with.most_common(2**TERM_BITS - FIRST_TERM)
        terms = sorted(term for term, count in frequent if term and count >= _FEWEST_STORIES)
        vocabulary = {term: number for number, term in enumerate(terms, FIRST_TERM)}
        renumbered = np.array([vocabulary.get(term, 0) for term in self._numbers], dtype=np.int64)
        known = renumbered[np.concatenate(self._terms)]
        numbers = np.where(known, known, np.concatenate(self._rare_terms))
        story = np.repeat(np.arange(len(self._terms)), list(map(len, self._terms)))
        reused = np.concatenate(self._reused, axis=1)
        taken = reused[0] & np.concatenate(self._content)

        sentence = np.r_[0, (numbers[:-1] == BOUNDARY).cumsum()].astype(np.int32)
        tallies = [_Tally.of(codes, story) for codes in phrase_codes(numbers)]
        triggers, near_trigger = [], np.zeros(len(numbers), dtype=bool)
        for size, tally in enumerate(tallies, 1):
            hits = sum(
                (_shifted(taken, step, sentence) for step in _window(size)),
                np.zeros(len(taken), dtype=np.int8),
            )
            triggers.append(tally.means(hits / (LEFT + RIGHT)))
            strength = tally.spread(triggers[-1])
            is_trigger = strength > np.quantile(strength, _TRIGGER_QUANTILE)
            for step in _window(size):
                near_trigger |= _shifted(is_trigger, -step, sentence)

        scores = [
            np.column_stack([tally.means(used), trigger, tally.means(used & near_trigger)])
            for tally, used, trigger in zip(tallies, reused, triggers, strict=True)
        ]
        # Rounded as the file will hold them, so that the weights are fitted to what ships.
        rows = np.concatenate([table[:-1] for table in scores]).astype(np.float16)
        return PhraseTables(
            vocabulary,
            np.concatenate([tally.codes for tally in tallies]),
            rows.astype(np.float32),
            np.array([table[-1] for table in scores], dtype=np.float32),
        )


@dataclass(frozen=True, slots=True)
class _Tally:
    """Where the phrases of one length stand. All that are too rare share one last row."""

    codes: Codes
    stories: Codes
    """How many stories have each row's phrase."""
    starts: Flags
    """The tokens at which a phrase starts."""
    rows: Codes
    """The row of each of those."""

    @classmethod
    def of(cls, codes: Codes, story: Codes) -> "_Tally":
        starts = codes != BOUNDARY
        distinct, first, rows = _unique(codes[starts], story[starts])
        stories = np.bincount(rows, first).astype(np.int64)
        kept = np.argsort(-stories, kind="stable")[:_MOST_PHRASES]
        kept = np.sort(kept[stories[kept] >= _FEWEST_STORIES])
        row_of = np.full(len(distinct), len(kept))
        row_of[kept] = np.arange(len(kept))
        with_rare = min(story[-1] + 1, stories.sum() - stories[kept].sum())
        return cls(distinct[kept], np.r_[stories[kept], with_rare], starts, row_of[rows])

    def means(self, values: Numbers | Flags) -> Numbers:
        """Each row's mean over its occurrences, drawn towards the mean of all where few have it."""
        size, values = len(self.stories), values[self.starts]
        own = np.bincount(self.rows, values, size) / np.bincount(self.rows, None, size).clip(1)
        trust = self.stories / (self.stories + _SMOOTHING)
        means: Numbers = trust * own + (1 - trust) * values.mean()
        return means

    def spread(self, by_row: Numbers) -> Numbers:
        by_token = np.zeros(len(self.starts))
        by_token[self.starts] = by_row[self.rows]
        return by_token


def _unique(codes: Codes, story: Codes) -> tuple[Codes, Flags, Codes]:
    """The distinct codes; and for each code, whether it is its story's first, and its index."""
    distinct, rows = np.unique(codes, return_inverse=True)
    first = np.zeros(len(codes), dtype=bool)
    first[np.unique(story * len(distinct) + rows, return_index=True)[1]] = True
    return distinct, first, rows


def _window(size: int) -> tuple[int, ...]:
    """The places around a phrase, counted from its first word."""
    return (*range(-LEFT, 0), *range(size, size + RIGHT))


def _shifted(flags: Flags, step: int, sentence: NDArray[np.int32]) -> Flags:
    """For each token, the flag `step` tokens on, if that is in the same sentence."""
    same: Flags = np.roll(sentence, -step) == sentence
    return np.roll(flags, -step) & same


def _forms(texts: Sequence[Words], *, end: str) -> list[str]:
    """Stems where there are any, so that "arrests" in a highlight counts for "arrested"."""
    return [
        form
        for words in texts
        for form in (*(s or k for s, k in zip(words.stems, words.keys, strict=True)), end)
    ]


def _phrases(forms: list[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*(forms[start:] for start in range(size)), strict=False)
