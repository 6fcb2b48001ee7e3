"""A draft as the rest of the engine sees it, whatever format it was written in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from nutgraf.language.words import Words, words_of
from nutgraf.spans import Span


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
    origins: Sequence[tuple[int, int]] | None
    """Each character's raw span, relative to `start`; `None` where the raw text is `text`."""

    @property
    def words(self) -> Words:
        return words_of(self.text)

    def locate(self, start: int, end: int) -> Span:
        """The raw span of `text[start:end]`, which must not be empty."""
        if self.origins is not None:
            start, end = self.origins[start][0], self.origins[end - 1][1]
        return Span(self.start + start, self.start + end)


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
