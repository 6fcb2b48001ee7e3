"""Finding the block in the body: between its markers, or typed under a heading."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from nutgraf.draft.directions import CLOSE, OPEN, Directions
from nutgraf.draft.layout import Comment, Passage
from nutgraf.draft.model import Block, BlockBullet, Format, Role
from nutgraf.draft.sentences import ends_sentence
from nutgraf.spans import Span

USUAL_HEADING = "Story highlights"
_TYPED_HEADINGS = (USUAL_HEADING.lower(), "key points")
_BLANK_LINE = re.compile(r"(?:\r\n?+|\n)[^\S\r\n]*[\r\n]")
_LIST_END = re.compile(r"</[ou]l", re.IGNORECASE)
_MARKER_STYLE = re.compile(r"[ \t>]*+(?:([-*+])\s|\d+([.)])|)")


@dataclass(frozen=True, slots=True)
class Found:
    block: Block | None
    rest: Sequence[Passage]
    """The passages outside the block."""
    place: int | None = None
    """Where the first bullet would go, if there is a block."""
    fault: str | None = None


def find_block(
    text: str, format: Format, passages: Sequence[Passage], directions: Directions, heading: str
) -> Found:
    """Only a heading and the list under it are ever taken for the block, whatever markers say."""
    labels = (*_TYPED_HEADINGS, _label(heading) or _TYPED_HEADINGS[0])
    markers = directions.markers
    fault = _marker_fault(markers)
    if markers and not fault:
        opening, closing = markers
        first, stop = (_place_of(passages, marker.start) for marker in markers)
        items = first + (first < stop and _may_head(passages[first], labels))
        if all(passage.listed for passage in passages[items:stop]):
            place = passages[first].end if items > first else opening.end
            bullets = _bullets(passages[items:stop], directions.waivers)
            block = Block(opening.start, closing.end, bullets)
            return Found(block, [*passages[:first], *passages[stop:]], place)
        fault = "text that is not a bullet stands between the highlights markers: move it out"
    for first, passage in enumerate(passages):
        if len(passage.prose.text) > 80 + len(heading) or _label(passage.prose.text) not in labels:
            continue
        stop = _list_end(text, format, passages, first + 1, markers)
        # With no list under it, "Key points" is only a subhead.
        is_block = stop > first + 1 or _label(passage.prose.text) == labels[0]
        if is_block and not passage.listed:
            bullets = _bullets(passages[first + 1 : stop], directions.waivers)
            block = Block(passage.start, passages[stop - 1].end, bullets)
            return Found(block, [*passages[:first], *passages[stop:]], passage.end, fault)
    return Found(None, passages, None, fault)


def _label(text: str) -> str:
    return " ".join(text.lower().split()).strip("#*_: ")


def _may_head(passage: Passage, labels: Sequence[str]) -> bool:
    """Whether the first thing between the markers is a heading, perhaps a former setting's."""
    text = passage.prose.text
    is_short = text.count(" ") < 8 and not ends_sentence(text)
    is_heading = is_short or passage.role is Role.SUBHEAD or _label(text) in labels
    return is_heading and not passage.listed


def _marker_fault(markers: Sequence[Comment]) -> str | None:
    order = [marker.text for marker in markers]
    if order in ([], [OPEN, CLOSE]):
        return None
    if order == [OPEN]:
        return f"the block has no closing marker: put {CLOSE} back below its last bullet"
    if order == [CLOSE]:
        return f"the block has no opening marker: put it back, or delete the {CLOSE} marker"
    if order == [CLOSE, OPEN]:
        return "the highlights markers are the wrong way round: swap them"
    return "the highlights markers are doubled: leave one pair"


def _place_of(passages: Sequence[Passage], offset: int) -> int:
    """How many passages have words that begin before an offset."""
    return bisect_left(passages, offset, key=lambda each: each.start + max(0, each.prose.start))


def _list_end(
    text: str, format: Format, passages: Sequence[Passage], first: int, markers: Sequence[Comment]
) -> int:
    at = bisect_left(markers, passages[first - 1].end, key=lambda marker: marker.start)
    limit = markers[at].start if at < len(markers) else len(text)
    stop = first
    while stop < len(passages) and passages[stop].listed and passages[stop].start < limit:
        if stop > first and _starts_another_list(text, format, passages[stop - 1], passages[stop]):
            break
        stop += 1
    return stop


def _starts_another_list(text: str, format: Format, above: Passage, below: Passage) -> bool:
    gap = text[above.end : below.start]
    if format is Format.HTML or gap.lstrip().startswith("</"):
        return bool(_LIST_END.search(gap))
    if format is Format.PLAIN:
        return bool(_BLANK_LINE.search(gap))
    styles = [_MARKER_STYLE.match(text, passage.start) for passage in (above, below)]
    differ = len({style.groups() for style in styles if style}) > 1
    return bool(gap.strip() or (differ and _BLANK_LINE.search(gap)))


def _bullets(items: Sequence[Passage], waivers: Sequence[Comment]) -> tuple[BlockBullet, ...]:
    bullets = []
    for prose, start, end, *_ in items:
        if prose.text:
            at = bisect_left(waivers, start, key=lambda waiver: waiver.start)
            waiver = waivers[at].text if at < len(waivers) and waivers[at].start < end else None
            words = start + prose.start, start + prose.end
            bullets.append(BlockBullet(*words, prose.text, prose.origins, Span(start, end), waiver))
    return tuple(bullets)
