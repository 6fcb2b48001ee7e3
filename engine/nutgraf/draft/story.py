"""From passages to paragraphs and sentences: the roles that depend on where a passage stands."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from nutgraf.draft.furniture import byline_author, is_bare_label
from nutgraf.draft.headline import find_headline, is_headline_like
from nutgraf.draft.layout import Passage
from nutgraf.draft.model import Paragraph, Prose, Role, Sentence
from nutgraf.draft.parts import Part, divide
from nutgraf.draft.prose import assemble, cut, pieces_of
from nutgraf.draft.sentences import ends_sentence
from nutgraf.spans import Span

_HABIT = 3
_NUMBER = re.compile(r"(?:<p>|[ *_]){0,5}(\d\d?[.)])\s")


@dataclass(frozen=True, slots=True)
class Story:
    paragraphs: tuple[Paragraph, ...]
    sentences: tuple[Sentence, ...]
    headline: Passage | None
    author: str | None


def read_story(
    text: str, passages: Sequence[Passage], title: str | None, withheld: Sequence[Span]
) -> Story:
    """`title` is a headline known from elsewhere; `withheld` is in order."""
    passages = _with_numbered_subheads(text, [each for each in passages if each.prose.text])
    headline = find_headline(passages, title)
    paragraphs: list[Paragraph] = []
    sentences: list[Sentence] = []
    author, announced, at_top = None, None, True
    unheaded = _too_few_to_be_subheads(passages)
    for passage in passages:
        whole, base, _, _, quoted, listed = passage
        role = Role.HEADLINE if passage is headline else _marked_role(passage)
        if len(sentences) < 3 and not author and role in (None, Role.BYLINE, Role.SUBHEAD):
            author = byline_author(whole.text) or (whole.text if role is Role.BYLINE else None)
            role = Role.BYLINE if author else role
        may_head = passage is not passages[-1] and whole.text not in unheaded
        parts = _parts(passage, role, at_top=at_top, may_head=may_head)
        for part in parts:
            role = announced if announced and part.role is Role.BODY else part.role
            for bounds in part.sentences if role is Role.BODY else ():
                prose = _cut(whole, *bounds)
                start, end = base + prose.start, base + prose.end
                held = bool(withheld) and _overlaps(withheld, start, end)
                places = len(sentences), len(paragraphs)
                sentences.append(Sentence(start, end, prose.text, prose.origins, *places, held))
            prose = _cut(whole, part.start, part.end)
            start, end = base + prose.start, base + prose.end
            paragraphs.append(
                Paragraph(start, end, prose.text, prose.origins, role, quoted, listed)
            )
        announced = _announced_role(parts[0], whole.text)
        at_top = at_top and not (sentences and ends_sentence(sentences[-1].text))
    return Story(tuple(paragraphs), tuple(sentences), headline, author)


def _too_few_to_be_subheads(passages: Sequence[Passage]) -> set[str]:
    """Short paragraphs with a full stop are sentences, unless the draft makes a habit of them."""
    texts = [passage.prose.text for passage in passages if len(passage.prose.text) < 60]
    stopped = {text for text in texts if text[-1] == "." and divide(text, False).heading_like}
    return stopped if len(stopped) < _HABIT else set()


def _overlaps(spans: Sequence[Span], start: int, end: int) -> bool:
    place = bisect_right(spans, start, key=lambda span: span.end)
    return place < len(spans) and spans[place].start < end


def _with_numbered_subheads(text: str, passages: list[Passage]) -> list[Passage]:
    """Give "1. Lisbon", alone above a paragraph, its number back, and make it a subhead."""
    for place, passage in enumerate(passages[:-1]):
        if not passage.listed or passages[place + 1].listed:
            continue
        number = _NUMBER.match(text, passage.start)
        alone = not (place and passages[place - 1].listed)
        if number and alone and divide(passage.prose.text, False).heading_like:
            start = number.start(1) - passage.start
            words = pieces_of(passage.prose, 0, len(passage.prose.text))
            prose = assemble([(f"{number[1]} ", start, passage.prose.start), *words])
            passages[place] = passage._replace(prose=prose, role=Role.SUBHEAD, listed=False)
    return passages


def _cut(prose: Prose, start: int, end: int) -> Prose:
    return prose if end - start == len(prose.text) else cut(prose, start, end)


def _marked_role(passage: Passage) -> Role | None:
    # Only one heading is the headline.
    return Role.SUBHEAD if passage.role is Role.HEADLINE else passage.role


def _parts(passage: Passage, role: Role | None, *, at_top: bool, may_head: bool) -> Sequence[Part]:
    text = passage.prose.text
    if role not in (None, Role.SUBHEAD):
        return (Part(role, 0, len(text)),)
    division = divide(text, at_top)
    if role is Role.SUBHEAD:
        # A heading may be the time of a live-blog entry, or announce a correction or a note.
        if division.parts[0].role not in (Role.TIMESTAMP, Role.CORRECTION, Role.NOTE):
            return (Part(role, 0, len(text)),)
        return [
            Part(role, part.start, part.end) if part.sentences else part for part in division.parts
        ]
    # The first paragraph may be a sentence that is still being typed.
    heads = may_head and division.heading_like and not (passage.listed or passage.quoted)
    if heads and (not at_top or is_headline_like(text) or _is_bare_name(text)):
        return (Part(Role.SUBHEAD, 0, len(text)),)
    return division.parts


def _is_bare_name(text: str) -> bool:
    """A reporter's or an outlet's name, with no "By", must not take the lead's place."""
    words = text.split()
    return 1 < len(words) < 5 and all(word[0].isupper() for word in words)


def _announced_role(first: Part, text: str) -> Role | None:
    """The role that a bare heading, such as "Correction", gives to the paragraph under it."""
    is_bare = first.role in (Role.CORRECTION, Role.NOTE) and is_bare_label(text)
    return first.role if is_bare else None
