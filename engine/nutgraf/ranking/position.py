"""SUMMARIST's optimal position policy: rank by the places that carry most topic words."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Self

import numpy as np

from nutgraf.draft.model import Draft, Sentence
from nutgraf.errors import ModelError
from nutgraf.model_files import ModelFile
from nutgraf.ranking.ranker import Ranking

KIND = "position"
VERSION = 1
FILE_NAME = "position.npz"

# Marks about four sentences of a news story.
_THRESHOLD = 0.53


class Position(NamedTuple):
    """Both count from 1, over the body alone."""

    paragraph: int
    sentence: int

    def __str__(self) -> str:
        return f"P{self.paragraph}S{self.sentence}" if self.paragraph else "title"


TITLE = Position(0, 0)


def positions_of(draft: Draft) -> list[Position]:
    """The position of each of `draft.sentences`."""
    paragraphs = groupby(draft.sentences, key=lambda sentence: sentence.paragraph)
    return [
        Position(paragraph, place)
        for paragraph, (_, sentences) in enumerate(paragraphs, start=1)
        for place, _ in enumerate(sentences, start=1)
    ]


class PositionRanking(Ranking):
    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        paragraph, place = positions_of(self.draft)[sentence.index]
        rank = 1 + int((self.scores > self.scores[sentence.index]).sum())
        return (
            f"It is sentence {place} of paragraph {paragraph}",
            f"That place ranks {rank} of this story's {len(self.scores)} for carrying the topic",
        )


@dataclass(frozen=True, slots=True)
class PositionPolicy:
    yields: Mapping[Position, float]
    """The mean share of a story's topic words that stands at each position. Never empty."""

    @property
    def ranked(self) -> list[Position]:
        return sorted(self.yields, key=lambda position: -self.yields[position])

    def rank(self, draft: Draft) -> Ranking:
        # A position that the corpus seldom had comes after all the others, in the story's order.
        least = min(self.yields.values())
        scores = [
            self.yields.get(position, least / (2 + index))
            for index, position in enumerate(positions_of(draft))
        ]
        return PositionRanking(draft, np.array(scores, np.float32), _THRESHOLD)

    def to_file(self) -> ModelFile:
        rows = [[*position, round(self.yields[position], 5)] for position in self.ranked]
        return ModelFile(KIND, VERSION, {"yields": rows}, {})

    @classmethod
    def from_file(cls, file: ModelFile) -> Self:
        yields = {Position(int(p), int(s)): float(share) for p, s, share in file.meta["yields"]}
        if not yields:
            raise ModelError("the position policy is empty")
        return cls(yields)
