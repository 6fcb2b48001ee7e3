"""HTML as a flat run of tags, text and comments, each with its place in the source."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from html.parser import HTMLParser
from typing import NamedTuple

from nutgraf.draft.layout import paragraph_cache, read_in_chunks
from nutgraf.draft.model import Role
from nutgraf.language.wordlists import word_set

_CUT = re.compile(r"<(?:p|li|h[1-6]|div)[\s>]", re.IGNORECASE)
_SENTINEL = "<wbr>"
_KNOWN_BY_NAME = ("html", "body", "main", "article", "h1")
_HIDING_STYLE = re.compile(r"display:\s*none|text-decoration[^;]{0,20}line-through")
_CLASS_WORD = re.compile(r"(?:(?:site|page|wp|article|story|post|entry|mso)[-_]*)?([a-z]+)")
_CLASS_ROLES = {
    "byline": Role.BYLINE,
    "headline": Role.HEADLINE,
    "caption": Role.CAPTION,
    "credit": Role.CAPTION,
    "correction": Role.CORRECTION,
    "timestamp": Role.TIMESTAMP,
}


class Kind(Enum):
    OPEN = auto()
    CLOSE = auto()
    TEXT = auto()
    SPACE = auto()
    """White space alone, or a line break."""
    COMMENT = auto()
    IGNORED = auto()


class Tag(NamedTuple):
    kind: Kind
    start: int
    end: int
    name: str = ""
    """An element's name, or a comment's text."""
    empty: bool = False
    hidden: bool = False
    role: Role | None = None
    """What its class, id or ARIA role says that it is."""


def tags_in(text: str, start: int) -> Iterator[tuple[int, tuple[Tag, ...]]]:
    """Runs of tags, each with the offset that its places are relative to."""
    cuts = [start, *[cut.start() for cut in _CUT.finditer(text, start + 1)], len(text)]
    return read_in_chunks(text, cuts, _read_chunk)


@paragraph_cache
def _read_chunk(chunk: str) -> tuple[tuple[Tag, ...], bool]:
    parser = _Parser(chunk)
    # The parser sees a tag after the chunk only if the chunk leaves nothing unfinished.
    parser.feed(chunk + _SENTINEL)
    found = parser.found
    finished = bool(found) and found[-1].start == len(chunk) and found[-1].kind is Kind.OPEN
    ends = [*(tag.start for tag in found[1:]), parser.position()]
    tags = [
        tag._replace(end=min(end, len(chunk)))
        for tag, end in zip(found, ends, strict=False)
        if tag.kind is not Kind.IGNORED and tag.start < len(chunk)
    ]
    return tuple(tags), not finished


class _Parser(HTMLParser):
    def __init__(self, chunk: str) -> None:
        super().__init__()
        self.found: list[Tag] = []
        self._line_starts = [0, *[match.end() for match in re.finditer("\n", chunk)]]

    def position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add_element(tag, attrs, empty=tag in word_set("html-void"))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add_element(tag, attrs, empty=True)

    def handle_endtag(self, tag: str) -> None:
        self._add(Kind.CLOSE, tag)

    def handle_data(self, data: str) -> None:
        self._add(Kind.SPACE if data.isspace() else Kind.TEXT)

    def handle_comment(self, data: str) -> None:
        self._add(Kind.COMMENT, data)

    def handle_decl(self, decl: str) -> None:
        self._add(Kind.IGNORED)

    def handle_pi(self, data: str) -> None:
        self._add(Kind.IGNORED)

    def parse_html_declaration(self, i: int) -> int:
        # Browsers read `<![…>` as a comment. Some versions of this parser raise an error.
        if self.rawdata.startswith("<![", i):
            return self.parse_bogus_comment(i)
        return super().parse_html_declaration(i)

    def _add(self, kind: Kind, name: str = "") -> None:
        self.found.append(Tag(kind, self.position(), 0, name))

    def _add_element(self, name: str, attrs: list[tuple[str, str | None]], *, empty: bool) -> None:
        if name == "br":
            return self._add(Kind.SPACE)
        values = {key: (value or "").lower() for key, value in attrs}
        hidden = (
            name in word_set("html-unread")
            or "hidden" in values
            or bool(_HIDING_STYLE.search(values.get("style", "")))
        )
        role = _named_role(values) if attrs and name not in _KNOWN_BY_NAME else None
        return self.found.append(Tag(Kind.OPEN, self.position(), 0, name, empty, hidden, role))


def _named_role(attributes: dict[str, str]) -> Role | None:
    for name in " ".join([attributes.get(key, "") for key in ("class", "id", "role")]).split():
        if name in ("msotitle", "title"):  # As Word and Google Docs export it.
            return Role.HEADLINE
        word = _CLASS_WORD.match(name)
        if word and word[1] in word_set("html-page-furniture"):
            return Role.BOILERPLATE
        if word and word[1] in _CLASS_ROLES:
            return _CLASS_ROLES[word[1]]
    return None
