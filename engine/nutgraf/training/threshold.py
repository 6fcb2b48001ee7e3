"""Tune the threshold of the rule that marks three to six sources."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from nutgraf.ranking.ranker import Ranking
from nutgraf.ranking.selection import select

_STEPS = 100


def break_even(rankings: Sequence[Ranking], *, sources: int) -> float:
    """The threshold that marks as many sentences as there are sources: precision equals recall.

    F itself is nearly flat, and highest where every story gets six marks, which is no rule at all.
    """

    def few_enough(step: int) -> bool:
        stricter = (replace(ranking, threshold=step / _STEPS) for ranking in rankings)
        return sum(len(select(ranking)) for ranking in stricter) <= sources

    return bisect_left(range(_STEPS), True, key=few_enough) / _STEPS
