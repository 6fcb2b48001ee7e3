"""Whether two bullets state one fact."""

from functools import lru_cache

from nutgraf.context.tolls import is_casualty, tolls_in
from nutgraf.language.words import words_of

SAME_FACT = 0.55
_NAME_WEIGHT = 0.35
"""Bullets about one story share its names without repeating each other."""


def same_fact(first: str, second: str) -> bool:
    return overlap(first, second) >= SAME_FACT


def overlap(first: str, second: str) -> float:
    """How much of the slighter bullet the other says too, from 0 to 1."""
    one, other = _weights(first), _weights(second)
    shared = sum(min(weight, other[term]) for term, weight in one.items() if term in other)
    return shared / (min(sum(one.values()), sum(other.values())) or 1)


def share_a_toll(first: str, second: str) -> bool:
    """Whether both count the casualties of one event, be the figures the same or not."""
    return any(
        is_casualty(toll) and toll.is_of_same_event(other)
        for toll in tolls_in(first)
        for other in tolls_in(second)
    )


@lru_cache(maxsize=1024)
def _weights(text: str) -> dict[str, float]:
    words = words_of(text)
    claim = words.keys.index(":") + 1 if ":" in words.keys[:5] else 0
    return {
        stem[:6]: _NAME_WEIGHT if token[0].isupper() else 1
        for token, stem in zip(words.tokens[claim:], words.stems[claim:], strict=True)
        if stem
    }
