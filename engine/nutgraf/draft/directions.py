"""What a writer tells nutgraf in comments: block markers, off and on, waivers and opting out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from nutgraf.draft.layout import Comment
from nutgraf.spans import Span

OPEN = "highlights"
CLOSE = "/highlights"
OFF = "nutgraf: off"
ON = "nutgraf: on"
WAIVER = "nutgraf: checked"

_DIRECTION = re.compile(r"(?:nutgraf|highlights)[-: ]+(off|on|ignore|checked)\b ?(\w*)")


@dataclass(frozen=True, slots=True)
class Directions:
    markers: tuple[Comment, ...]
    """The block's markers, each with the text `OPEN` or `CLOSE`."""
    waivers: tuple[Comment, ...]
    """Each with its fingerprint as its text."""
    withheld: tuple[Span, ...]
    opted_out: bool


def read_directions(comments: Iterable[Comment], end: int) -> Directions:
    """Read comments given in order. An `off` with no `on` holds to `end`."""
    markers, waivers, withheld = [], [], []
    off, opted_out = None, False
    for comment in comments:
        words = " ".join(comment.text.lower().split())
        direction = _DIRECTION.match(words)
        if (marker := words.replace(" ", "")) in (OPEN, CLOSE):
            markers.append(Comment(comment.start, comment.end, marker))
        elif not direction:
            continue
        elif direction[1] == "checked":
            waivers.append(Comment(comment.start, comment.end, direction[2]))
        elif direction[1] == "ignore":
            opted_out = True
        elif direction[1] == "off" and off is None:
            off = comment.end
        elif direction[1] == "on" and off is not None:
            withheld.append(Span(off, comment.start))
            off = None
    if off is not None:
        withheld.append(Span(off, end))
    return Directions(tuple(markers), tuple(waivers), tuple(withheld), opted_out)
