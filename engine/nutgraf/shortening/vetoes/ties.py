"""The form that most rules take."""

from collections.abc import Iterator
from typing import NamedTuple

Tie = tuple[int, int]
"""Two masks: a version that keeps any word of the first must keep every word of the second."""
Ties = Iterator[Tie]

LIKELY = 0.3
"""The chance from which the cutter is right more often than a rule that guesses from the parse."""


class Presumption(NamedTuple):
    """A tie that only guesses, and so gives way to a likely cut."""

    keepers: int
    needed: int
