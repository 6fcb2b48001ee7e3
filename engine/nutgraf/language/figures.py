"""Numbers, sums, dates and times, read for their value so that spellings can be compared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from nutgraf.language.wordlists import word_list

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


class Kind(StrEnum):
    COUNT = "count"
    ORDINAL = "ordinal"
    MONEY = "money"
    PERCENT = "percent"
    POINTS = "percentage points"
    YEAR = "year"
    MONTH = "month"
    DAY = "day of the month"
    WEEKDAY = "weekday"
    TIME = "time of day"


class Bound(StrEnum):
    EXACT = "exact"
    LEAST = "least"
    OVER = "over"
    MOST = "most"
    UNDER = "under"
    ABOUT = "about"


@dataclass(frozen=True, slots=True)
class Figure:
    """One figure. Its span covers any currency, scale and percent sign, but not its bound."""

    start: int
    end: int
    text: str
    kind: Kind
    value: float
    step: float = 1
    """How finely it is given: 1,000 for "4,000", and 100,000 for "2.4 million"."""
    bound: Bound = Bound.EXACT
    unit: str = ""
    """The currency's sign, or "am" or "pm"."""
    bound_words: str = ""
    """What stands before it to bound it, in lower case: "at least "."""

    def is_like(self, other: "Figure") -> bool:
        """Whether the two could be rival values of one fact."""
        kinds = {self.kind, other.kind}
        return len(kinds) == 1 or kinds == {Kind.PERCENT, Kind.POINTS}

    def follows_from(self, given: "Figure") -> bool:
        """Whether this is `given` in another spelling, or fairly rounded."""
        if self.unit and given.unit and self.unit != given.unit:
            return False
        if self.kind != given.kind and not _may_stand_for(self.kind, given.kind):
            return False
        return self.value == given.value or (self.kind in _AMOUNTS and self._rounds(given))

    def _rounds(self, given: "Figure") -> bool:
        gap = given.value - self.value
        if self.bound is Bound.LEAST and self.value < 100:
            return False  # "At least 20" is a count so far, and 21 is news.
        if self.bound is given.bound is not Bound.EXACT and given.step * 100 > self.step:
            return False  # Two estimates, of which neither rounds the other.
        reach = min(max(self.step, self.value / 20), self.value / 2)
        if self.bound in (Bound.LEAST, Bound.OVER):
            return 0 < gap < reach
        if self.bound in (Bound.MOST, Bound.UNDER):
            return 0 < -gap <= min(reach, self.value / 5)
        if self.bound is Bound.ABOUT:
            return abs(gap) <= min(reach / 2, self.value / 8)
        # With no "about", only a scale word or a dropped decimal tells readers of the rounding.
        signalled = self.step < 1 or given.step < 1 or _SCALED.search(self.text)
        return bool(signalled) and abs(gap) <= min(self.step / 2, self.value / 16)


