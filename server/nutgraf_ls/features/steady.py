"""Carry marks and findings across a keystroke, so that nothing jumps about under the cursor."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from nutgraf.analysis import Analysis
from nutgraf.check.findings import Finding
from nutgraf.draft.model import BlockBullet, Sentence
from nutgraf.draft.sentences import ends_sentence
from nutgraf.ranking.selection import Source
from nutgraf.spans import Span

# A long word, or the few short ones that an editor sends together. More is a paste or a cut.
_LONGEST_KEYSTROKE = 32


@dataclass(frozen=True, slots=True)
class Change:
    """The one stretch in which two texts differ."""

    start: int
    old_end: int
    new_end: int

    @classmethod
    def between(cls, old: str, new: str) -> Self:
        # Bisecting over comparisons of slices is far quicker than a loop over characters.
        shorter = min(len(old), len(new))
        head = bisect_left(range(1, shorter + 1), True, key=lambda n: not new.startswith(old[:n]))
        tails = range(1, shorter - head + 1)
        tail = bisect_left(tails, True, key=lambda n: not new.endswith(old[-n:]))
        return cls(head, len(old) - tail, len(new) - tail)

    def moved(self, span: Span) -> Span:
        """Where a span of the old text stands in the new."""
        growth = self.new_end - self.old_end
        return Span(
            span.start + growth if span.start >= self.old_end else min(span.start, self.start),
            span.end if span.end <= self.start else max(span.end + growth, self.new_end),
        )


def held_marks(
    marks: Sequence[Source], change: Change, analysis: Analysis
) -> tuple[Source, ...] | None:
    """The same marks on the new text, or `None` if it is time to choose them afresh."""
    sentences = analysis.draft.sentences
    if max(change.old_end, change.new_end) - change.start > _LONGEST_KEYSTROKE:
        return None
    if _ends_a_sentence(change, sentences):
        return None
    held: dict[int, Source] = {}
    for mark in marks:
        sentence = _mostly_within(change.moved(mark.sentence), sentences)
        if not sentence or sentence.index in held or sentence.index in analysis.context.unmarkable:
            return None
        held[sentence.index] = replace(mark, sentence=sentence)
    return tuple(held.values())


def carried_findings(findings: Sequence[Finding], change: Change) -> tuple[Finding, ...]:
    """The findings whose words, bullet and related passages the change left alone."""
    return tuple(
        replace(
            finding,
            span=change.moved(finding.span),
            related=tuple(map(change.moved, finding.related)),
            bullet=None if finding.bullet is None else _moved_bullet(finding.bullet, change),
        )
        for finding in findings
        if not any(span.touches(change.start, change.old_end) for span in _grounds(finding))
    )


def _grounds(finding: Finding) -> tuple[Span, ...]:
    return (finding.bullet.item if finding.bullet else finding.span, *finding.related)


def _moved_bullet(bullet: BlockBullet, change: Change) -> BlockBullet:
    words = change.moved(bullet)
    return replace(bullet, start=words.start, end=words.end, item=change.moved(bullet.item))


def _ends_a_sentence(change: Change, sentences: Sequence[Sentence]) -> bool:
    return any(
        sentence.end <= change.new_end and ends_sentence(sentence.text)
        for sentence in _overlapping(Span(change.start, change.new_end), sentences)
    )


def _mostly_within(span: Span, sentences: Sequence[Sentence]) -> Sentence | None:
    return max(
        _overlapping(span, sentences),
        key=lambda sentence: min(sentence.end, span.end) - max(sentence.start, span.start),
        default=None,
    )


def _overlapping(span: Span, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
    first = bisect_right(sentences, span.start, key=lambda sentence: sentence.end)
    return sentences[first : bisect_left(sentences, span.end, key=lambda sentence: sentence.start)]
