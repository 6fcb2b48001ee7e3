"""Writing front matter: new fields, and the block when a desk keeps it there."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from nutgraf.block.entries import Entry
from nutgraf.block.syntax import line_end, one_line, quoted
from nutgraf.draft.directions import WAIVER
from nutgraf.draft.front_matter import comments_in, find_front_matter, first_table
from nutgraf.draft.model import Block, Draft, Format
from nutgraf.errors import DraftError
from nutgraf.spans import Edit, apply_edits

_BARE_KEY = re.compile(r"[A-Za-z][A-Za-z\d_-]*")
_WAIVER = re.compile(rf"^# ?{WAIVER} \w+ *(?=#|$)")
_ITEM_INDENT = re.compile(r"[\r\n]( *)-\s")


def takes_front_matter(draft: Draft) -> bool:
    """HTML and plain text would show front matter, so they get none that they do not have."""
    return draft.format in (Format.MARKDOWN, Format.MDX) or bool(find_front_matter(draft.text))


def add_fields(draft: Draft, fields: Mapping[str, str | Sequence[str]]) -> tuple[Edit, ...]:
    """Add the fields that the draft lacks, starting front matter if need be. Never overwrite."""
    if not takes_front_matter(draft):
        raise DraftError("the draft has no front matter, and only Markdown and MDX are given any")
    matter = find_front_matter(draft.text)
    values = matter.checked_values() if matter else {}
    taken = {key.lower() for key in values}  # Hugo ignores the case of keys.
    new = {
        key: one_line(value) if isinstance(value, str) else [one_line(item) for item in value]
        for key, value in fields.items()
        if value and key.lower() not in taken
    }
    if not new:
        return ()
    newline = line_end(draft.text)
    is_toml = bool(matter and matter.is_toml)
    lines = [line for key, value in new.items() for line in _field_lines(key, value, is_toml)]
    text = newline.join([*lines, ""])
    if matter:
        place = _above_blank_lines(draft.text, first_table(matter), matter.start)
    else:
        place, text = int(draft.text.startswith("\ufeff")), f"---{newline}{text}---{newline * 2}"
    edit = Edit(place, place, text)
    after = find_front_matter(apply_edits(draft.text, [edit]))
    if not (after and after.values is not None and _holds(after.values, values, new)):
        raise DraftError("the front matter is laid out in a way that nutgraf cannot add to safely")
    return (edit,)


def relist_field(draft: Draft, block: Block, entries: Sequence[Entry]) -> Edit:
    """Write the block's field afresh, a bullet a line, with the writer's quoting and comments."""
    matter = find_front_matter(draft.text)
    is_toml = bool(matter and matter.is_toml)
    found = _ITEM_INDENT.search(draft.text, block.start, block.end)
    indent = found[1] if found and not is_toml else "  "
    remarks = _remarks(draft.text, block)
    lines = [_opening(block.key or "", is_toml)]
    for entry, comments in zip_longest([None, *entries], remarks):
        if entry:
            raw = entry.kept and draft.text[entry.kept.item.start : entry.kept.item.end]
            scalar = raw if raw and raw.isprintable() else quoted(entry.text)
            waiver = f"  # {WAIVER} {entry.waiver}" if entry.waiver else ""
            lines.append(indent + _item(scalar, is_toml) + waiver)
        for comment, on_own_line in comments or ():
            if on_own_line:
                lines.append(indent + comment)
            else:
                lines[-1] += f" {comment}"
    return Edit(block.start, block.end, line_end(draft.text).join(lines + ["]"] * is_toml))


def _remarks(text: str, block: Block) -> list[list[tuple[str, bool]]]:
    """The writer's comments after the key and after each bullet, and whether each has its line."""
    starts = [block.start, *(bullet.item.end for bullet in block.bullets)]
    ends = [*(bullet.item.start for bullet in block.bullets), block.end]
    return [
        [
            (words, "\n" in text[start : comment.start])
            for comment in comments_in(text, start, end)
            if (words := _WAIVER.sub("", text[comment.start : comment.end]))
        ]
        for start, end in zip(starts, ends, strict=True)
    ]


def _field_lines(key: str, value: str | list[str], is_toml: bool) -> list[str]:
    if isinstance(value, str):
        return [f"{_key(key)}{' =' if is_toml else ':'} {quoted(value)}"]
    items = [f"  {_item(quoted(item), is_toml)}" for item in value]
    return [_opening(key, is_toml), *items] + ["]"] * is_toml


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else quoted(key)


def _opening(key: str, is_toml: bool) -> str:
    return f"{_key(key)} = [" if is_toml else f"{_key(key)}:"


def _item(scalar: str, is_toml: bool) -> str:
    return f"{scalar}," if is_toml else f"- {scalar}"


def _above_blank_lines(text: str, place: int, limit: int) -> int:
    """The start of the run of blank lines that ends at `place`."""
    end = limit + len(text[limit:place].rstrip())
    return text.find("\n", end, place) + 1 or place if end > limit else limit


def _holds(
    after: Mapping[str, object], before: Mapping[str, object], new: Mapping[str, object]
) -> bool:
    texts = {key: value for key, value in before.items() if isinstance(value, str)}
    return after.keys() == {*before, *new} and all(
        after[key] == value for key, value in {**texts, **new}.items()
    )
