"""Every edit to the block, and off and on comments.

Each function takes plain text, returns no edit where nothing would change, and raises `DraftError`
rather than return an edit that does not read back as meant or that alters the story.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from nutgraf.block import body, front_matter
from nutgraf.block.entries import Entry
from nutgraf.block.syntax import comment, escape, line_end, one_line
from nutgraf.draft.directions import OFF, ON
from nutgraf.draft.front_matter import find_front_matter
from nutgraf.draft.model import BlockBullet, Draft, Format
from nutgraf.draft.reader import read_draft, read_layout
from nutgraf.errors import DraftError
from nutgraf.settings import Settings
from nutgraf.spans import Edit, Span, apply_edits

_CONTAINER_MARKS = re.compile(r"(?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t])))*+(?:(?<=\S)[ \t]*)?")
_UNSAFE = "the draft is laid out in a way that nutgraf cannot edit safely here: edit it by hand"


def append_bullets(draft: Draft, texts: Sequence[str], settings: Settings) -> tuple[Edit, ...]:
    """Add the bullets that the block lacks below those it has, making a block if there is none."""
    entries = _standing(draft)
    present = {entry.text for entry in entries}
    added = [Entry(text) for text in _tidy(texts) if text not in present]
    return _write(draft, [*entries, *added], settings)


def replace_bullets(draft: Draft, texts: Sequence[str], settings: Settings) -> tuple[Edit, ...]:
    """Make these the block's bullets. One that keeps its words and place keeps its waiver.

    Given no bullets, it leaves the block alone.
    """
    standing = _standing(draft)
    entries = [
        standing[place] if place < len(standing) and standing[place].text == text else Entry(text)
        for place, text in enumerate(_tidy(texts))
    ]
    return _write(draft, entries or standing, settings)


def rewrite_bullet(
    draft: Draft, bullet: BlockBullet, text: str, settings: Settings
) -> tuple[Edit, ...]:
    text = one_line(text)
    if not text:
        raise DraftError("a bullet cannot be empty")
    return () if text == bullet.text else _change(draft, bullet, Entry(text), settings)


def rewrite_words(draft: Draft, span: Span, text: str, settings: Settings) -> tuple[Edit, ...]:
    """Put `text` in place of some words of a bullet, keeping the markup around them if it can."""
    bullets = draft.block.bullets if draft.block else ()
    bullet = next((one for one in bullets if one.start <= span.start <= span.end <= one.end), None)
    if bullet is None:
        raise DraftError("those words are not in a bullet of the block")
    starts = [bullet.locate(place, place + 1).start for place in range(len(bullet.text))]
    left, right = (sum(start < edge for start in starts) for edge in (span.start, span.end))
    words = one_line(bullet.text[:left] + text + bullet.text[right:])
    if words != bullet.text and not draft.block_fault:
        in_field = draft.block and draft.block.key
        written = text if in_field else escape(text, body.item_format(draft, bullet))
        edit = Edit(span.start, span.end, written)
        entries = _swapped(draft, bullet, Entry(words, bullet.waiver))
        if text.isprintable() and _reads_back(draft, [edit], entries, settings):
            return (edit,)
    return rewrite_bullet(draft, bullet, words, settings)


def waive_bullet(
    draft: Draft, bullet: BlockBullet, fingerprint: str, settings: Settings
) -> tuple[Edit, ...]:
    """Record the writer's "I checked this" beside a bullet."""
    return _change(draft, bullet, replace(Entry.keeping(bullet), waiver=fingerprint), settings)


