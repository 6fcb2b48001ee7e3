"""Everything that can make one bullet untrue to its story."""

from collections.abc import Iterator
from itertools import product

from nutgraf.check.comparison import Comparison
from nutgraf.check.figures import check_figures, respelt
from nutgraf.check.findings import Code, Finding
from nutgraf.check.names import check_names
from nutgraf.check.qualifiers import check_qualifiers
from nutgraf.check.quotations import check_quotations
from nutgraf.check.support import check_support
from nutgraf.context.placeholders import placeholders_in
from nutgraf.context.reading import Context
from nutgraf.context.tolls import tolls_in
from nutgraf.draft.model import Sentence

_CHECKS = (check_figures, check_names, check_qualifiers, check_quotations, check_support)


def verify(comparison: Comparison, context: Context) -> list[Finding]:
    return [
        *_check_in_context(comparison, context),
        *(finding for check in _CHECKS for finding in check(comparison)),
    ]


def _check_in_context(comparison: Comparison, context: Context) -> Iterator[Finding]:
    text, source = comparison.bullet.text, comparison.source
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
    for old, new in ((old.figure, new.figure) for old, new in tolls if new.rivals(old)):
        return comparison.finding(
            Code.OVERTAKEN,
            f"The bullet says “{old.text}” but a newer entry says “{new.text}”",
            words=(old.start, old.end),
            related=[update, source],
            replacement=respelt(new, place_of=old),
        )
    message = "A newer entry has overtaken this"
    return comparison.finding(Code.OVERTAKEN, message, related=[update, source])
