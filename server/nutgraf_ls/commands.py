"""Carry out commands. An edit is only ever sent for the text that it was worked out on."""

from nutgraf.errors import DraftError, NutgrafError
from nutgraf_ls import features
from nutgraf_ls.calls import Call, Command
from nutgraf_ls.documents import Document
from nutgraf_ls.session import Session
from nutgraf_ls.snapshot import Blank
from nutgraf_ls.worker import Priority

_MOVED_ON = "The draft changed meanwhile. Please try again."


async def execute(session: Session, call: Call) -> dict[str, bool]:
    if not (document := session.documents.get(call.uri)):
        session.editor.warn("That document is not open.")
        return {"enabled" if call.command is Command.TOGGLE else "applied": False}
    if call.command is Command.TOGGLE:
        return {"enabled": await _toggle(session, document, call.enabled)}
    try:
        if call.command is Command.SHOW_TOPICS:
            await _show_topics(session, document)
            return {"applied": False}
        return {"applied": await _edit(session, document, call)}
    except NutgrafError as error:
        session.editor.tell(str(error))
        return {"applied": False}


async def _edit(session: Session, document: Document, call: Call) -> bool:
    # After a double click, an editor without versioned edits would apply both.
    if document.editing == document.version:
        return False
    revision = document.revision
    snapshot = revision.snapshot
    if call.version not in (None, snapshot.version):
        raise DraftError(_MOVED_ON)
    document.editing = snapshot.version
    try:
        plan = await session.worker.run(
            Priority.REQUEST, lambda: features.plans.plan(revision.view(), call)
        )
        if session.documents.get(call.uri) is not document:
            return False
        if document.version != snapshot.version:
            raise DraftError(_MOVED_ON)
        applied = await session.editor.apply(plan.label, snapshot.workspace_edit(plan.edits))
    finally:
        if document.editing == snapshot.version:
            document.editing = None
    if not applied:
        raise DraftError("The editor did not take the edit. Please try again.")
    if plan.notice:
        session.editor.tell(plan.notice)
    return True


async def _toggle(session: Session, document: Document, enabled: bool | None) -> bool:
    if enabled is None and document.switch is None:
        view = await session.worker.run(Priority.REQUEST, document.revision.view)
        # Another toggle may have set the switch during that wait.
        if document.switch is None:
            document.switch = not (isinstance(view, Blank) and view.state == "off")
    document.switch = not document.switch if enabled is None else enabled
    session.reconsider()
    return document.switch


async def _show_topics(session: Session, document: Document) -> None:
    revision = document.revision
    evidence = await session.worker.run(
        Priority.REQUEST, lambda: features.plans.topics_evidence(revision.view())
    )

    async def offer() -> None:
        otherwise = "A code action writes them into the front matter."
        if await session.editor.offer(evidence, "Write to front matter", otherwise=otherwise):
            await execute(session, Call(Command.WRITE_TOPICS, document.uri))

    # The reply does not wait for the writer, who may never answer.
    session.editor.spawn(offer())