def withhold(draft: Draft, span: Span) -> tuple[Edit, ...]:
    """Put off and on comments around the paragraphs whose sentences a selection touches."""
    touched = [
        sentence
        for sentence in draft.sentences
        if sentence.touches(span.start, span.end) and not sentence.withheld
    ]
    if not touched:
        return ()
    layout = read_layout(draft.text, draft.format, find_front_matter(draft.text))
    start = max(each.start for each in layout.passages if each.start <= touched[0].start)
    last = next(each for each in layout.passages if each.end >= touched[-1].end)
    off, on = comment(OFF, draft.format), comment(ON, draft.format)
    start, opening_break = _line_break_at(draft, start)
    edits = [Edit(start, start, off + opening_break)]
    # An `on` inside a passage that is already withheld would release the rest of it.
    if not [each for each in draft.sentences if each.start < last.end][-1].withheld:
        edits.append(Edit(last.end, last.end, _line_break_at(draft, last.start)[1] + on))
    edited = apply_edits(draft.text, edits)
    before, after = (read_draft(text, format=draft.format) for text in (draft.text, edited))
    released = {each.text for each in after.sentences if not each.withheld}
    held = {each.text for each in after.sentences if each.withheld}
    if _words(after) != _words(before) or touched[0].text in released - held:
        raise DraftError(_UNSAFE)
    return tuple(edits)


def _line_break_at(draft: Draft, start: int) -> tuple[int, str]:
    """Where a passage's own text begins, and a line break that stays in its list or quotation."""
    newline = line_end(draft.text)
    marks = _CONTAINER_MARKS.match(draft.text, start)
    if not marks or draft.format in (Format.PLAIN, Format.HTML):
        return start, newline
    return marks.end(), newline + re.sub(r"[^>\t]", " ", marks[0])


def _standing(draft: Draft) -> list[Entry]:
    return [Entry.keeping(bullet) for bullet in draft.block.bullets] if draft.block else []


def _tidy(texts: Sequence[str]) -> list[str]:
    return [text for text in dict.fromkeys(map(one_line, texts)) if text]


def _swapped(draft: Draft, bullet: BlockBullet, new: Entry) -> list[Entry]:
    return [new if entry.kept == bullet else entry for entry in _standing(draft)]


def _change(draft: Draft, bullet: BlockBullet, new: Entry, settings: Settings) -> tuple[Edit, ...]:
    if not draft.block or bullet not in draft.block.bullets:
        raise DraftError("that bullet is no longer in the block")
    return _write(draft, _swapped(draft, bullet, new), settings)


def _write(draft: Draft, entries: Sequence[Entry], settings: Settings) -> tuple[Edit, ...]:
    if entries == _standing(draft):
        return ()
    if draft.block_fault:
        raise DraftError(draft.block_fault)
    edits = _edits_for(draft, entries, settings)
    if not _reads_back(draft, edits, entries, settings):
        raise DraftError(_UNSAFE)
    return edits


def _edits_for(draft: Draft, entries: Sequence[Entry], settings: Settings) -> tuple[Edit, ...]:
    block, key = draft.block, settings.highlights_key
    if block is None:
        if key and front_matter.takes_front_matter(draft):
            return front_matter.add_fields(draft, {key: [entry.text for entry in entries]})
        return (body.new_block(draft, entries, settings.heading),)
    if block.key:
        return (_narrowed(draft.text, front_matter.relist_field(draft, block, entries)),)
    if not block.bullets:
        return (body.first_bullets(draft, entries),)
    return (_narrowed(draft.text, body.relist(draft, block.bullets, entries)),)


def _narrowed(text: str, edit: Edit) -> Edit:
    """An edit less what it leaves unchanged at either end, so that cursors and marks stay put."""
    old, new = text[edit.start : edit.end], edit.text
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    # Editors cannot address the middle of a CRLF.
    head -= old[:head].endswith("\r")
    tail -= bool(tail) and old[len(old) - tail] == "\n"
    return Edit(edit.start + head, edit.end - tail, new[head : len(new) - tail])


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def _reads_back(
    draft: Draft, edits: Sequence[Edit], entries: Sequence[Entry], settings: Settings
) -> bool:
    """Whether the edited draft has just these bullets, and the same words everywhere else."""
    after = read_draft(apply_edits(draft.text, edits), format=draft.format, settings=settings)
    found = [(entry.text, entry.waiver) for entry in _standing(after)]
    return (
        not after.block_fault
        and found == [(entry.text, entry.waiver) for entry in entries]
        and _words(after) == _words(draft)
        and after.front_matter.keys() >= draft.front_matter.keys()
    )


def _words(draft: Draft) -> str:
    return "".join([paragraph.text for paragraph in draft.paragraphs]).replace(" ", "")
