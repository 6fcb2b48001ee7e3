"""Phrases of time. A day of this week can go; a year or a span of time is part of the claim."""

import re

from nutgraf.language.figures import MONTHS
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.tree import Tree

_ADVERBIAL = ("npadvmod", "advmod", "prep")
_RECENT = re.compile(
    rf"(?:earlier |late |early )?(?:this|last) month|(?:on )?(?:{'|'.join(MONTHS).lower()}) \d\d?"
)
_CLOCK = re.compile(r"\d\d?(?:[:.]\d\d)?")
_YEAR = re.compile(r"(?:mid-)?(?:1[5-9]|20)\d\ds?")


def is_day(tree: Tree, index: int) -> bool:
    """Whether a phrase is only "on Tuesday", "late last night", "this week" or the like."""
    phrase = tree.below[index]
    if tree.labels[index] not in _ADVERBIAL or not phrase & (
        tree.marked["days"] | tree.keyed("week")
    ):
        return False
    others = [
        tree.keys[i]
        for i in indices_of(phrase & ~tree.marked["days"] & ~tree.marked["day-fillers"])
    ]
    if tree.keys[index : index + 2] == ("at", "night"):
        return False
    if tree.keys[index - 1].startswith(("declar", "proclaim", "designat")) and "day" in tree.keys:
        return False  # "declared Friday a holiday"
    if tree.key(tree.first(index) - 1).startswith(("spend", "spent")):
        return False
    if not phrase & tree.marked["days"]:
        return others == ["week"] and tree.key(tree.last(index) - 1) in ("this", "last")
    return all(map(_CLOCK.fullmatch, others))


def is_recent(tree: Tree, index: int) -> bool:
    """Whether a phrase is only "last month", "earlier this month" or "on May 6"."""
    words = " ".join(tree.keys[tree.first(index) : tree.last(index) + 1])
    return tree.labels[index] in _ADVERBIAL and bool(_RECENT.fullmatch(words))


def is_dated(tree: Tree, phrase: int) -> bool:
    """Whether words name a time further off, or longer, than a day or two."""
    return bool(phrase & tree.marked["periods"]) or any(
        _YEAR.fullmatch(tree.keys[index]) for index in indices_of(phrase & tree.figures)
    )
