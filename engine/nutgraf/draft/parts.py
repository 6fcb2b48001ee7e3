"""Dividing one paragraph into body text and furniture, with no regard to where it stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from nutgraf.draft import furniture
from nutgraf.draft.datelines import dateline_end
from nutgraf.draft.layout import paragraph_cache
from nutgraf.draft.model import Role
from nutgraf.draft.sentences import ends_sentence, sentence_bounds

_Bounds = tuple[int, int]
_BRACKETS = re.compile(r"\[\[?[^\[\]]{1,400}\]\]?|\([^()]{1,400}\)")
# A caption run into the text has lost its line break, and gained a detached full stop.
_DETACHED_STOP = re.compile(r"[^. ] \.$")
_RUN_TOGETHER = 1000
_LONGEST_CAPTION = 650


@dataclass(frozen=True, slots=True)
class Part:
    role: Role
    start: int
    end: int
    sentences: tuple[_Bounds, ...] = ()


@dataclass(frozen=True, slots=True)
class Division:
    parts: tuple[Part, ...]
    heading_like: bool
    """It is body text by its words, but has the shape of a subhead."""


@paragraph_cache
def divide(text: str, at_top: bool) -> Division:
    """Divide a clean paragraph. `at_top` says that no finished sentence comes before it."""
    credit = furniture.credit_start(text)
    if not credit:
        return _divide_uncredited(text, at_top)
    # What stands before a credit is its caption, unless there is too much of it.
    before = _divide_uncredited(text[: credit - 1], at_top).parts
    if credit < _LONGEST_CAPTION:
        before = (Part(Role.CAPTION, 0, credit - 1),)
    return Division((*before, Part(Role.CAPTION, credit, len(text))), False)


def _divide_uncredited(text: str, at_top: bool) -> Division:
    parts = []
    start = furniture.timestamp_end(text)
    if start:
        parts.append(Part(Role.TIMESTAMP, 0, len(text[:start].rstrip())))
    elif role := furniture.paragraph_role(text):
        return Division((Part(role, 0, len(text)),), False)
    else:
        end, certain = dateline_end(text)
        if end and (certain or at_top):
            parts.append(Part(Role.DATELINE, 0, len(text[:end].rstrip())))
            start = end
    if start and start < len(text) and (role := furniture.paragraph_role(text[start:])):
        parts.append(Part(role, start, len(text)))
    else:
        for role, group in groupby(_sentences(text, start), key=lambda found: found[0]):
            bounds = tuple(found[1] for found in group)
            sentences = bounds if role is Role.BODY else ()
            parts.append(Part(role, bounds[0][0], bounds[-1][1], sentences))
    is_one_sentence = len(parts) == 1 and len(parts[0].sentences) == 1
    return Division(tuple(parts), is_one_sentence and furniture.looks_like_heading(text))


def _sentences(text: str, start: int) -> Iterator[tuple[Role, _Bounds]]:
    for role, left, right in _around_asides(text, start):
        if role is not Role.BODY:
            yield role, (left, right)
            continue
        stretch = text[left:right]
        bounds = sentence_bounds(stretch)
        detached = [bool(_DETACHED_STOP.match(stretch, max(0, end - 3), end)) for _, end in bounds]
        # Where most stops are detached the text is tokenised, and they mean nothing.
        has_captions = len(text) > _RUN_TOGETHER and 2 * sum(detached) < len(bounds)
        for (first, last), is_detached in zip(bounds, detached, strict=True):
            found = furniture.sentence_role(stretch[first:last])
            otherwise = Role.CAPTION if is_detached and has_captions else Role.BODY
            yield found or otherwise, (left + first, left + last)


def _around_asides(text: str, start: int) -> Iterator[tuple[Role, int, int]]:
    """Set apart the notes and teasers that stand in brackets between sentences."""
    if "[" in text or "(" in text:
        for aside in _BRACKETS.finditer(text, start):
            left, right = aside.span()
            between = left == start or ends_sentence(text[max(0, left - 6) : left].rstrip())
            if between and (role := furniture.sentence_role(aside[0])):
                if left > start:
                    yield Role.BODY, start, left - (text[left - 1] == " ")
                right += text.startswith(".", right)
                yield role, left, right
                start = right + text.startswith(" ", right)
    if start < len(text):
        yield Role.BODY, start, len(text)
