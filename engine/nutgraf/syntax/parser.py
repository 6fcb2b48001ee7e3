"""Tag and parse sentences, a batch at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import numpy as np

from nutgraf.arrays import Floats, Indices, softmax
from nutgraf.caching import BatchCache
from nutgraf.language.words import words_of
from nutgraf.model_files import SHIPPED, ModelFile, load_model
from nutgraf.syntax.features import Featuriser
from nutgraf.syntax.network import Network

KIND = "parser"
VERSION = 1
FILE_NAME = "parser.npz"
MAX_TOKENS = 120
"""Arcs cost the square of the length, and the teacher showed nothing longer."""
FINITE = frozenset(("VBD", "VBZ", "VBP", "MD"))
"""The tags of a verb that can carry a clause."""

_REMEMBERED = 128
_BATCH = 32


@dataclass(frozen=True, slots=True)
class Parse:
    """A dependency tree over `words_of(text)`, with Penn tags and spaCy's English labels.

    Every field is empty for a text with no tokens or more than `MAX_TOKENS`.
    """

    tags: tuple[str, ...] = ()
    heads: tuple[int, ...] = ()
    """The root is its own head."""
    labels: tuple[str, ...] = ()
    odds: Floats = field(default_factory=lambda: np.empty(0, np.float32), compare=False)
    """The probability [token, head] of every arc, chosen or not."""
    states: Floats = field(default_factory=lambda: np.empty(0, np.float32), compare=False)
    """The network's view of each token in its sentence, for other models to build on."""
    words: Indices = field(default_factory=lambda: np.empty(0, np.intp), compare=False)
    """Each token's place in the parser's vocabulary, for the same."""


class Parser:
    def __init__(self, model: ModelFile) -> None:
        self._featurise = Featuriser(model.meta["vocabulary"])
        self._network = Network(model.arrays)
        self._tags: list[str] = model.meta["tags"]
        self._labels: list[str] = model.meta["labels"]

    def __call__(self, texts: Sequence[str]) -> list[Parse]:
        sizes = {text: len(words_of(text).keys) for text in texts}
        fitting = [text for text, size in sizes.items() if 0 < size <= MAX_TOKENS]
        fitting.sort(key=sizes.__getitem__, reverse=True)
        parses: dict[str, Parse] = {}
        for start in range(0, len(fitting), _BATCH):
            batch = fitting[start : start + _BATCH]
            parses.update(zip(batch, self._parse(batch), strict=True))
        return [parses.get(text) or Parse() for text in texts]

    def _parse(self, texts: Sequence[str]) -> list[Parse]:
        network = self._network
        features = [self._featurise(words_of(text)) for text in texts]
        lengths = [len(tokens) for tokens in features]
        codes = np.array([row for rows in features for row in rows])
        states = network.encode(codes, lengths)
        tags = network.tag_scores(states).argmax(axis=1).tolist()
        roles = network.roles(states)
        parses = []
        for start, end in pairwise(np.cumsum([0, *lengths]).tolist()):
            odds = softmax(network.arc_scores(roles[start:end]))
            heads = best_tree(odds)
            labels = network.label_scores(roles[start:end], heads).argmax(axis=1)
            parses.append(
                Parse(
                    tuple(self._tags[tag] for tag in tags[start:end]),
                    tuple(heads.tolist()),
                    tuple(self._labels[label] for label in labels.tolist()),
                    odds,
                    states[start:end].copy(),
                    codes[start:end, 0].copy(),
                )
            )
        return parses


def best_tree(odds: Floats) -> Indices:
    """Each token's likeliest head under one root, with any cycle broken where that costs least."""
    root = odds.diagonal().argmax()
    odds = odds.copy()
    np.fill_diagonal(odds, -1)
    heads: Indices = odds.argmax(axis=1)
    heads[root] = root
    while True:
        tops = heads
        for _ in range(len(heads).bit_length()):
            tops = tops[tops]
        if (rooted := tops == root).all():
            return heads
        cycling, reached = np.unique(tops[~rooted]), np.flatnonzero(rooted)
        gains = odds[np.ix_(cycling, reached)] - odds[cycling, heads[cycling], None]
        token, head = np.unravel_index(gains.argmax(), gains.shape)
        heads[cycling[token]] = reached[head]


@cache
def _shipped() -> Parser:
    return Parser(load_model(SHIPPED / FILE_NAME, {KIND: VERSION}))


parse = BatchCache(lambda texts: _shipped()(texts), size=_REMEMBERED)
"""Parse with the shipped model. One call for many sentences is much the quickest."""
