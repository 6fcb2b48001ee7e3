"""A sentence far down the story that would make a clearly better lead than the opening.

The ranker's score will not do alone. It favours early sentences, so a lead that has slipped down
loses most of its score. The marks of a lead do not depend on its place: it names the story's main
subjects, matches the headline, says when, and leans on nothing before it.
"""

from collections import Counter
from collections.abc import Iterator

from nutgraf.check.findings import Finding
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.finding_codes import Code
from nutgraf.language.figures import WEEKDAYS
from nutgraf.language.terms import Terms, terms_of
from nutgraf.ranking.ranker import Ranking
from nutgraf.spans import Span

_OPENING = 2
_FAR_DOWN = 5
"""How many sentences stand above it, at the least."""
_SUBJECTS = 12
_MARGIN = 1.0
_BAR = 3.6
_BAR_WITH_HEADLINE = 4.5
_DAYS = frozenset(day.lower() for day in WEEKDAYS)
_FOLLOWING_ON = frozenset(("he", "she", "they", "it", "this", "that", "his", "her", "but", "and"))
_ASIDES = frozenset(("also", "however", "other"))


def buried_lead(ranking: Ranking, context: Context) -> Iterator[Finding]:
    draft = ranking.draft
    if len(draft.sentences) <= _FAR_DOWN:
        return
    scores = _lead_scores(ranking)
    opening = max(scores[:_OPENING])
    best = max(draft.sentences[_FAR_DOWN:], key=lambda sentence: scores[sentence.index])
    bar = _BAR_WITH_HEADLINE if draft.title else _BAR
    if scores[best.index] < max(bar + opening / 2, opening + _MARGIN):
        return
    # Features and columns keep their point back on purpose, and a list has none to lead with.
    if context.kind is Kind.NEWS and best.index not in context.unfit:
        first = draft.sentences[0]
        yield Finding(
            Code.BURIED_LEAD,
            Span(best.start, best.end),
            "This reads more like the lead than the opening does. Should it move up?",
            fails=False,
            related=(Span(first.start, first.end),),
        )


def _lead_scores(ranking: Ranking) -> list[float]:
    body = [terms_of(sentence.text) for sentence in ranking.draft.sentences]
    uses = Counter(stem for terms in body for stem in dict.fromkeys(terms.stems) if stem)
    subjects = {stem for stem, _ in uses.most_common(_SUBJECTS)}
    headline = terms_of(ranking.draft.title or "").content
    return [
        3 * score
        + 5 * len(subjects & terms.content) / _SUBJECTS
        + 4 * len(headline & terms.content) / (len(headline) or 1)
        + _form(terms)
        for terms, score in zip(body, ranking.scores.tolist(), strict=True)
    ]


def _form(sentence: Terms) -> float:
    keys = sentence.keys
    return (
        1.5 * (not _DAYS.isdisjoint(keys))
        + 1.2 * (keys[:1] in (("a",), ("an",)))
        + 0.5 * ("dead" in sentence.content)
        - 1.0 * ('"' in keys)
        - 1.0 * (not _FOLLOWING_ON.isdisjoint(keys[:2]))
        - 1.5 * (not _ASIDES.isdisjoint(keys))
    )
