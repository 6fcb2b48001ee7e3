"""Something that is wrong with a block, or that would improve it."""

from dataclasses import dataclass

from nutgraf.draft.model import BlockBullet
from nutgraf.finding_codes import Code
from nutgraf.spans import Span


@dataclass(frozen=True, slots=True)
class Finding:
    code: Code
    span: Span
    """The exact words at fault."""
    message: str
    fails: bool
    """Whether it fails `nutgraf check`. If not, it is advice."""
    related: tuple[Span, ...] = ()
    """The passages to compare it with, the most telling first."""
    replacement: str | None = None
    """Plain text that mends it when put in place of `span`."""
    bullet: BlockBullet | None = None
    """The bullet that it is about, if it is about one."""
