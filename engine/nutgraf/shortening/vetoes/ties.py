"""The form that most rules take."""

from collections.abc import Iterator

Tie = tuple[int, int]
"""Two masks: a version that keeps any word of the first must keep every word of the second."""
Ties = Iterator[Tie]
