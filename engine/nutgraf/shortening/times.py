"""Phrases of time. A day of this week can go; a year or a span of time is part of the claim."""

import re

from nutgraf.language.figures import MONTHS
from nutgraf.shortening.masks import indices_of, mask_of
from nutgraf.shortening.tree import Tree

_ADVERBIAL = ("npadvmod", "advmod", "prep")
_MONTHS = tuple(month.lower() for month in MONTHS)
_FAR = ("year", "month", "season", "summer", "winter", "spring", "autumn", "fall", "decade")
_ERAS = ("administration", "campaign", "childhood", "presidency", "primaries", "tenure", "war")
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


def is_dated(tree: Tree, phrase: int) -> bool:
    """Whether words name a time further off, or longer, than a day or two."""
    return bool(phrase & (tree.marked["periods"] | _years(tree)))


def dating_words(tree: Tree) -> int:
    """Those that put an event well before today: "2009", "March", "ago", "last year"."""
    months = tree.keyed(*_MONTHS) & tree.names & ~(tree.keyed("for") >> 1)
    distant = tree.keyed(*_FAR) & tree.keyed("last", "that") << 1
    distant |= tree.keyed("year") & tree.keyed("earlier") << 2
    distant |= tree.keyed(*_ERAS) & (tree.keyed("during") << 2 | tree.keyed("during") << 3)
    distant |= tree.keyed("later") & tree.keyed("weeks", "months", "years", "year") << 1
    return _years(tree) | months & ~(tree.figures >> 1) | distant | tree.keyed("ago")


def _years(tree: Tree) -> int:
    numerals = indices_of(tree.figures | tree.tagged("NNS"))
    return mask_of(index for index in numerals if _YEAR.fullmatch(tree.keys[index]))
