"""What the whole draft says about each token, sentence and pair of sentences."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nutgraf.arrays import Floats, Indices
from nutgraf.ranking.network.vocabulary import (
    AFTER_SUBHEAD,
    IN_QUOTE,
    LENGTH,
    PARAGRAPH,
    STEM,
    WORD,
    DraftCodes,
)

WINDOW = 64
"""Sentences attend to one another in windows of this many, which keeps the work linear."""

# Features stand in groups, so that a score can be explained by neutralising one group at a time.
TOKEN_THEME, TOKEN_NOVELTY, TOKEN_TITLE = slice(0, 5), slice(5, 10), slice(10, 11)
TOKEN_FEATURES = 11
PLACE, THEME, NOVELTY, TITLE, SIZE, QUOTE = (
    slice(start, end) for start, end in pairwise((0, 14, 17, 19, 22, 24, 25))
)
SENTENCE_FEATURES = 27
PAIR_FEATURES = 4
_UP_TO = np.tri(WINDOW, dtype=np.float32)


@dataclass(frozen=True, slots=True)
class Features:
    tokens: Floats
    sentences: Floats
    pairs: list[Floats]
    """For each window, an array of feature by sentence by sentence. The first is their cosine."""
    starts: Indices
    """Each sentence's first token, and then the number of tokens."""


@dataclass(frozen=True, slots=True)
class _Mentions:
    """The content words of a draft, sorted by stem and then by place."""

    token: Indices
    sentence: Indices
    stem: Indices
    """Numbered from 0."""
    first: Indices
    """Where each stem's mentions begin."""
    count: Indices
    """How many mentions each stem has."""
    weight: Floats
    in_title: NDArray[np.bool_]


def extract_features(codes: DraftCodes, rarity: Floats) -> Features:
    """`rarity` is the inverse document frequency of each vocabulary entry."""
    lengths = codes.sentences[:, LENGTH]
    mentions = _find_mentions(codes, rarity)
    pairs = [
        _pair_features(mentions, codes.sentences[start : start + WINDOW, PARAGRAPH], start)
        for start in range(0, len(lengths), WINDOW)
    ]
    return Features(
        _token_features(codes, mentions),
        _sentence_features(codes, mentions, pairs),
        pairs,
        np.concatenate(([0], np.cumsum(lengths))),
    )


def _find_mentions(codes: DraftCodes, rarity: Floats) -> _Mentions:
    stems = codes.tokens[:, STEM]
    content = np.flatnonzero(stems)
    token = content[np.argsort(stems[content], kind="stable")]
    sorted_stems = stems[token]
    is_first = _steps([0], sorted_stems) != 0
    stem = np.cumsum(is_first) - 1
    sentence_of = np.repeat(np.arange(len(codes.sentences)), codes.sentences[:, LENGTH])
    return _Mentions(
        token=token,
        sentence=sentence_of[token],
        stem=stem,
        first=np.flatnonzero(is_first),
        count=np.bincount(stem),
        weight=rarity[codes.tokens[token, WORD]],
        in_title=np.isin(sorted_stems, codes.title),
    )


def _token_features(codes: DraftCodes, mentions: _Mentions) -> Floats:
    count, first = mentions.count[mentions.stem], mentions.first[mentions.stem]
    earlier = np.arange(len(count)) - first
    later = count - earlier - 1
    first_sentence = mentions.sentence[first]
    step = _steps([0], mentions.sentence, [0])
    next_stem = np.append(codes.tokens[1:, STEM], 0)[mentions.token]
    phrase = (mentions.stem << 32) + next_stem
    _, phrase_number, phrase_count = np.unique(phrase, return_inverse=True, return_counts=True)
    columns = [
        np.log(count),
        np.sqrt(count / len(codes.sentences)),
        np.log1p(later),
        np.log(phrase_count[phrase_number]) * (next_stem != 0),
        (later > 0) & (step[1:] == 1),
        earlier == 0,
        np.log1p(earlier),
        (earlier > 0) & (first_sentence == 0),
        (earlier > 0) & (first_sentence < 3),
        (earlier > 0) & (step[:-1] == 1),
        mentions.in_title,
    ]
    features = np.zeros((len(codes.tokens), TOKEN_FEATURES), dtype=np.float32)
    features[mentions.token] = np.array(columns, dtype=np.float32).T
    return features


def _pair_features(mentions: _Mentions, paragraphs: NDArray[np.int32], start: int) -> Floats:
    size = len(paragraphs)
    inside = (mentions.sentence >= start) & (mentions.sentence < start + size)
    column = np.cumsum(_steps([-1], mentions.stem[inside]) != 0)
    table = np.zeros((size, column.max(initial=0) + 1), dtype=np.float32)
    table[mentions.sentence[inside] - start, column] = np.sqrt(mentions.weight[inside])
    shared = table @ table.T
    own = shared.diagonal() + 1
    np.fill_diagonal(shared, 0)
    cosine = shared / np.sqrt(own * own[:, None])
    same_paragraph = paragraphs == paragraphs[:, None]
    return np.array(
        [cosine, cosine * _UP_TO[:size, :size], shared / own[:, None], same_paragraph], np.float32
    )


def _sentence_features(codes: DraftCodes, mentions: _Mentions, pairs: list[Floats]) -> Floats:
    total = len(codes.sentences)
    place = np.arange(total)
    paragraph, length = codes.sentences[:, PARAGRAPH], codes.sentences[:, LENGTH]
    breaks = _steps([-1], paragraph, [-1]) != 0

    def per_sentence(values: NDArray[Any]) -> NDArray[np.float64]:
        return np.bincount(mentions.sentence, mentions.weight * values, total).astype(float)

    count = mentions.count[mentions.stem]
    weight = per_sentence(np.ones(len(count))) + 1
    theme = per_sentence(np.log(count))
    title = per_sentence(mentions.in_title)
    columns = [
        *(place == n for n in range(5)),
        np.log1p(np.minimum(place, 100)) / 2,
        1 / (1 + place),
        np.exp(-place / 8),
        place / total,
        1 / (total - place),
        np.log1p(np.minimum(paragraph, 60)) / 2,
        breaks[:-1],
        breaks[1:],
        codes.sentences[:, AFTER_SUBHEAD],
        theme / weight,
        theme / (theme.max() + 1),
        np.concatenate([4 * window[0].mean(1) for window in pairs]),
        per_sentence(_steps([-1], mentions.stem)) / weight,
        np.concatenate([2 * window[1].max(1) for window in pairs]),
        2 * title / weight,
        title / (title.max() + 1),
        np.full(total, len(codes.title) > 0),
        np.log(np.minimum(length, 100)) - 3,
        np.log(np.minimum(weight, 200)) - 3,
        codes.sentences[:, IN_QUOTE],
        np.full(total, np.log(min(total, 120)) - 3),
        np.full(total, (paragraph[-1] + 1) / total),
    ]
    return np.array(columns, dtype=np.float32).T


def _steps(*parts: ArrayLike) -> Indices:
    """From each of the parts' values to the next. `np.diff` takes four times as long to pad."""
    values: Indices = np.concatenate(parts)
    return values[1:] - values[:-1]
