"""Bullets that the writer asks for."""

from nutgraf.bullets.compose import fill, whole
from nutgraf.bullets.model import Bullet
from nutgraf.context.reading import Context
from nutgraf.draft.model import BlockBullet
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings
from nutgraf.spans import Span


def bullet_for(ranking: Ranking, context: Context, settings: Settings, span: Span) -> Bullet | None:
    """A bullet from the sentence at a cursor, or from a selection."""
    sentence = next((s for s in ranking.draft.sentences if s.touches(span.start, span.end)), None)
    return sentence and whole(ranking, settings, sentence)


def another(
    ranking: Ranking, context: Context, settings: Settings, bullet: BlockBullet
) -> Bullet | None:
    """A different fact to put in the place of `bullet`."""
    block = ranking.draft.block
    standing = [each.text for each in block.bullets] if block else []
    return next(iter(fill(ranking, context, settings, standing, 1)), None)


def variants(
    ranking: Ranking, context: Context, settings: Settings, bullet: BlockBullet
) -> tuple[Bullet, ...]:
    """The other versions of a bullet's source, shortest first."""
    return ()
