"""Lay examples out as tensors, varied as drafts vary in a newsroom."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from nutgraf.arrays import Floats
from nutgraf.ranking.network.features import PAIR_FEATURES, extract_features
from nutgraf.ranking.network.layers import DILATIONS
from nutgraf.ranking.network.vocabulary import (
    AFTER_SUBHEAD,
    FORM,
    LENGTH,
    NAME,
    PARAGRAPH,
    QUOTED,
    UNKNOWN,
    WORD,
    Shape,
    Vocabulary,
)
from nutgraf.training.network.examples import Example

_GAP = max(DILATIONS)
_ROUND_TO = 2048
"""Few distinct lengths let torch reuse its compiled convolutions."""
_UNFINISHED, _UNBROKEN, _UNTITLED = 0.08, 0.06, 0.25
_MASKED_WORDS, _MASKED_CAPITALS = 0.1, 0.25


@dataclass(frozen=True, slots=True)
class Batch:
    # A row for each token and each gap.
    words: Tensor
    forms: Tensor
    token_features: Tensor
    is_token: Tensor
    sentence_of: Tensor
    used: Tensor
    # The rows that are tokens, and where in that list each sentence starts.
    token_rows: Tensor
    starts: Tensor
    # A row for each sentence.
    lengths: Tensor
    sentence_features: Tensor
    labels: Tensor
    # A row for each window.
    is_sentence: Tensor
    pairs: Tensor


def collate(examples: Sequence[Example], rarity: Floats) -> Batch:
    features = [extract_features(example.codes, rarity) for example in examples]
    codes = np.concatenate([example.codes.tokens for example in examples]).astype(np.int64)
    lengths = np.concatenate([example.codes.sentences[:, LENGTH] for example in examples])
    sentence_of = np.repeat(np.arange(len(lengths)), lengths)
    rows = np.arange(len(codes)) + _GAP * sentence_of

    def with_gaps(values: NDArray[Any]) -> Tensor:
        size = (rows[-1] // _ROUND_TO + 1) * _ROUND_TO
        spread = np.zeros((size, *values.shape[1:]), dtype=values.dtype)
        spread[rows] = values
        return torch.from_numpy(spread)

    windows = [window for each in features for window in each.pairs]
    sizes = np.array([window.shape[1] for window in windows])
    pairs = np.zeros((len(windows), sizes.max(), sizes.max(), PAIR_FEATURES), dtype=np.float32)
    for padded, window, size in zip(pairs, windows, sizes, strict=True):
        padded[:size, :size] = window.transpose(1, 2, 0)
    return Batch(
        words=with_gaps(codes[:, WORD]),
        forms=with_gaps(codes[:, FORM]),
        token_features=with_gaps(np.concatenate([each.tokens for each in features])),
        is_token=with_gaps(np.ones(len(rows), dtype=bool)),
        sentence_of=with_gaps(sentence_of),
        used=with_gaps(np.concatenate([example.used for example in examples])),
        token_rows=torch.from_numpy(rows),
        starts=torch.from_numpy(np.cumsum(lengths) - lengths),
        lengths=torch.from_numpy(lengths),
        sentence_features=torch.from_numpy(np.concatenate([each.sentences for each in features])),
        labels=torch.from_numpy(np.concatenate([example.labels for example in examples])),
        is_sentence=torch.from_numpy(np.arange(sizes.max()) < sizes[:, None]),
        pairs=torch.from_numpy(pairs),
    )


class Variation:
    """Shows the network half-written drafts, lost line breaks, no headline and unknown words."""

    def __init__(self, vocabulary: Vocabulary, random: np.random.Generator) -> None:
        self._random = random
        self._name = vocabulary.entries.index(NAME)
        self._unknown = vocabulary.entries.index(UNKNOWN)

    def __call__(self, example: Example) -> Example:
        unfinished, unbroken, untitled = self._random.random(3)
        if unfinished < _UNFINISHED:
            example = example.head(int(self._random.integers(len(example.labels))) + 1)
        codes = example.codes
        tokens, sentences = codes.tokens.copy(), codes.sentences.copy()
        if unbroken < _UNBROKEN:
            sentences[:, [PARAGRAPH, AFTER_SUBHEAD]] = 0
        luck, shape = self._random.random(len(tokens)), tokens[:, FORM] % QUOTED
        tokens[(shape == Shape.LOWER) & (luck < _MASKED_WORDS), WORD] = self._unknown
        # Many names are also words, as in "Brown" and "Hill".
        inner_capital = (shape == Shape.CAPITALISED) & (tokens[:, FORM] >= 2 * QUOTED)
        tokens[inner_capital & (luck < _MASKED_CAPITALS), WORD] = self._name
        title = codes.title[:0] if untitled < _UNTITLED else codes.title
        return replace(
            example, codes=replace(codes, tokens=tokens, sentences=sentences, title=title)
        )


def plan_batches(
    examples: Sequence[Example], size: int, random: np.random.Generator
) -> list[NDArray[np.intp]]:
    """One epoch's batches, each of stories of roughly one length, so that little is padding."""
    lengths = np.array([len(example.labels) for example in examples])
    order = np.argsort(lengths * random.uniform(0.8, 1.2, len(lengths)))
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    return [batches[index] for index in random.permutation(len(batches))]
