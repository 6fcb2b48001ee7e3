"""A bullet whose source has gone from the story."""

from collections.abc import Iterator

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Code, Finding


def check_support(comparison: Comparison) -> Iterator[Finding]:
    if comparison.source is None:
        yield comparison.finding(Code.NO_SOURCE, "Nothing in the story says this")
