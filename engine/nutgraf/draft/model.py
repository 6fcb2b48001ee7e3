"""A draft as the rest of the engine sees it, whatever format it was written in."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from operator import itemgetter

from nutgraf.language.words import Words, words_of
from nutgraf.spans import Span

Origins = tuple[tuple[int, int, int, int], ...]
"""Stretches of clean text, each as its start and end, then its raw start and end.

Where the two lengths are equal, characters correspond one to one. Any other stretch, such as an
entity or a run of spaces, is indivisible.
"""


class Format(StrEnum):
    MARKDOWN = "markdown"
    MDX = "mdx"
    HTML = "html"
    PLAIN = "plain"


class Role(StrEnum):
    """What a paragraph is for. Only the body has sentences."""

    BODY = "body"
    HEADLINE = "headline"
    BYLINE = "byline"
    DATELINE = "dateline"
    SUBHEAD = "subhead"
    TIMESTAMP = "timestamp"
    CAPTION = "caption"
    TEASER = "teaser"
    NOTE = "note"
    CORRECTION = "correction"
    BOILERPLATE = "boilerplate"


@dataclass(frozen=True, slots=True)
class Prose(Span):
    """Text as a reader would see it, and the span of the raw text that it came from.

    `text` has no markup and no invisible characters, is in NFC, and has single spaces.
    """

    text: str
    origins: Origins | None
    """Raw offsets are relative to `start`. `None` where text and raw text run in step."""

    @property
    def words(self) -> Words:
        return words_of(self.text)

    def locate(self, start: int, end: int) -> Span:
        """The raw span of `text[start:end]`, which must not be empty."""
        if self.origins is not None:
            left, right, raw_left, raw_right = self.origins[self.stretch_at(start)]
            start = raw_left + (start - left if right - left == raw_right - raw_left else 0)
            left, right, raw_left, raw_right = self.origins[self.stretch_at(end - 1)]
            end = raw_right - (right - end if right - left == raw_right - raw_left else 0)
        return Span(self.start + start, self.start + end)

    def stretch_at(self, offset: int) -> int:
        """The place in `origins` of the stretch that holds `text[offset]`."""
        return bisect_right(self.origins or (), offset, key=itemgetter(0)) - 1


@dataclass(frozen=True, slots=True)
class Paragraph(Prose):
    role: Role
    quoted: bool = False
    """Set in a block quote."""
    listed: bool = False
    """An item of a list."""


@dataclass(frozen=True, slots=True)
class Sentence(Prose):
    index: int
    """Its place in `Draft.sentences`."""
    paragraph: int
    """Its paragraph's place in `Draft.paragraphs`."""
    withheld: bool = False
    """Between off and on comments: part of the story, but never to be suggested."""


@dataclass(frozen=True, slots=True)
class BlockBullet(Prose):
    """A bullet that stands in the draft. Its span covers its words alone."""

    item: Span
    """The whole list item, with its marker and any waiver."""
    waiver: str | None = None
    """The fingerprint that the writer's "I checked this" left on it."""


@dataclass(frozen=True, slots=True)
class Block(Span):
    bullets: tuple[BlockBullet, ...]
    key: str | None = None
    """The front-matter key that holds it; `None` for a block in the body."""


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    format: Format
    front_matter: Mapping[str, object]
    title: str | None
    author: str | None
    """The name in the byline or the front matter."""
    paragraphs: tuple[Paragraph, ...]
    """All prose outside the block, in order, whatever its role."""
    sentences: tuple[Sentence, ...]
    """The sentences of the body."""
    block: Block | None
    opted_out: bool = False
    block_place: int = 0
    """Where the next thing goes: a new block, or the first bullet of an empty one."""
    block_fault: str | None = None
    """Why the block cannot be edited safely, as a message for the writer."""
