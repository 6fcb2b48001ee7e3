"""Find the sentences that a bullet was drawn from, whoever wrote it."""

import math
from collections import Counter
from dataclasses import dataclass

from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.terms import terms_of

_FAINTEST_SOURCE = 0.2
"""The least share of a bullet that a sentence must hold to count as a source of it."""
_MOST_SOURCES = 3


@dataclass(frozen=True, slots=True)
class Tracing:
    """How a bullet's words lie in the body."""

    sources: tuple[Sentence, ...]
    """Best first. Each later one holds words that the earlier ones lack."""
    likeness: tuple[float, ...]
    """For each of the draft's sentences, from 0 to 1."""


def trace(draft: Draft, text: str) -> tuple[Sentence, ...]:
    """A bullet's source sentences, best first; empty if it has none."""
    return tracing_of(draft, text).sources


def tracing_of(draft: Draft, text: str) -> Tracing:
    bullet = terms_of(text)
    body = [terms_of(sentence.text) for sentence in draft.sentences]
    shared = [bullet.content & sentence.content for sentence in body]
    uses = Counter(term for terms in shared for term in terms)
    # A word that the story uses throughout says little about which sentence is meant.
    weights = {term: 1 / math.sqrt(uses[term] or 1) for term in bullet.content}
    total = math.fsum(weights.values()) or 1

    def share(terms: frozenset[str]) -> float:
        return math.fsum(map(weights.__getitem__, terms)) / total

    places = [place for place, terms in enumerate(shared) if terms]
    likeness = [0.0] * len(body)
    for place in places:
        pairs = len(bullet.pairs & body[place].pairs) / (len(bullet.pairs) or 1)
        likeness[place] = 0.75 * share(shared[place]) + 0.25 * pairs
    sources: list[Sentence] = []
    missing = bullet.content
    best = max(places, key=likeness.__getitem__, default=None)
    while best is not None and len(sources) < _MOST_SOURCES:
        found = shared[best] & missing
        if share(found) < _FAINTEST_SOURCE:
            break
        sources.append(draft.sentences[best])
        missing -= found
        rest = (place for place in places if len(shared[place] & missing) > 1)
        best = max(rest, key=lambda place: share(shared[place] & missing), default=None)
    return Tracing(tuple(sources), tuple(likeness))
