"""Everything that can make one bullet untrue to its story."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from nutgraf.check.attribution import check_attribution
from nutgraf.check.comparison import Comparison
from nutgraf.check.figures import check_figures, differing
from nutgraf.check.findings import Finding
from nutgraf.check.names import check_names
from nutgraf.check.qualifiers import check_qualifiers
from nutgraf.check.quotations import check_quotations
from nutgraf.check.support import check_support
from nutgraf.context.placeholders import placeholders_in
from nutgraf.context.tolls import tolls_in
from nutgraf.draft.model import Sentence
from nutgraf.finding_codes import Code

_CHECKS = (check_figures, check_names, check_qualifiers, check_attribution, check_quotations)
_CHANGES = (Code.CHANGED_FIGURE, Code.CHANGED_DATE, Code.CHANGED_NAME)
_UNSUPPORTED = (Code.UNSUPPORTED_FIGURE, Code.UNSUPPORTED_DATE, Code.UNSUPPORTED_NAME)
_LOOSE = 0.35


def verify(comparison: Comparison) -> list[Finding]:
    """The findings on one bullet, less those that another explains."""
    findings = [finding for check in _CHECKS for finding in check(comparison)]
    changes = [finding for finding in findings if finding.fails and finding.code in _CHANGES]
    # A changed value explains a loose match, and a lost source explains all but a change.
    if not (changes and comparison.closeness >= _LOOSE):
        details_hold = not any(finding.code in _CHANGES + _UNSUPPORTED for finding in findings)
        lost = list(check_support(comparison, details_hold=details_hold))
        findings = lost + changes if lost else findings
    first = list(_check_in_context(comparison))
    return first + [f for f in findings if not any(f.span == each.span for each in first)]


def _check_in_context(comparison: Comparison) -> Iterator[Finding]:
    context, text, source = comparison.context, comparison.bullet.text, comparison.source
    for start, end in placeholders_in(text):
        message = f"“{text[start:end]}” is a placeholder"
        yield comparison.finding(Code.PLACEHOLDER, message, words=(start, end))
    if correction := context.retraction_of(text):
        message = "The bullet repeats what a correction retracts"
        yield comparison.finding(Code.RETRACTED, message, related=[correction])
    if source and (update := context.overtaken_by(source, text)):
        yield _overtaken(comparison, source, update)


def _overtaken(comparison: Comparison, source: Sentence, update: Sentence) -> Finding:
    tolls = product(tolls_in(comparison.bullet.text), tolls_in(update.text))
    for old, new in tolls:
        if new.rivals(old):
            finding = differing(comparison, old.figure, new.figure, update)
            message = (
                f"The bullet says “{old.figure.text}” but a newer entry says “{new.figure.text}”"
            )
            return replace(finding, code=Code.OVERTAKEN, message=message)
    message = "A newer entry has overtaken this"
    return comparison.finding(Code.OVERTAKEN, message, related=[update, source])
