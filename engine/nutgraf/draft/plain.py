"""Plain text: blank-line paragraphs, a paragraph a line, hard-wrapped or indented."""

import re

from nutgraf.draft.layout import Comment, Layout, Passage, mask, paragraph_cache
from nutgraf.draft.lines import LIST_MARKER, lines_of, paragraphs_in
from nutgraf.draft.model import Prose, Role
from nutgraf.draft.prose import clean, verbatim

# Plain text has no comments, so directions to nutgraf stand in brackets.
_COMMENT = re.compile(
    r"\[(nutgraf\b[^\[\]\r\n]{0,80})\]|(?<![^\r\n\ufeff])<!--([^<>]{1,2000})-->", re.IGNORECASE
)
_UNDERLINE = re.compile(r"={3,}|-{3,}")


def read_plain(text: str, start: int) -> Layout:
    comments = []
    if "[" in text or "<!--" in text:
        comments = [
            Comment(*match.span(), match[1] or match[2]) for match in _COMMENT.finditer(text, start)
        ]
        text = mask(text, comments)
    passages: list[Passage] = []
    for left, right in paragraphs_in(lines_of(text, start)):
        prose, listed = _read_paragraph(text[left:right])
        if (
            passages
            and _UNDERLINE.fullmatch(prose.text)
            and _is_underlined(text, passages[-1], left)
        ):
            role = Role.SUBHEAD if len(passages) > 1 else Role.HEADLINE
            passages[-1] = passages[-1]._replace(end=right, role=role)
        elif prose.text or listed:
            passages.append(Passage(prose, left, right, None, False, listed))
    return Layout(passages, comments, start)


@paragraph_cache
def _read_paragraph(raw: str) -> tuple[Prose, bool]:
    marker = LIST_MARKER.match(raw)
    skip = marker.end() if marker else 0
    return clean(verbatim(raw[skip:], skip)), marker is not None


def _is_underlined(text: str, passage: Passage, rule_start: int) -> bool:
    directly_above = text[passage.end : rule_start] in ("\n", "\r\n")
    return directly_above and not passage.listed and not passage.prose.text.endswith(".")
