"""Turn a command into edits, or into the reason why there are none."""

from dataclasses import dataclass

from nutgraf import actions
from nutgraf.draft.model import BlockBullet
from nutgraf.errors import DraftError, NutgrafError
from nutgraf.spans import Edit, Span
from nutgraf_ls.calls import Call, Command
from nutgraf_ls.faults import log_fault
from nutgraf_ls.features.view import View
from nutgraf_ls.features.wording import highlights, with_words
from nutgraf_ls.snapshot import Blank

_WORDS_OF_EVIDENCE = 5


@dataclass(frozen=True, slots=True)
class Plan:
    label: str
    """What the editor's undo history calls it."""
    edits: tuple[Edit, ...]
    notice: str | None = None


def plan(view: View | Blank, call: Call) -> Plan:
    """Raises `DraftError`, with a message for the writer, where the call would change nothing."""
    view = _ready(view)
    if call.range is not None:
        return _plan_at(view, call, view.snapshot.lines.span(call.range))
    analysis = view.analysis
    if call.command is Command.WRITE_TOPICS:
        edits = actions.write_topics(analysis)
        return _either("Write topics", edits, "There is nothing to add to the front matter.")
    notice = analysis.suggestion.notice if call.texts is None else None
    unneeded = notice or (
        "The highlights are up to date." if view.bullets else "Nothing to insert."
    )
    if call.command is Command.INSERT:
        return _either("Insert highlights", actions.insert(analysis, call.texts), unneeded, notice)
    return _either("Replace highlights", actions.replace(analysis, call.texts), unneeded, notice)


def edits_by(view: View, call: Call) -> tuple[Edit, ...]:
    """What a call would change, if it were made."""
    try:
        return plan(view, call).edits
    except NutgrafError:
        return ()
    except Exception as error:  # A bug in one action should not hide the others.
        log_fault(error)
        return ()


def first_block(view: View) -> tuple[Edit, ...]:
    """Edits for a draft with no block. A bullet that the writer took out stays out."""
    return () if view.analysis.draft.block else actions.insert(view.analysis)


def offer(view: View) -> str | None:
    """What to say on save."""
    if not first_block(view):
        return None
    return f"{highlights(len(view.analysis.suggestion.bullets))} suggested."


def topics_evidence(view: View | Blank) -> str:
    view = _ready(view)
    if not view.is_story:
        raise DraftError("The draft says too little yet to tell its desk.")
    topics = view.analysis.topics
    desk, *tags = (with_words(topic, _WORDS_OF_EVIDENCE) for topic in (topics.desk, *topics.tags))
    return f"Desk: {desk}. Tags: {'; '.join(tags) or 'none'}."


def _plan_at(view: View, call: Call, span: Span) -> Plan:
    analysis = view.analysis
    match call.command:
        case Command.ADD:
            edits = actions.add(analysis, span)
            return _either("Add as highlight", edits, "The block has that highlight already.")
        case Command.WITHHOLD:
            edits = actions.keep_out(analysis, span)
            return _either("Keep out of highlights", edits, "There is nothing there to keep out.")
        case Command.ANOTHER:
            edits = actions.swap(analysis, _bullet(view, span))
            return _either("Suggest another", edits, "There is no other highlight to suggest.")
        case Command.WAIVE:
            edits = actions.waive(analysis, _bullet(view, span))
            return _either("I checked this", edits, "That highlight is marked as checked already.")
        case _:
            edits = actions.rewrite(analysis, _bullet(view, span), span, call.text or "")
            return _either("Rewrite highlight", edits, "The highlight says that already.")


def _either(label: str, edits: tuple[Edit, ...], unneeded: str, notice: str | None = None) -> Plan:
    if not edits:
        raise DraftError(unneeded)
    return Plan(label, edits, notice)


def _ready(view: View | Blank) -> View:
    if isinstance(view, Blank):
        raise DraftError(view.message)
    return view


def _bullet(view: View, span: Span) -> BlockBullet:
    if bullet := view.bullet_at(span):
        return bullet
    raise DraftError("Put the cursor on a highlight in the block first.")
