"""Writing the block in the body of a draft, in the style of any list that is already there."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nutgraf.block.entries import Entry
from nutgraf.block.syntax import comment, escape, line_end, one_line
from nutgraf.draft.block_finder import USUAL_HEADING
from nutgraf.draft.directions import CLOSE, OPEN, WAIVER
from nutgraf.draft.lines import LIST_MARKER
from nutgraf.draft.model import BlockBullet, Draft, Format
from nutgraf.spans import Edit

_OPENING = re.compile(rf"[ \t>]*(?:{LIST_MARKER.pattern})?")
_OPENING_TAGS = re.compile(
    r"""<li\b(?:[^>"']|"[^"]*"|'[^']*')*>(?:\s*<p\b[^>]*>)?|<p\b[^>]*>""", re.IGNORECASE
)
_CLOSING_TAGS = re.compile(r"(?:</p>\s{0,80})?(?:</li>)?$", re.IGNORECASE)
_WAIVER = re.compile(rf" ?(?:<!--|\{{/\*|\[) ?{WAIVER} ?\w* ?(?:-->|\*/\}}|\])")
_EMPTY_LIST = re.compile(r"\s*<[ou]l\b[^>]*>", re.IGNORECASE)
_INDENT_REACH = 80


@dataclass(frozen=True, slots=True)
class _Item:
    """A list item as it is written."""

    opening: str
    words: str
    closing: str
    format: Format

    def holding(self, entry: Entry, draft: Draft) -> str:
        words = self.words if entry.kept else escape(entry.text, self.format)
        waiver = f" {comment(f'{WAIVER} {entry.waiver}', draft.format)}" if entry.waiver else ""
        return self.opening + words + waiver + self.closing

    def next(self) -> "_Item":
        """The style of an item to follow this one."""
        if self.format is Format.HTML:
            is_paragraph = self.opening[:2].lower() == "<p"
            opening, closing = ("<p>• ", "</p>") if is_paragraph else ("<li>", "</li>")
            return _Item(opening, "", closing, self.format)
        opening = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), self.opening)
        return _Item(opening, "", "", self.format)


def new_block(draft: Draft, entries: Sequence[Entry], heading: str) -> Edit:
    format, heading = draft.format, one_line(heading)
    items = _list_lines(entries, format)
    opening, closing = comment(OPEN, format), comment(CLOSE, format)
    if format is Format.PLAIN:
        lines = [heading or USUAL_HEADING, *items]
    elif format is Format.HTML:
        label = [f"<p><strong>{escape(heading, format)}</strong></p>"] if heading else []
        lines = [opening, *label, "<ul>", *items, "</ul>", closing]
    else:
        label = [f"**{escape(heading, format)}**", ""] if heading else []
        lines = [opening, "", *label, *items, "", closing]
    return _insertion(draft, draft.block_place, lines)


def first_bullets(draft: Draft, entries: Sequence[Entry]) -> Edit:
    """Fill a block that has no bullets."""
    items = _list_lines(entries, draft.format)
    if draft.format is not Format.HTML:
        return _insertion(draft, draft.block_place, items, close_up=draft.format is Format.PLAIN)
    if empty_list := _EMPTY_LIST.match(draft.text, draft.block_place):
        return _insertion(draft, empty_list.end(), items)
    return _insertion(draft, draft.block_place, ["<ul>", *items, "</ul>"])


def relist(draft: Draft, bullets: Sequence[BlockBullet], entries: Sequence[Entry]) -> Edit:
    """Put each entry in the place of the bullet of its rank. What is between items stays."""
    text, parts = draft.text, []
    start = done = bullets[0].item.start
    for place, bullet in enumerate(bullets):
        gap, item = text[done : bullet.item.start], _item_of(draft, bullet)
        done = bullet.item.end
        if place >= len(entries):
            parts.append(gap.rstrip())
        elif entries[place] == Entry.keeping(bullet):
            parts += gap, text[bullet.item.start : done]
        else:
            parts += gap, item.holding(entries[place], draft)
    for entry in entries[len(bullets) :]:
        item = item.next()
        parts += line_end(text), _indent(text, bullets[-1].item.start), item.holding(entry, draft)
    return Edit(start, done, "".join(parts))


def item_format(draft: Draft, bullet: BlockBullet) -> Format:
    """Markdown can hold a list in HTML."""
    return Format.HTML if _OPENING_TAGS.match(draft.text, bullet.item.start) else draft.format


def _item_of(draft: Draft, bullet: BlockBullet) -> _Item:
    raw, format = draft.text[bullet.item.start : bullet.item.end], item_format(draft, bullet)
    tags = _OPENING_TAGS.match(raw)
    start = tags.end() if tags else 0
    if not raw.lower().startswith("<li") and (marker := _OPENING.match(raw, start)):
        start = marker.end()
    closing = _CLOSING_TAGS.search(raw, start) if tags else None
    end = closing.start() if closing else len(raw)
    return _Item(raw[:start], _WAIVER.sub("", raw[start:end]).rstrip(), raw[end:], format)


def _list_lines(entries: Sequence[Entry], format: Format) -> list[str]:
    pattern = "  <li>{}</li>" if format is Format.HTML else "- {}"
    return [pattern.format(escape(entry.text, format)) for entry in entries]


def _indent(text: str, place: int) -> str:
    """The white space before `place`, if nothing else is on its line before it."""
    before = text[max(0, place - _INDENT_REACH) : place]
    words = before.rstrip(" \t")
    return before[len(words) :] if words[-1:] in "\r\n" else ""


def _insertion(draft: Draft, place: int, lines: Sequence[str], *, close_up: bool = False) -> Edit:
    """Put lines at a place, adding the line ends that set them apart. Nothing is removed."""
    text, newline = draft.text, line_end(draft.text)
    before, after = text[:place].removeprefix("\ufeff"), text[place:]
    apart = 1 if draft.format is Format.HTML else 2
    indent = ""
    if draft.format is Format.HTML:
        indent = _indent(text, place) or _indent(text, len(text) - len(after.lstrip()))
    above = _line_ends(before[len(before.rstrip()) :])
    below = _line_ends(after[: len(after) - len(after.lstrip())])
    opening = newline * ((1 if close_up else apart) - above) if before.strip() else ""
    closing = newline * ((apart if after.strip() else 1) - below)
    block = (newline + indent).join(lines)
    return Edit(
        place, place, opening + indent * bool(opening) + block + closing + indent * bool(closing)
    )


def _line_ends(space: str) -> int:
    return space.count("\n") or space.count("\r")
