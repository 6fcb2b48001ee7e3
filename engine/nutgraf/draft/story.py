"""From passages to paragraphs and sentences: the roles that depend on where a passage stands."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from nutgraf.draft.datelines import dateline_end
from nutgraf.draft.furniture import WEEKDAY, byline_author, dangles
from nutgraf.draft.layout import Passage, paragraph_cache
from nutgraf.draft.model import Paragraph, Prose, Role, Sentence
from nutgraf.draft.parts import Part, divide
from nutgraf.draft.prose import assemble, cut, pieces_of
from nutgraf.draft.sentences import ends_sentence
from nutgraf.spans import Span

_LONGEST_HEADLINE = 22
# Headlines are in the present tense, drop their articles and do not name the day.
_SENTENCE_LIKE = re.compile(
    rf"^(?:An?|The|It|He|She|They|There|I|We|In|On|When|After|As|If)\ "
    rf"|\b(?:said|told|was|were|had|has\ been|have\ been|yesterday|{WEEKDAY})\b"
    r"|\b(?:an?|the)\ .*\b(?:an?|the)\ |\b(?:has|have)\ \w+ed\b|ed\ (?:an?|the|his|her|its|their)\ "
)
_NUMBER = re.compile(r"(?:<p>|[ *_]){0,5}(\d\d?[.)])\s")
_MASTHEAD_DEPTH = 12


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
    headline = _find_headline(passages, title)
    paragraphs: list[Paragraph] = []
    sentences: list[Sentence] = []
    author, corrections = None, False
    for passage in passages:
        whole, base, _, _, quoted, listed = passage
        role = Role.HEADLINE if passage is headline else _marked_role(passage)
        if len(sentences) < 3 and not author and role in (None, Role.BYLINE, Role.SUBHEAD):
            author = byline_author(whole.text) or (whole.text if role is Role.BYLINE else None)
            role = Role.BYLINE if author else role
        parts = _parts(passage, role, at_top=not sentences, last=passage is passages[-1])
        corrections = _in_corrections(parts[0], whole.text, corrections)
        for part in parts:
            role = Role.CORRECTION if corrections else part.role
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
    return Story(tuple(paragraphs), tuple(sentences), headline, author)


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


def _parts(passage: Passage, role: Role | None, *, at_top: bool, last: bool) -> Sequence[Part]:
    text = passage.prose.text
    if role not in (None, Role.SUBHEAD):
        return (Part(role, 0, len(text)),)
    division = divide(text, at_top)
    if role is Role.SUBHEAD:
        # A heading may be the time of a live-blog entry, or announce a correction.
        if division.parts[0].role not in (Role.TIMESTAMP, Role.CORRECTION):
            return (Part(role, 0, len(text)),)
        return [
            Part(role, part.start, part.end) if part.sentences else part for part in division.parts
        ]
    # The last paragraph heads nothing, and the first may be a sentence that is still being typed.
    if division.heading_like and not (last or passage.listed or passage.quoted):
        if not at_top or _is_headline_like(text):
            return (Part(Role.SUBHEAD, 0, len(text)),)
    return division.parts


def _in_corrections(first: Part, text: str, already: bool) -> bool:
    """Whether a paragraph is a bare "Correction" heading, or stands under one."""
    if first.role is Role.CORRECTION and " " not in text:
        return True
    return already and first.role in (Role.BODY, Role.CORRECTION)


def _find_headline(passages: Sequence[Passage], title: str | None) -> Passage | None:
    top = list(
        islice((each for each in passages if each.role is not Role.BOILERPLATE), _MASTHEAD_DEPTH)
    )
    for passage in top:
        if passage.role is Role.HEADLINE or passage.prose.text == title:
            if passage.role or not ends_sentence(passage.prose.text):
                return passage
        if passage.role is None and ends_sentence(passage.prose.text):
            if any(part.sentences for part in divide(passage.prose.text, True).parts):
                break
    if title is not None:
        return None
    for place, passage in enumerate(top):
        parts = divide(passage.prose.text, False).parts
        if passage.role is Role.SUBHEAD and parts[0].role is Role.BODY:
            return passage
        if passage.role is None and any(part.sentences for part in parts):
            return passage if _is_unmarked_headline(passage, top[place + 1 : place + 2]) else None
    return None


def _is_unmarked_headline(passage: Passage, below: Sequence[Passage]) -> bool:
    text = passage.prose.text
    if not below or passage.listed or passage.quoted or text.count(" ") >= _LONGEST_HEADLINE:
        return False
    if byline_author(text) or len(divide(text, False).parts) > 1:
        return False
    if text.endswith(".") and not re.search(r"\.\w\.$", text):
        return False
    next_text = below[0].prose.text
    if byline_author(next_text) or dateline_end(next_text)[0]:
        return True
    return not dateline_end(text)[0] and _is_headline_like(text)


@paragraph_cache
def _is_headline_like(text: str) -> bool:
    if ends_sentence(text) or dangles(text) or text.endswith(":") or text[0] in '"“':
        return False
    long_words = [word for word in text.split() if len(word) > 3]
    in_title_case = len(long_words) > 1 and not any(word.islower() for word in long_words)
    return in_title_case or not _SENTENCE_LIKE.search(text)
