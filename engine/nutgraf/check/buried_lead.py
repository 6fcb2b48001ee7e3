"""A sentence far down the story that clearly outscores the opening."""

from collections.abc import Iterator

from nutgraf.check.findings import Code, Finding
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.ranking.ranker import Ranking
from nutgraf.spans import Span

_OPENING = 3
"""Sentences."""
_FAR_DOWN = 5
"""Sentences above it, at the least."""
_MARGIN = 0.25


def buried_lead(ranking: Ranking, context: Context) -> Iterator[Finding]:
    sentences, scores = ranking.draft.sentences, ranking.scores
    if len(sentences) <= _FAR_DOWN:
        return
    best = sentences[_FAR_DOWN + int(scores[_FAR_DOWN:].argmax())]
    if scores[best.index] - scores[:_OPENING].max() < _MARGIN:
        return
    # Features, columns and the rest keep their point back on purpose, or have none to lead with.
    if context.kind is Kind.NEWS and best.index not in context.unfit:
        yield Finding(
            Code.BURIED_LEAD,
            Span(best.start, best.end),
            "This sentence clearly outscores the opening. Is it the lead?",
            fails=False,
            related=(Span(sentences[0].start, sentences[0].end),),
        )
