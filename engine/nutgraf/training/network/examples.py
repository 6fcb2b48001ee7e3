"""A story as the network learns from it: codes, and labels for its sentences and tokens."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft
from nutgraf.language.words import words_of
from nutgraf.model_files import written_whole
from nutgraf.ranking.network.vocabulary import DraftCodes, Vocabulary
from nutgraf.training.alignment import align, sentences_in
from nutgraf.training.corpus import Story
from nutgraf.training.evaluation.cases import readable

_MOST_SENTENCES = 192
_PARTS = ("tokens", "sentences", "title", "labels", "used")


@dataclass(frozen=True, slots=True)
class Example:
    codes: DraftCodes
    labels: Floats
    """For each sentence, the chance that it is a source; or, for the judge, its grade."""
    used: NDArray[np.bool_]
    """For each token: does a highlight use it, and does one use it with a neighbour?"""

    def head(self, count: int) -> "Example":
        codes = self.codes.head(count)
        return Example(codes, self.labels[:count], self.used[: len(codes.tokens)])


def make_examples(stories: Iterable[Story], vocabulary: Vocabulary) -> Iterator[Example]:
    """An example for each story that has highlights and a body in English."""
    for story in stories:
        if draft := readable(story):
            if story.sources is None:
                sources = 1 - (1 - align(draft, story.highlights)).prod(0)
            else:
                sources = np.zeros(len(draft.sentences), dtype=np.float32)
                sources[list(sentences_in(draft, story.sources))] = 1
            example = Example(vocabulary.code(draft), sources, _used(draft, story.highlights))
            yield example.head(_MOST_SENTENCES)


def _used(draft: Draft, highlights: Sequence[str]) -> NDArray[np.bool_]:
    """A content word is used if its stem is; a function word only with one of its neighbours."""
    stems: set[str] = set()
    phrases: set[tuple[str, str]] = set()
    for words in map(words_of, highlights):
        stems.update(filter(None, words.stems))
        phrases.update(pairwise(words.keys))
    keys = [key for sentence in draft.sentences for key in sentence.words.keys]
    joined = np.array([False, *(pair in phrases for pair in pairwise(keys)), False])
    in_phrase = joined[:-1] | joined[1:]
    alone = np.array([stem in stems for s in draft.sentences for stem in s.words.stems])
    return np.stack((alone | in_phrase, in_phrase), axis=1)


def save_examples(examples: Sequence[Example], path: Path) -> None:
    rows = [(e.codes.tokens, e.codes.sentences, e.codes.title, e.labels, e.used) for e in examples]
    arrays: dict[str, Any] = {}
    for name, parts in zip(_PARTS, zip(*rows, strict=True), strict=True):
        arrays[name] = np.concatenate(parts)
        arrays[f"{name}_ends"] = np.cumsum([len(part) for part in parts])
    with written_whole(path) as partial:
        np.savez(partial, **arrays)


def load_examples(path: Path) -> list[Example]:
    with np.load(path) as arrays:
        parts = [np.split(arrays[name], arrays[f"{name}_ends"][:-1]) for name in _PARTS]
    return [
        Example(DraftCodes(tokens, sentences, title), labels, used)
        for tokens, sentences, title, labels, used in zip(*parts, strict=True)
    ]
