"""Cutting and cleaning text without losing track of where each character came from."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from nutgraf.draft.model import Prose

Piece = tuple[str, int, int]
"""Some text, and the raw start and end that it stands for."""

_INVISIBLE = (
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200c\u200e\u200f\u202a-\u202e"
    r"\u2060-\u2064\u2066-\u2069\ufeff"
)
_MARKS = r"\u0300-\u036f\u1100-\u11ff\u1ab0-\u1aff\u1dc0-\u1dff\u3099\u309a"
# A joiner matters inside an emoji and in some scripts, but not beside a Latin letter.
_GAP = rf"(?:[\s{_INVISIBLE}]|(?<![^\x00-\u024f\u200d])\u200d)"
_GAPS = re.compile(rf"(?! [^\s{_INVISIBLE}\u200d])(?:{_GAP})++")
_CLUSTERS = re.compile(rf"[^{_MARKS}]?[{_MARKS}]{{1,30}}|[^\x00-\x7f]")
WRAPPED_AT_HYPHEN = re.compile(r"(?<=\w-)(?:\r\n?|\n)[ \t]*(?!(?:and|or|to) )(?=\w)")
_SPACE = re.compile(r"\s")
_LOOKALIKES = {
    "\u2010": "-",
    "\u2011": "-",
    "ﬀ": "ff",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "ﬃ": "ffi",
    "ﬄ": "ffl",
}
_LOOKALIKE = re.compile(f"[{''.join(_LOOKALIKES)}]")


def verbatim(text: str, start: int = 0) -> Prose:
    return Prose(start, start + len(text), text, None)


def moved(prose: Prose, by: int) -> Prose:
    return Prose(prose.start + by, prose.end + by, prose.text, prose.origins)


def assemble(pieces: Iterable[Piece]) -> Prose:
    """Join pieces, given in the order of the raw text."""
    kept = [piece for piece in pieces if piece[0]]
    if not kept:
        return verbatim("")
    base, length = kept[0][1], 0
    origins: list[tuple[int, int, int, int]] = []
    in_step_until = None
    for text, start, end in kept:
        left, raw_left = length, start - base
        length += len(text)
        in_step = len(text) == end - start
        if in_step and start == in_step_until:
            left, _, raw_left, _ = origins.pop()
        origins.append((left, length, raw_left, end - base))
        in_step_until = end if in_step else None
    plain = len(origins) == 1 and in_step_until is not None
    text = "".join([piece[0] for piece in kept])
    return Prose(base, kept[-1][2], text, None if plain else tuple(origins))


def pieces_of(prose: Prose, start: int, end: int) -> Iterator[Piece]:
    """The pieces that make up `prose.text[start:end]`."""
    if start >= end:
        return
    if prose.origins is None:
        yield prose.text[start:end], prose.start + start, prose.start + end
        return
    stretches = prose.origins[prose.stretch_at(start) : prose.stretch_at(end - 1) + 1]
    for left, right, raw_left, raw_right in stretches:
        first, last = max(left, start), min(right, end)
        if right - left == raw_right - raw_left:
            raw_left, raw_right = raw_left + first - left, raw_left + last - left
        yield prose.text[first:last], prose.start + raw_left, prose.start + raw_right


def cut(prose: Prose, start: int, end: int) -> Prose:
    if prose.origins is None:
        return Prose(prose.start + start, prose.start + end, prose.text[start:end], None)
    return assemble(pieces_of(prose, start, end))


def rewrite(prose: Prose, changes: Iterable[tuple[int, int, str]]) -> Prose:
    """Put new text in place of stretches of `prose.text`, given in order and none empty."""
    pieces: list[Piece] = []
    done = 0
    for start, end, text in changes:
        pieces += pieces_of(prose, done, start)
        if text:
            raw = prose.locate(start, end)
            pieces.append((text, raw.start, raw.end))
        done = end
    if not done:
        return prose
    pieces += pieces_of(prose, done, len(prose.text))
    return assemble(pieces)


def clean(prose: Prose) -> Prose:
    """Drop invisible characters, leave single spaces between words, and compose accents."""
    text = prose.text
    if not text.isprintable() or "  " in text or "\xad" in text or text != text.strip():
        prose = rewrite(prose, _closed_gaps(text))
    if not text.isascii() and (
        _LOOKALIKE.search(text) or not unicodedata.is_normalized("NFC", prose.text)
    ):
        prose = rewrite(prose, _composed(prose.text))
    return prose


def _closed_gaps(text: str) -> Iterator[tuple[int, int, str]]:
    if text.startswith(" ") and not _GAPS.match(text):
        yield 0, 1, ""
    for gap in _GAPS.finditer(text):
        inside = gap.start() > 0 and gap.end() < len(text)
        spaced = _SPACE.search(gap[0]) and not WRAPPED_AT_HYPHEN.match(text, gap.start())
        yield *gap.span(), " " if inside and spaced else ""


def _composed(text: str) -> Iterator[tuple[int, int, str]]:
    for cluster in _CLUSTERS.finditer(text):
        composed = _LOOKALIKES.get(cluster[0]) or unicodedata.normalize("NFC", cluster[0])
        if composed != cluster[0]:
            yield *cluster.span(), composed