_AMOUNTS = frozenset((Kind.COUNT, Kind.MONEY, Kind.PERCENT, Kind.POINTS))
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6}
_SCALES |= {"billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9}
_SHORT_SCALES |= {"t": 10**12, "tn": 10**12}
_FRACTIONS = {"half": Decimal("0.5"), "quarter": Decimal("0.25")}
_CURRENCIES = {"dollar": "$", "euro": "€", "yen": "¥", "rupee": "₹"}
_NUMBERS = {word: int(value) for word, value in map(str.split, word_list("number-words"))}
_ORDINALS = {word: int(value) for word, value in map(str.split, word_list("ordinal-words"))}
_BOUNDS = {
    words: Bound(bound) for words, bound in (row.split("=") for row in word_list("figure-bounds"))
}
_CALENDAR = {day: (Kind.WEEKDAY, place) for place, day in enumerate(WEEKDAYS, start=1)} | {
    spelling: (Kind.MONTH, place)
    for place, month in enumerate(MONTHS, start=1)
    for spelling in (month, month[:3], "Sept" if month == "September" else month)
}
# Also a verb or a person's name, so a month only where the words around it make it one.
_DOUBTFUL_MONTHS = frozenset(("May", "March", "April", "June", "August")) | {m[:3] for m in MONTHS}

_SCALE = "|".join(_SCALES)
_UNITS = "|".join(word for word, value in _NUMBERS.items() if 0 < value < 10)
_TENS = "|".join(word for word, value in _NUMBERS.items() if value >= 20)
_SMALL = rf"(?:(?:{_TENS})[- ](?:{_UNITS})|{'|'.join(_NUMBERS)})\b"
_PART = r"(?:a[ ])?quarter[ ]of[ ]a|half[- ]a|half|a"
_SCALED = re.compile(r"(?i)illion|\d ?(?:k|mn?|bn?|tn?)\b|dozen")
_OPENINGS = "|".join(sorted({word[:3] for word in (*_NUMBERS, *_ORDINALS, *_SCALES, *_FRACTIONS)}))
_FIGURE = re.compile(
    rf"""
    (?<![\w$£€¥₹])(?:(?![a-z]{{2}}|[ ])|(?={_OPENINGS}))  # passes over most words, for speed
    (?<!\d[.,:])(?<!multi-)(?:
      (?P<calendar>{"|".join(_CALENDAR)})\b
    | (?P<hour>[012]?\d)(?:[:.](?P<minute>[0-5]\d))?[ ]?(?P<half>[apAP])(?:\.[mM]\.|[mM]\b)
    | (?P<clock>[012]?\d:[0-5]\d)\b
    | (?P<nth>\d{{1,4}})(?:st|nd|rd|th)\b
    | (?ai:(?P<ordinal>(?:(?:{_TENS})-)?(?:{"|".join(_ORDINALS)}))\b)
    | (?:(?:US|[AC])?(?P<sign>[$£€¥₹])[ ]?)?
      (?: (?P<digits>(?:\d{{1,3}}(?:,\d{{3}}){{1,5}}(?!\d)|\d{{1,18}})(?:\.\d{{1,9}})?|\.\d{{1,9}})
          (?P<fraction>½|[ ]1/2\b)?
          (?ai:(?P<short>{"|".join(_SHORT_SCALES)}|[ ]bn)\b)?
        | (?ai:(?P<words>{_SMALL}|(?:{_PART})(?=[- ](?:{_SCALE})\b)|(?:{_SCALE})\b))
          (?P<and_a_half>[- ]and[- ]a[- ]half\b)?
      )
      (?ai:(?P<scales>(?:[- ](?:{_SCALE})\b(?:(?<!dozen)(?:[ ]and)?[ ]{_SMALL})?){{0,3}})
          (?: (?P<points>[- ]percentage[- ]points?\b)
            | (?P<percent>[ ]?%|[- ](?:per[ ]?cent|pct)\b)
            | [ ](?P<currency>{"|".join(_CURRENCIES)})s?\b
          )?
      )
    )
    """,
    re.VERBOSE,
)
_BOUND_BEFORE = re.compile(rf"(?ai)\b({'|'.join(_BOUNDS)}) (?:an? )?$")
_LONGEST_BOUND = 20
_BEFORE_A_MONTH = re.compile(
    r"(?i)(?:\b(?:in|on|of|by|since|until|till|from|to|through|last|next|this|early|late|mid|and"
    r"|between|before|after|for|the|a|an)|\d(?:st|nd|rd|th)?)[- ]$"
)
_DIGIT_NEXT = re.compile(r"\.? \d")
_NAME_NEXT = re.compile(r" [A-Z][a-z]")
_RANGE_LINKS = frozenset((" to ", " and ", " or ", "-", "–"))


@lru_cache(maxsize=1024)
def figures_in(text: str) -> tuple[Figure, ...]:
    """The figures of one sentence or bullet, in order. Each part of a date is a figure."""
    figures = [figure for match in _FIGURE.finditer(text) for figure in _read(match, text)]
    for place, (left, right) in enumerate(pairwise(figures)):
        link = text[left.end : right.start]
        if left.kind is Kind.MONTH and link in (" ", ". ") and _could_be_day(right):
            figures[place + 1] = replace(right, kind=Kind.DAY)
        elif right.kind is Kind.MONTH and link in (" ", " of ") and _could_be_day(left):
            figures[place] = replace(left, kind=Kind.DAY)
        elif link in _RANGE_LINKS:
            figures[place] = _start_of_range(figures[place], right)
    return tuple(figures)


def _may_stand_for(first: Kind, second: Kind) -> bool:
    """A bare number may have lost its unit, but a sum is never a percentage."""
    kinds = {first, second}
    if kinds & {Kind.MONTH, Kind.WEEKDAY, Kind.TIME}:
        return False
    return Kind.COUNT in kinds or kinds == {Kind.ORDINAL, Kind.DAY}


def _could_be_day(figure: Figure) -> bool:
    return figure.kind in (Kind.COUNT, Kind.ORDINAL) and figure.value in range(1, 32)


def _start_of_range(low: Figure, high: Figure) -> Figure:
    """In "2 to 3 million" and "60 to 70 percent", the first figure shares the second's words."""
    if low.kind not in (Kind.COUNT, high.kind) or high.kind not in _AMOUNTS:
        return low
    scale = _SCALES.get(high.text.rpartition(" ")[2], 1)
    if low.value < scale and low.value * scale < high.value <= low.value * scale * 10:
        low = replace(low, value=low.value * scale, step=low.step * scale)
    return replace(low, kind=high.kind) if high.kind is Kind.PERCENT else low


def _read(match: re.Match[str], text: str) -> Iterator[Figure]:
    place = match.start(), match.end(), match[0]
    if name := match["calendar"]:
        if name not in _DOUBTFUL_MONTHS or _is_month(match, text):
            yield Figure(*place, *_CALENDAR[name])
    elif match["hour"]:
        minutes = int(match["hour"]) % 12 * 60 + int(match["minute"] or 0)
        yield Figure(*place, Kind.TIME, minutes, unit=match["half"].lower() + "m")
    elif match["clock"]:
        hour, minute = map(int, match["clock"].split(":"))
        yield Figure(*place, Kind.TIME, hour % 12 * 60 + minute, unit="pm" * (hour > 12))
    elif match["nth"]:
        yield Figure(*place, Kind.ORDINAL, int(match["nth"]))
    elif ordinal := match["ordinal"]:
        tens, _, last = ordinal.lower().rpartition("-")
        yield Figure(*place, Kind.ORDINAL, _NUMBERS.get(tens, 0) + _ORDINALS[last])
    else:
        yield _amount(match, text)


def _is_month(match: re.Match[str], text: str) -> bool:
    if _DIGIT_NEXT.match(text, match.end()):
        return True
    before = _BEFORE_A_MONTH.search(text, max(0, match.start() - _LONGEST_BOUND), match.start())
    return bool(before) and not _NAME_NEXT.match(text, match.end())


def _amount(match: re.Match[str], text: str) -> Figure:
    unit = match["sign"] or _CURRENCIES.get((match["currency"] or "").lower(), "")
    value = _value(match)
    step = float(Decimal(1).scaleb(int(value.normalize().as_tuple().exponent)))
    if unit:
        kind = Kind.MONEY
    elif match["points"] or match["percent"]:
        kind = Kind.POINTS if match["points"] else Kind.PERCENT
    elif match[0].isdigit() and 1700 <= value < 2100:
        kind = Kind.YEAR
    else:
        kind = Kind.COUNT
    words = _BOUND_BEFORE.search(text, max(0, match.start() - _LONGEST_BOUND), match.start())
    bound = _BOUNDS[words[1].lower()] if words else Bound.EXACT
    bound_words = words[0].lower() if words else ""
    if text.startswith(("+", "-plus", " or more"), match.end()):
        bound = Bound.OVER
    return Figure(*match.span(), match[0], kind, float(value), step, bound, unit, bound_words)


def _value(match: re.Match[str]) -> Decimal:
    total = Decimal(0)
    group = Decimal(match["digits"].replace(",", "")) if match["digits"] else Decimal(0)
    if match["fraction"] or match["and_a_half"]:
        group += Decimal("0.5")
    short = (match["short"] or "").strip().lower()
    # With no currency, "200m" is a race and "4t" a weight, but "2.4m" is still millions.
    if short and (match["sign"] or len(short) > 1 or short == "k" or _means_millions(match)):
        group *= _SHORT_SCALES[short]
    for word in re.findall(r"[a-z]+", f"{match['words'] or ''} {match['scales']}".lower()):
        if word in _SCALES:
            group = (group or 1) * Decimal(_SCALES[word])
            if _SCALES[word] >= 1000:
                total, group = total + group, Decimal(0)
        else:
            group += _FRACTIONS.get(word) or _NUMBERS.get(word, 0)
    return total + group


def _means_millions(match: re.Match[str]) -> bool:
    counted = re.match(r" [a-z]+(?:s|le|en)\b", match.string[match.end() : match.end() + 20])
    return match["short"] == "M" or (match["short"] == "m" and bool(counted))
