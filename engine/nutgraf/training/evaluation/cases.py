"""Stories made ready for measuring: each with its draft and its true sources."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from nutgraf.draft.model import Draft
from nutgraf.errors import DraftError
from nutgraf.spans import Span
from nutgraf.training.alignment import source_labels
from nutgraf.training.corpus import Story


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    """Labellers split sentences their own way, and results are counted in their sentences."""

    story: Story
    draft: Draft
    reference: tuple[str, ...]
    """The labellers' sentences, or the draft's own where the labels come from alignment."""
    gold: frozenset[int]
    """The true sources, as indices into `reference`."""
    counterparts: tuple[frozenset[int], ...]
    """For each of the draft's sentences, the reference sentences that it stands for."""

    @classmethod
    def of(cls, story: Story, draft: Draft) -> Self:
        if story.sources is None or not story.sentences:
            texts = tuple(sentence.text for sentence in draft.sentences)
            itself = tuple(frozenset([sentence.index]) for sentence in draft.sentences)
            return cls(
                story, draft, texts, frozenset(source_labels(draft, story.highlights)), itself
            )
        return cls(
            story,
            draft,
            tuple(story.text[span.start : span.end] for span in story.sentences),
            frozenset(i for i, span in enumerate(story.sentences) if span in story.sources),
            tuple(_counterparts(sentence, story.sentences) for sentence in draft.sentences),
        )

    @property
    def sources(self) -> set[int]:
        """The true sources, as indices into the draft's sentences."""
        return {index for index, others in enumerate(self.counterparts) if others & self.gold}

    def in_reference(self, sentences: Iterable[int]) -> frozenset[int]:
        return frozenset().union(*(self.counterparts[index] for index in sentences))


def readable(story: Story) -> Draft | None:
    """The story's draft, unless it has no highlights or no English body to learn from."""
    try:
        draft = story.read()
    except DraftError:
        return None
    return draft if draft.sentences and any(map(str.strip, story.highlights)) else None


def draw_lot(story: Story, lots: int, *, seed: int) -> int:
    """One of `range(lots)`, drawn by the text, so that copies of a story stay on one side."""
    return zlib.crc32(f"{seed} {story.text}".encode(errors="replace")) % lots


def _counterparts(span: Span, reference: tuple[Span, ...]) -> frozenset[int]:
    """The reference sentences that a span mostly covers, or else the one it overlaps most."""
    shared = [max(0, min(r.end, span.end) - max(r.start, span.start)) for r in reference]
    covered = [i for i, r in enumerate(reference) if 2 * shared[i] > r.end - r.start]
    return frozenset(covered or [shared.index(max(shared))])
