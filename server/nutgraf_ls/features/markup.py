"""Write a hover in Markdown or in plain text. Whatever passes through here stays text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from lsprotocol import types

# What starts markup, an entity, a VS Code icon or an automatic link. Neovim shows the backslashes,
# so ordinary punctuation is left alone.
_SPECIAL = re.compile(
    r"[\\`*_\[\]<>~|]|&(?=#?\w+;)|\$(?=\()|:(?=//)|(?<=\w)@|(?<=[wW]{3})\.|^[#+=-]|(?<=\d)[.)](?= )"
)


@dataclass(frozen=True, slots=True)
class Markup:
    is_markdown: bool

    def text(self, text: str) -> str:
        text = re.sub(r"\s+", " ", text)
        return _SPECIAL.sub(r"\\\g<0>", text) if self.is_markdown else text

    def strong(self, text: str) -> str:
        return f"**{self.text(text)}**" if self.is_markdown else self.text(text)

    def struck(self, text: str) -> str:
        # The brackets keep the cut visible where a terminal has no strike-through.
        return f"\\[~~{self.text(text)}~~\\]" if self.is_markdown else f"[{self.text(text)}]"

    def items(self, texts: Iterable[str]) -> str:
        return "\n".join(f"- {self.text(text)}" for text in texts)

    def content(self, paragraphs: Iterable[str]) -> types.MarkupContent:
        """`paragraphs` are made of what the other methods return."""
        kind = types.MarkupKind.Markdown if self.is_markdown else types.MarkupKind.PlainText
        return types.MarkupContent(kind, "\n\n".join(filter(None, paragraphs)))
