"""Markdown's inline markup, taken out of a paragraph with every offset kept."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from nutgraf.draft.layout import Comment
from nutgraf.draft.model import Prose
from nutgraf.draft.prose import rewrite

MARKUP = re.compile(r"[\\`*_\[<&~]")
_Rule = Callable[[StateInline, bool], bool]
_LINE_BREAK = re.compile(r"<br\b", re.IGNORECASE)
# The parser copies the rest of the paragraph at each tag and entity, so it gets only this much.
_WINDOW = 8000


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # Left as they are, these two would alter or merge text, and its place would be lost.
    markdown.inline.ruler.disable("newline")
    markdown.inline.ruler2.disable("fragments_join")
    for rule in (
        rules_inline.link,
        rules_inline.image,
        rules_inline.autolink,
        rules_inline.backtick,
    ):
        name = "backticks" if rule is rules_inline.backtick else rule.__name__
        markdown.inline.ruler.at(name, _noting_end(rule))
    return markdown


def _noting_end(rule: _Rule) -> _Rule:
    """Tokens carry no offsets, and these rules' tokens do not tell how much they consumed."""

    def noting(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > count:
            state.tokens[-1].meta["span"] = start, state.pos
        return matched

    return noting


def without_markup(prose: Prose, labels: frozenset[str]) -> tuple[Prose, list[Comment]]:
    """What a reader sees of a paragraph, and its comments. `labels` are the links defined."""
    if not MARKUP.search(prose.text):
        return prose, []
    environment = {"references": {label: {"href": "", "title": ""} for label in labels}}
    changes, comments = [], []
    for base in range(0, len(prose.text), _WINDOW):
        source = prose.text[base : base + _WINDOW]
        tokens = parser().inline.parse(source, parser(), environment, [])
        for start, end, shown in _markup(source, tokens):
            changes.append((base + start, base + end, shown))
            if source.startswith("<!--", start):
                raw = prose.locate(base + start, base + end)
                comments.append(Comment(raw.start, raw.end, source[start + 4 : end - 3]))
    return rewrite(prose, changes), comments


def _markup(source: str, tokens: list[Token]) -> Iterator[tuple[int, int, str]]:
    """Each stretch of markup, and what it shows as. Struck-out words show as nothing."""
    at, struck, in_autolink = 0, 0, False
    for token in tokens:
        if token.markup == "autolink":
            in_autolink = token.type == "link_open"
        if in_autolink:
            continue
        end, shown = _extent(source, at, token)
        struck += (token.type == "s_open") - (token.type == "s_close")
        if end > at and (struck or shown != source[at:end]):
            yield at, end, "" if struck else shown
        at = max(at, end)


def _extent(source: str, at: int, token: Token) -> tuple[int, str]:
    """Where a token that begins at `at` ends, and what it shows as."""
    if "span" in token.meta:
        start, end = token.meta["span"]
        if token.markup == "autolink":
            return end, source[start + 1 : end - 1]
        return end, token.content if token.type == "code_inline" else ""
    match token.type:
        case "text":
            return at + len(token.content), token.content
        case "text_special":
            return at + len(token.markup), token.content
        case "html_inline":
            return at + len(token.content), "\n" if _LINE_BREAK.match(token.content) else ""
        case "hardbreak":
            return at + 2, "\n"
        case "link_open":
            return at + 1, ""
        case _:
            return at + len(token.markup), ""
