"""Code actions. Every command is among them, since Helix has no other way to reach one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from lsprotocol import types

from nutgraf import actions
from nutgraf.bullets.steering import variants
from nutgraf.check.findings import Finding
from nutgraf.draft.model import BlockBullet
from nutgraf.finding_codes import Code
from nutgraf.spans import Edit, Span
from nutgraf_ls.calls import Call, Command
from nutgraf_ls.features.lenses import block_calls
from nutgraf_ls.features.plans import edits_by
from nutgraf_ls.features.publication import finding_diagnostic
from nutgraf_ls.features.view import View
from nutgraf_ls.snapshot import Blank, Snapshot

_Kind = types.CodeActionKind


@dataclass(frozen=True, slots=True)
class _Action:
    title: str
    call: Call
    kind: _Kind = _Kind.RefactorRewrite
    findings: tuple[Finding, ...] = ()
    """Those that it resolves."""
    edits: tuple[Edit, ...] = ()


def code_actions(
    view: View | Blank, params: types.CodeActionParams
) -> list[types.CodeAction | types.Command]:
    # An editor asks unprompted with each move of the cursor, and lights a bulb if it gets anything.
    is_prompted = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    wants = partial(_is_wanted, context=params.context)
    found: list[_Action] = []
    if isinstance(view, View):
        span = view.snapshot.lines.span(params.range)
        if bullet := view.bullet_at(span):
            found += _quick_fixes(view, bullet)
            found += _for_bullet(view, bullet) if wants(_Kind.RefactorRewrite) else ()
        else:
            found += _for_passage(view, span, is_prompted=is_prompted)
        found = [
            replace(each, edits=edits)
            for each in found
            if wants(each.kind) and (edits := edits_by(view, each.call))
        ]
    # Editors tuck source actions away, which suits only those that have commands for them too.
    kind = _Kind.Source if view.snapshot.client.has_plugin else _Kind.RefactorRewrite
    if is_prompted and wants(kind):
        found += _for_draft(view, kind)
    return [_offered(view.snapshot, each) for each in found]


def _quick_fixes(view: View, bullet: BlockBullet) -> Iterator[_Action]:
    findings = tuple(finding for finding in view.analysis.findings if finding.bullet == bullet)
    for finding in findings:
        if (text := finding.replacement) is not None:
            title = f"Change to “{text}”" if text else "Delete these words"
            call = _at(view.snapshot, Command.REWRITE, finding.span, text)
            yield _Action(title, call, _Kind.QuickFix, (finding,))
    if findings:
        call = _at(view.snapshot, Command.WAIVE, bullet)
        yield _Action("I checked this highlight", call, _Kind.QuickFix, findings)


def _for_bullet(view: View, bullet: BlockBullet) -> Iterator[_Action]:
    analysis = view.analysis
    yield _Action("Suggest another highlight", _at(view.snapshot, Command.ANOTHER, bullet))
    for variant in variants(analysis.candidates, bullet):
        # A menu cuts long titles off at the end, which is where versions tend to differ.
        words = len(variant.text.split())
        length = "Shorter" if words < len(bullet.text.split()) else "Longer"
        call = _at(view.snapshot, Command.REWRITE, bullet, variant.text)
        yield _Action(f"{length} ({words} words): {variant.text}", call)


def _for_passage(view: View, span: Span, *, is_prompted: bool) -> Iterator[_Action]:
    if not view.sentence_at(span):
        return
    uncovered = tuple(
        finding
        for finding in view.findings
        if finding.code is Code.UNCOVERED and finding.span.touches(span.start, span.end)
    )
    if is_prompted or uncovered:
        kind = _Kind.QuickFix if uncovered else _Kind.RefactorRewrite
        yield _Action("Add as highlight", _at(view.snapshot, Command.ADD, span), kind, uncovered)
    if is_prompted:
        yield _Action("Keep out of the highlights", _at(view.snapshot, Command.WITHHOLD, span))


def _for_draft(view: View | Blank, kind: _Kind) -> Iterator[_Action]:
    uri = view.snapshot.uri
    if isinstance(view, View):
        yield from (_Action(title, call, kind) for title, call in block_calls(view))
        if view.is_story:
            yield _Action("Show desk and tags", Call(Command.SHOW_TOPICS, uri), kind)
            if view.topics and actions.lacks_topics(view.analysis):
                call = Call(Command.WRITE_TOPICS, uri)
                yield _Action(
                    "Write section, tags and description into the front matter", call, kind
                )
    is_off = isinstance(view, Blank) and view.state == "off"
    title = f"Switch nutgraf {'on' if is_off else 'off'} for this draft"
    yield _Action(title, Call(Command.TOGGLE, uri, enabled=is_off), kind)


def _at(snapshot: Snapshot, command: Command, span: Span, text: str | None = None) -> Call:
    where = snapshot.lines.range(span)
    return Call(command, snapshot.uri, range=where, text=text, version=snapshot.version)


def _is_wanted(kind: _Kind, context: types.CodeActionContext) -> bool:
    return not context.only or any(
        f"{kind.value}.".startswith(f"{getattr(wanted, 'value', wanted)}.")
        for wanted in context.only
    )


def _offered(snapshot: Snapshot, action: _Action) -> types.CodeAction | types.Command:
    button = action.call.button(action.title)
    if not snapshot.client.action_literals:
        return button
    offered = types.CodeAction(action.title, action.kind)
    offered.diagnostics = [finding_diagnostic(snapshot, each) for each in action.findings] or None
    if action.call.command is Command.REWRITE:
        offered.edit = snapshot.workspace_edit(action.edits)
        offered.is_preferred = bool(action.findings)
    else:
        offered.command = button
    return offered
