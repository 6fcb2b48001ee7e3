"""A view as diagnostics, and as the `nutgraf/marks` notification."""

import re

from lsprotocol import types

from nutgraf.check.findings import Finding
from nutgraf.ranking.selection import Source
from nutgraf.spans import Span
from nutgraf_ls.features.view import View
from nutgraf_ls.features.wording import likely_highlight, plain_score
from nutgraf_ls.snapshot import Blank, Snapshot

SOURCE = "nutgraf"
MARK_CODE = "highlight-source"
_OPENING_WORDS = re.compile(r"\S+(?:\s+\S+){,2}")
_Severity = types.DiagnosticSeverity


def diagnostics(view: View | Blank) -> list[types.Diagnostic]:
    if isinstance(view, Blank):
        return []
    marks = view.marks if view.snapshot.settings.diagnostics else ()
    return [
        *(_mark_diagnostic(view.snapshot, mark, len(marks)) for mark in marks),
        *(finding_diagnostic(view.snapshot, finding) for finding in view.findings),
    ]


def status(view: View | Blank) -> dict[str, object]:
    snapshot = view.snapshot
    common = {"uri": snapshot.uri, "version": snapshot.version, "tints": snapshot.settings.tints}
    if isinstance(view, Blank):
        nothing = {"hasBlock": False, "findings": 0, "marks": []}
        return {**common, "state": view.state, "message": view.message, **nothing}
    return {
        **common,
        "state": "ready",
        "message": None,
        "hasBlock": view.analysis.draft.block is not None,
        "findings": sum(finding.fails for finding in view.findings),
        "marks": [
            {"range": snapshot.lines.range(mark.sentence), **_figures(mark)} for mark in view.marks
        ],
    }


def finding_diagnostic(snapshot: Snapshot, finding: Finding) -> types.Diagnostic:
    related = [
        types.DiagnosticRelatedInformation(
            types.Location(snapshot.uri, snapshot.lines.range(span)), "Compare this passage"
        )
        for span in finding.related
    ]
    return types.Diagnostic(
        range=snapshot.lines.range(_underlined(finding, snapshot.text)),
        message=finding.message,
        severity=_Severity.Warning if finding.fails else _Severity.Information,
        code=finding.code.value,
        source=SOURCE,
        related_information=related or None,
    )


def _underlined(finding: Finding, text: str) -> Span:
    """Advice on a sentence of the body takes its first words: wavy lines look like an error."""
    span = finding.span
    opening = _OPENING_WORDS.match(text, span.start, span.end)
    return Span(*opening.span()) if opening and not finding.fails and not finding.bullet else span


def _mark_diagnostic(snapshot: Snapshot, mark: Source, count: int) -> types.Diagnostic:
    # VS Code draws a hint as three dots: calm beside a tint, but too faint without one.
    is_tinted = snapshot.client.has_plugin and snapshot.settings.tints
    return types.Diagnostic(
        range=snapshot.lines.range(mark.sentence),
        message=f"{likely_highlight(mark.score)}, {mark.rank} of {count}",
        severity=_Severity.Hint if is_tinted else _Severity.Information,
        code=MARK_CODE,
        source=SOURCE,
        data=_figures(mark),
    )


def _figures(mark: Source) -> dict[str, float]:
    return {"score": plain_score(mark.score), "rank": mark.rank}
