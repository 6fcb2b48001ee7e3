"""Which of the body's figures or names stands where the bullet's does.

A value that still appears somewhere in the story proves nothing: twelve may be the number of fire
engines now. So the mentions that agree with the bullet compete with those that differ, and each is
weighed by the words around it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

from nutgraf.check.comparison import Comparison
from nutgraf.draft.model import Sentence
from nutgraf.language.terms import Terms, terms_of

_REACH = 14
"""How many tokens on each side are looked at."""
_LONGEST_RUN = 3
_MOST_SUPPORTS = 6
_RIVAL_SENTENCES = 4
_RIVAL_LIKENESS = 0.5
"""A rival's sentence must be at least this like the bullet, as a share of the likest."""


class Detail(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


D = TypeVar("D", bound=Detail)


@dataclass(frozen=True, slots=True)
class Mention(Generic[D]):
    sentence: Sentence
    detail: D
    likeness: float
    fit: float
    """How well its place matches that of the bullet's detail: near 3 if it does word for word."""


@dataclass(frozen=True, slots=True)
class Contest(Generic[D]):
    """One of the bullet's details, with the best mention for it and the best against it."""

    detail: D
    support: Mention[D] | None
    rival: Mention[D] | None

    @property
    def doubt(self) -> float:
        """The rival's fit, less an allowance for the support."""
        if self.rival is None or (self.support and self.support.fit >= self.rival.fit):
            return 0
        allowance = 0.3 * self.support.fit + 0.7 * self.support.likeness if self.support else 0
        return self.rival.fit - allowance


def contests(
    comparison: Comparison,
    details: Sequence[D],
    read: Callable[[str], Sequence[D]],
    *,
    agree: Callable[[D, D], bool],
    rivalry: Callable[[D, Sentence, D], float | None],
) -> Iterator[Contest[D]]:
    """Set each of the bullet's `details` against those that `read` finds in the body.

    Both tests take the bullet's detail first. `rivalry` gives `None` for a mention that is no
    rival, or else what to add to its fit.
    """
    if not details:
        return
    body = sorted(comparison.draft.sentences, key=comparison.likeness, reverse=True)
    supports = []
    for detail in details:
        agreeing = ((s, d, 0.0) for s in body for d in read(s.text) if agree(detail, d))
        supports.append(_best(_mentions(comparison, detail, islice(agreeing, _MOST_SUPPORTS))))
    # A mention that suits another of the bullet's details better is no rival to this one.
    taken = {(m.sentence.index, m.detail.start): m.fit for m in supports if m}
    floor = _RIVAL_LIKENESS * comparison.closeness
    likest = (s for s in body[:_RIVAL_SENTENCES] if comparison.likeness(s) >= floor)
    # A quick fix must not publish what a withheld passage says.
    near = [(s, d) for s in likest if not s.withheld for d in read(s.text)]
    for detail, support in zip(details, supports, strict=True):
        others = (
            (s, d, bonus)
            for s, d in near
            if not agree(detail, d) and (bonus := rivalry(detail, s, d)) is not None
        )
        rivals = (
            mention
            for mention in _mentions(comparison, detail, others)
            if mention.fit > taken.get((mention.sentence.index, mention.detail.start), 0)
        )
        yield Contest(detail, support, _best(rivals))


def _best(mentions: Iterable[Mention[D]]) -> Mention[D] | None:
    return max(mentions, key=attrgetter("fit"), default=None)


@dataclass(frozen=True, slots=True)
class _Side:
    """The words on one side of a detail, nearest first."""

    forms: tuple[str, ...]
    """The first few, and `""` for the edge of the sentence."""
    nearness: dict[str, float]

    def overlap(self, other: "_Side") -> float:
        return sum(weight * other.nearness.get(stem, 0) for stem, weight in self.nearness.items())

    def run(self, other: "_Side") -> float:
        """The share of the first few words that match without a break."""
        pairs = enumerate(zip(self.forms, other.forms, strict=False))
        unequal = (place for place, (mine, theirs) in pairs if mine != theirs)
        return next(unequal, min(len(self.forms), len(other.forms))) / _LONGEST_RUN


def _mentions(
    comparison: Comparison, detail: D, candidates: Iterable[tuple[Sentence, D, float]]
) -> Iterator[Mention[D]]:
    left, right = _sides(comparison.terms, detail)
    whole = left.overlap(left) + right.overlap(right) + 0.3
    for sentence, candidate, bonus in candidates:
        before, after = _sides(terms_of(sentence.text), candidate)
        same_side = (left.overlap(before) + right.overlap(after)) / whole
        other_side = (left.overlap(after) + right.overlap(before)) / whole
        runs = left.run(before), right.run(after)
        likeness = comparison.likeness(sentence)
        fit = likeness + 0.8 * same_side + 0.2 * other_side + bonus
        fit += 0.6 * max(runs) + 0.25 * min(runs) + 0.12 * sum(map(bool, runs))
        yield Mention(sentence, candidate, likeness, fit)


def _sides(terms: Terms, detail: Detail) -> tuple[_Side, _Side]:
    tokens = terms.tokens_in(detail.start, detail.end)
    before = range(tokens.start - 1, max(-1, tokens.start - 1 - _REACH), -1)
    after = range(tokens.stop, min(len(terms.keys), tokens.stop + _REACH))
    return _side(terms, before), _side(terms, after)


def _side(terms: Terms, places: range) -> _Side:
    nearness: dict[str, float] = {}
    for stem in filter(None, map(terms.stems.__getitem__, places)):
        nearness.setdefault(stem, (len(nearness) + 1) ** -0.5)
    forms = tuple(filter(None, map(terms.forms.__getitem__, places)))
    return _Side((*forms, "")[:_LONGEST_RUN], nearness)
