"""Bullets that nutgraf proposes. Those that stand in a draft are `draft.model.BlockBullet`."""

from dataclasses import dataclass

from nutgraf.draft.model import Sentence


@dataclass(frozen=True, slots=True)
class Bullet:
    text: str
    """Plain text, ready to publish."""
    sentence: Sentence
    """Its source."""
    score: float
    """The source's score."""
    kept: tuple[int, ...]
    """The tokens of `sentence.words` that it keeps."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    bullets: tuple[Bullet, ...]
    notice: str | None = None
    """Why there are no bullets, or fewer than were asked for, in a writer's words."""
