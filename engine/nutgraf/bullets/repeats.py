"""Whether two bullets state one fact."""

import re
from functools import lru_cache

from nutgraf.context.tolls import is_casualty, tolls_in
from nutgraf.language.terms import terms_of

_LABEL = re.compile(r"(?:\S+ ){0,3}\S+: |(?:[A-Z]\S* |and ){0,7}[A-Z]\S*: ")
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
    label = _LABEL.match(text)
    terms = terms_of(text[label.end() :] if label else text)
    return {
        stem: _NAME_WEIGHT if terms.text[start].isupper() else 1
        for (start, _), stem in zip(terms.spans, terms.stems, strict=True)
        if stem
    }
