"""Figures that a breaking story keeps revising: the dead, the injured, the acres burnt."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from nutgraf.language.figures import Figure, Kind, figures_in
from nutgraf.language.wordlists import word_list
from nutgraf.language.words import words_of

_GAP = r"(?:(?!and |or |but |after |when |in |on |at |that |who )[A-Za-z-]+ ){0,5}?"
_REACH = 80
_NO_COUNT = re.compile(r" (?:year|month|week|day|hour|minute|mile|kilomet|times|feet)|-|\.\d")
_GROUP = re.compile(
    r" (?:(?!people|dead|killed|injured)[a-z]+ )?([A-Z][a-z]+(?:ans?|ese|ish|ons?|is)\b|attacker"
    r"|gunm|militant|suspect|officer|firefighter|child|rescuer|soldier|troop|police)"
)
_PLACE = re.compile(r"\b(?:in|near|at|outside|across) (?:the )?(?:[a-z]+ern )?([A-Z][\w-]+)")
_PAST = re.compile(
    r"\b(?:last (?:year|month|winter|spring|summer|autumn|fall)|1\d{3}|20\d\d"
    r"|(?:year|month|decade)s? (?:ago|earlier))\b"
)


@dataclass(frozen=True, slots=True)
class Toll:
    what: str
    """What is counted: "dead", "injured", or the stem of some other noun."""
    figure: Figure
    group: str
    """Who is counted, if they are only some of the victims: "firefighters", "Canadians"."""
    places: frozenset[str]
    past: str
    """The words that date it to some earlier event, if any."""

    def is_of_same_event(self, other: "Toll") -> bool:
        """Whether the two count one thing, with no place or year to tell them apart."""
        elsewhere = self.places and other.places and self.places.isdisjoint(other.places)
        alike = (self.what, self.group, self.past) == (other.what, other.group, other.past)
        return alike and not elsewhere

    def rivals(self, other: "Toll") -> bool:
        agree = self.figure.follows_from(other.figure) or other.figure.follows_from(self.figure)
        return self.is_of_same_event(other) and not agree


@cache
def _outcomes() -> dict[str, str]:
    rows = (row.split(": ") for row in word_list("tolls"))
    return {word: what for what, words in rows for word in words.split()}


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What follows a toll ("12 people died"), and what comes before one ("the toll rose to")."""
    outcome = "|".join(_outcomes())
    bound = r"(?:(?:at least|more than|about|around|some|over|nearly|up to|as many as) )?"
    total = rf"(?:(toll)|number of (?:people )?({outcome}))\b[^.;]{{0,50}}?"
    verb = r"\b(?:to|at|is|was|reached|reaches|passed|of|now)"
    return (
        re.compile(rf" {_GAP}({outcome})\b"),
        re.compile(rf"\b(?:({outcome})|{total}{verb}) {bound}$", re.IGNORECASE),
    )


def is_casualty(toll: Toll) -> bool:
    return toll.what in _outcomes().values()


@lru_cache(maxsize=1024)
def tolls_in(text: str) -> tuple[Toll, ...]:
    """The first figure that a sentence or a bullet gives for each thing that it counts."""
    firsts: dict[str, Figure] = {}
    for figure in figures_in(text):
        if figure.kind in (Kind.COUNT, Kind.PERCENT) and (what := _counted(text, figure)):
            firsts.setdefault(what, figure)
    if not firsts:
        return ()
    places, past = frozenset(_PLACE.findall(text)), _PAST.search(text)
    return tuple(
        Toll(what, figure, _group_of(text, figure), places, past[0] if past else "")
        for what, figure in firsts.items()
    )


def _group_of(text: str, figure: Figure) -> str:
    some = _GROUP.match(text, figure.end)
    return words_of(some[1]).stems[0] if some else ""


def _counted(text: str, figure: Figure) -> str:
    start, end = figure.start, figure.end
    before = text[max(0, start - _REACH) : start]
    is_part = before.endswith(("including ", "from ", "another ")) or text.startswith(" of ", end)
    if (
        is_part
        or _NO_COUNT.match(text, end)
        or (before.endswith(", ") and text.startswith(",", end))
    ):
        return ""
    after_it, before_it = _patterns()
    if figure.kind is Kind.COUNT:
        match = before_it.search(before) or after_it.match(text, end, end + _REACH)
        if match:
            return _outcomes().get(match[match.lastindex or 0].lower(), "dead")
    noun = re.match(r" ([a-z]+)", text[end : end + _REACH])
    return words_of(noun[1]).stems[0] if noun and figure.value > 1 else ""
