"""Lenses, all resolved at once: those that are resolved later flicker."""

from collections.abc import Iterator

from lsprotocol import types

from nutgraf import actions
from nutgraf.spans import Span
from nutgraf_ls.calls import Call, Command
from nutgraf_ls.features.plans import edits_by
from nutgraf_ls.features.view import View
from nutgraf_ls.features.wording import highlights, likely_highlight, with_words

_WORDS_OF_EVIDENCE = 2
_OPENING_WORDS = 3


def lenses(view: View) -> list[types.CodeLens]:
    if not view.snapshot.settings.lenses:
        return []
    block = view.analysis.draft.block
    start = block.start if block else 0
    top = _from_the_margin(view.snapshot.lines.range(Span(start, start)))
    return [
        *(types.CodeLens(top, call.button(title)) for title, call in _story_lenses(view)),
        *_source_lenses(view),
    ]


def block_calls(view: View) -> Iterator[tuple[str, Call]]:
    """Insert and replace, with their titles, where they would change something."""
    insert, replace = (Call(each, view.snapshot.uri) for each in (Command.INSERT, Command.REPLACE))
    texts = [bullet.text for bullet in actions.missing_bullets(view.analysis)]
    if edits_by(view, Call(Command.INSERT, view.snapshot.uri, texts=texts)):
        missing = highlights(len(texts))
        yield f"Add {missing} to the block" if view.bullets else f"Insert {missing}", insert
    if view.bullets and edits_by(view, replace):
        yield "Replace the highlights", replace


def _story_lenses(view: View) -> Iterator[tuple[str, Call]]:
    uri, suggestion = view.snapshot.uri, view.analysis.suggestion
    yield from block_calls(view)
    if not view.is_story:
        return
    if notice := view.analysis.draft.block_fault or (not view.bullets and suggestion.notice):
        # Insert gives the notice again, in full where the editor has cut the lens short.
        yield notice, Call(Command.INSERT, uri)
    yield _topics_title(view), Call(Command.SHOW_TOPICS, uri)


def _topics_title(view: View) -> str:
    if not (topics := view.topics):
        return "Topics: the model cannot be used"
    desk = f"Desk: {with_words(topics.desk, _WORDS_OF_EVIDENCE)}"
    return f"{desk} · Tags: {', '.join(tag.name for tag in topics.tags)}" if topics.tags else desk


def _source_lenses(view: View) -> Iterator[types.CodeLens]:
    snapshot = view.snapshot
    used = actions.used_sources(view.analysis)
    for mark in view.marks:
        where = snapshot.lines.range(mark.sentence)
        title = likely_highlight(mark.score)
        if where.start.character:
            title += f" “{' '.join(mark.sentence.text.split()[:_OPENING_WORDS])}…”"
        title += " · in the block" if mark.sentence.index in used else " · add"
        cursor = types.Range(where.start, where.start)
        call = Call(Command.ADD, snapshot.uri, range=cursor, version=snapshot.version)
        yield types.CodeLens(_from_the_margin(where), call.button(title))


def _from_the_margin(where: types.Range) -> types.Range:
    """A lens keeps to one line, and Neovim would indent it by its column, right off the screen."""
    end = where.end if where.end.line == where.start.line else where.start
    return types.Range(types.Position(where.start.line, 0), end)
