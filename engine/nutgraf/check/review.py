"""Run every check on a draft, less what the desk has switched off and the writer has waived."""

from collections.abc import Iterator
from operator import attrgetter

from nutgraf.check.advice import advise, uncovered
from nutgraf.check.buried_lead import buried_lead
from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Finding
from nutgraf.check.verification import verify
from nutgraf.check.waivers import is_waived
from nutgraf.context.reading import Context
from nutgraf.draft.model import Draft
from nutgraf.finding_codes import Code
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings
from nutgraf.spans import Span
from nutgraf.syntax.parser import parse

_MOST_BULLETS = 100


def review(ranking: Ranking, context: Context, settings: Settings) -> tuple[Finding, ...]:
    """The findings, in the draft's order."""
    findings = (f for f in _findings(ranking, context, settings) if f.code not in settings.ignore)
    return tuple(sorted(findings, key=attrgetter("span")))


def _findings(ranking: Ranking, context: Context, settings: Settings) -> Iterator[Finding]:
    draft = ranking.draft
    bullets = draft.block.bullets if draft.block else ()
    block = [Comparison(context, bullet) for bullet in bullets[:_MOST_BULLETS]]
    if unchecked := bullets[_MOST_BULLETS:]:
        message = f"Only the first {_MOST_BULLETS} bullets are checked"
        yield Finding(
            Code.TOO_LONG, Span(unchecked[0].start, unchecked[-1].end), message, fails=True
        )
    parse([each.bullet.text for each in block])  # one batch is much quicker than a call for each
    for comparison in block:
        if not is_waived(draft, comparison.bullet):
            yield from verify(comparison)
            yield from advise(comparison, block)
    if block:
        yield from uncovered(ranking, block, context)
    elif settings.require_block or draft.block_fault:
        yield _no_block(draft)
    yield from buried_lead(ranking, context)


def _no_block(draft: Draft) -> Finding:
    top = draft.block or next(iter(draft.paragraphs), Span(0, 0))
    message = "The desk requires story highlights, and this draft has none"
    if draft.block_fault:
        message = f"The highlights cannot be checked: {draft.block_fault}"
    return Finding(Code.NO_BLOCK, Span(top.start, top.end), message, fails=True)
