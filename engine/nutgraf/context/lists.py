"""Ranked lists: which item each sentence belongs to."""

import re
from dataclasses import dataclass
from itertools import pairwise

from nutgraf.draft.model import Draft, Role
from nutgraf.language.words import words_of

_NUMBERED = re.compile(
    r"(?:(?:No\. ?|#)(?P<rank>\d{1,3})[.:)]?|(?P<number>\d{1,3})[.:)])(?: [-–—])? (?=\S)"
)
_NAME_END = re.compile(r": | [-–—]+ | \(|(?<![A-Z])(?<![A-Z][a-z])\. |\.?$")
_COUNTED_TITLE = re.compile(
    r"\b(?:top (?:\d+|five|ten)|ranked|(?:\d\d?|three|four|five|six|seven|eight|nine|ten)"
    r" (?:\w+ )?(?:best|worst|most|\w+est))\b",
    re.IGNORECASE,
)
_FEWEST_ITEMS = 3
_LONGEST_NAME = 7


@dataclass(frozen=True, slots=True)
class Item:
    place: int
    """The paragraph that opens it."""
    name: str
    """Empty where its heading is a statement, not a name."""
    start: int = 0
    """Where the sentence's own words start, after the item's number and name."""


def items_in(draft: Draft) -> dict[int, Item]:
    """The item of each sentence that is in one, by index. Empty unless the draft is a list."""
    heads = _numbered(draft) or _headed(draft)
    if len(heads) < _FEWEST_ITEMS:
        return {}
    current, by_paragraph = None, []
    for place, paragraph in enumerate(draft.paragraphs):
        # An item that is a paragraph of a list ends with the list.
        ended = paragraph.role is Role.SUBHEAD or (
            current and draft.paragraphs[current.place].listed
        )
        current = heads.get(place) or (None if ended else current)
        by_paragraph.append(current)
    items = {}
    for sentence in draft.sentences:
        if item := by_paragraph[sentence.paragraph]:
            paragraph = draft.paragraphs[item.place]
            offset = (
                paragraph.text.find(sentence.text)
                if sentence.paragraph == item.place
                else item.start
            )
            items[sentence.index] = Item(item.place, item.name, max(item.start - offset, 0))
    return items


def _numbered(draft: Draft) -> dict[int, Item]:
    heads, numbers = {}, []
    for place, paragraph in enumerate(draft.paragraphs):
        if match := _NUMBERED.match(paragraph.text):
            heads[place] = _item(place, paragraph.text, match.end())
            numbers.append(int(match["rank"] or match["number"]))
    in_step = sum(abs(b - a) == 1 for a, b in pairwise(numbers))
    return heads if 2 * in_step >= len(numbers) else {}


def _headed(draft: Draft) -> dict[int, Item]:
    """Under a headline such as "The ten best beaches", headings and list items need no numbers."""
    if not _COUNTED_TITLE.search(draft.title or ""):
        return {}
    return {
        place: _item(place, paragraph.text, 0)
        for place, paragraph in enumerate(draft.paragraphs)
        if paragraph.role is Role.SUBHEAD or paragraph.listed
    }


def _item(place: int, text: str, start: int) -> Item:
    end = next(_NAME_END.finditer(text, start))
    name = text[start : end.start()]
    words = words_of(name)
    capitals = sum(
        not token[0].islower()
        for token, stem in zip(words.tokens, words.stems, strict=True)
        if stem
    )
    content = sum(map(bool, words.stems))
    is_name = (
        0 < content <= _LONGEST_NAME
        and (content <= 2 or 3 * capitals >= 2 * content)
        and not name.endswith("?")
    )
    if not is_name or not {"is", "are", "was", "will", "has", "'s", "n't"}.isdisjoint(
        words.keys[1:2]
    ):
        return Item(place, "", start)
    return Item(place, name, end.end() if end[0] != " (" else start)
