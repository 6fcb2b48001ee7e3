"""A block as it should be after an edit."""

from dataclasses import dataclass

from nutgraf.draft.model import BlockBullet


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    waiver: str | None = None
    kept: BlockBullet | None = None
    """The bullet in the draft whose words, markup and all, stay as they are."""

    @classmethod
    def keeping(cls, bullet: BlockBullet) -> "Entry":
        return cls(bullet.text, bullet.waiver, bullet)
