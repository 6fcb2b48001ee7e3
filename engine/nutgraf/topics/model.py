"""The topics of one draft."""

from dataclasses import dataclass, field

from nutgraf.draft.model import Draft


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    score: float
    """From 0 to 1. Scores compare among tags, or among concepts, but not between the two."""
    words: tuple[str, ...]
    """The draft's own words that speak for it, strongest first."""


@dataclass(frozen=True)
class Topics:
    desk: Topic
    tags: tuple[Topic, ...]
    """Strongest first; none where the evidence is thin."""
    draft: Draft = field(repr=False, compare=False)

    @property
    def concepts(self) -> tuple[Topic, ...]:
        return ()
