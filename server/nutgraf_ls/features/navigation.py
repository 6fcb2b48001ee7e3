"""From a bullet to its sources, and back."""

from lsprotocol import types

from nutgraf.bullets.tracing import trace
from nutgraf.spans import Span
from nutgraf_ls.features.view import View


def definition(view: View, position: types.Position) -> list[types.Location] | None:
    snapshot = view.snapshot
    if not (bullet := view.bullet_at(snapshot.lines.cursor(position))):
        return None
    sources = trace(view.analysis.draft, bullet.text)
    return [types.Location(snapshot.uri, snapshot.lines.range(each)) for each in sources] or None


def pair(view: View, position: types.Position) -> list[types.DocumentHighlight] | None:
    """A bullet with its sources, or a sentence with the bullets that come from it."""
    draft, lines = view.analysis.draft, view.snapshot.lines
    cursor = lines.cursor(position)
    spans: list[Span] = []
    if bullet := view.bullet_at(cursor):
        spans = [bullet, *trace(draft, bullet.text)]
    elif sentence := view.sentence_at(cursor):
        spans = [*(each for each in view.bullets if sentence in trace(draft, each.text)), sentence]
    return [types.DocumentHighlight(lines.range(span)) for span in spans] if spans[1:] else None
