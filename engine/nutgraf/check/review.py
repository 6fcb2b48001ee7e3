"""Run every check on a draft's block."""

from nutgraf.bullets.tracing import trace
from nutgraf.check.findings import Code, Finding
from nutgraf.check.waivers import fingerprint
from nutgraf.context.reading import Context
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings


def review(ranking: Ranking, context: Context, settings: Settings) -> tuple[Finding, ...]:
    """The findings, in the draft's order."""
    draft = ranking.draft
    return tuple(
        Finding(Code.NO_SOURCE, bullet, "Nothing in the story says this", True, bullet=bullet)
        for bullet in (draft.block.bullets if draft.block else ())
        if not trace(draft, bullet.text) and bullet.waiver != fingerprint(draft, bullet)
    )
