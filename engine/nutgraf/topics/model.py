"""The topics of one draft."""

from dataclasses import dataclass, field
from functools import cached_property

from nutgraf.concepts.wavefront import find_concepts
from nutgraf.draft.model import Draft

_MOST_CONCEPTS = 10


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

    @cached_property
    def concepts(self) -> tuple[Topic, ...]:
        """The recurring concepts and names, most mentioned first. Asking loads WordNet."""
        found = find_concepts(self.draft)[:_MOST_CONCEPTS]
        most = len(found[0].mentions) if found else 0
        return tuple(
            Topic(concept.name, len(concept.mentions) / most, concept.words)
            for concept in found
            if len(concept.mentions) >= min(most, 2)
        )
