"""What can be wrong with a block. The codes are public, and docs/checking.md lists them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from nutgraf.spans import Span

if TYPE_CHECKING:  # Settings need the codes, and must load without the tokeniser.
    from nutgraf.draft.model import BlockBullet


class Code(StrEnum):
    CHANGED_FIGURE = "changed-figure"
    CHANGED_DATE = "changed-date"
    CHANGED_NAME = "changed-name"
    UNSUPPORTED_FIGURE = "unsupported-figure"
    UNSUPPORTED_DATE = "unsupported-date"
    UNSUPPORTED_NAME = "unsupported-name"
    NEGATION = "negation"
    HEDGE = "hedge"
    ATTRIBUTION = "attribution"
    QUOTATION = "quotation"
    NO_SOURCE = "no-source"
    RETRACTED = "retracted"
    OVERTAKEN = "overtaken"
    PLACEHOLDER = "placeholder"
    NO_BLOCK = "no-block"
    TOO_LONG = "too-long"
    REPEATED = "repeated"
    DANGLING = "dangling"
    UNANSWERED = "unanswered"
    UNCOVERED = "uncovered"
    BURIED_LEAD = "buried-lead"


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
    bullet: "BlockBullet | None" = None
    """The bullet that it is about, if it is about one."""
