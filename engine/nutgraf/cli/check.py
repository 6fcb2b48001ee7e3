"""`nutgraf check`: the block against the body, for a person or a publishing hook."""

from argparse import ArgumentParser, Namespace

from nutgraf.check.findings import Finding
from nutgraf.cli import options
from nutgraf.cli.drafts import OpenDraft, add_drafts, for_each_draft
from nutgraf.cli.terminal import Status, say, say_json
from nutgraf.spans import Span


def configure(parser: ArgumentParser) -> None:
    add_drafts(parser)
    parser.add_argument("--json", action="store_true", help="one JSON line for each finding")
    options.add_model(parser)


def run(arguments: Namespace) -> Status:
    return for_each_draft(arguments, lambda draft: _check(draft, as_json=arguments.json))


def _check(draft: OpenDraft, *, as_json: bool) -> Status:
    findings = draft.analysis.findings
    for finding in findings:
        if as_json:
            say_json(_record(draft, finding))
        else:
            _show(draft, finding)
    return Status.FINDINGS if any(finding.fails for finding in findings) else Status.CLEAN


def _show(draft: OpenDraft, finding: Finding) -> None:
    severity = "error" if finding.fails else "advice"
    say(f"{_where(draft, finding.span)}: {severity}: {finding.message} [{finding.code}]")
    for span in finding.related:
        say(f"{_where(draft, span)}: note: {' '.join(_text(draft, span).split())}")


def _record(draft: OpenDraft, finding: Finding) -> dict[str, object]:
    return {
        "file": draft.name,
        **_span_record(draft, finding.span),
        "code": finding.code,
        "fails": finding.fails,
        "message": finding.message,
        "replacement": finding.replacement,
        "related": [_span_record(draft, span) for span in finding.related],
    }


def _span_record(draft: OpenDraft, span: Span) -> dict[str, object]:
    line, column = draft.place(span.start)
    text = _text(draft, span)
    return {"line": line, "column": column, "start": span.start, "end": span.end, "text": text}


def _where(draft: OpenDraft, span: Span) -> str:
    line, column = draft.place(span.start)
    return f"{draft.name}:{line}:{column}"


def _text(draft: OpenDraft, span: Span) -> str:
    return draft.analysis.draft.text[span.start : span.end]
