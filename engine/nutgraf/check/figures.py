"""Check a bullet's figures, dates and weekdays against the body's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from nutgraf.check.comparison import MOST_DETAILS, Comparison
from nutgraf.check.findings import Finding
from nutgraf.check.slots import Contest, Mention, contests
from nutgraf.context.reading import Context
from nutgraf.context.tolls import is_casualty, tolls_in
from nutgraf.draft.model import Role, Sentence
from nutgraf.finding_codes import Code
from nutgraf.language.figures import Bound, Figure, Kind, figures_in

_SUSPECT = 0.95
"""The doubt at which a figure has changed, if the story has the bullet's nowhere."""
_SURE = 1.2
"""The same if the story still has it."""
_CLOSE = 0.6
"""A bullet this like one sentence was drawn from it, so its figures should be there."""
_SAME_PLACE = 1.5
"""The fit at which a mention is the very one that the bullet took its figure from."""
_DATES = frozenset((Kind.YEAR, Kind.MONTH, Kind.DAY, Kind.WEEKDAY, Kind.TIME))
# Headlines go stale as bullets do, and corrections and notes quote old figures.
_SUPPORTING_ROLES = frozenset((Role.SUBHEAD, Role.DATELINE, Role.TIMESTAMP))
_SUPERSEDED = re.compile(
    r"(?i)\b(?:(?:initial|original|previous|earlier)(?:ly)? (?:said|report|put|estimat|toll|count)"
    r"|(?:up|down|revised) from (?:[a-z]+ ){0,4}$)"
)
_LOOK_BACK = 60
_FLOORS, _CEILINGS = {Bound.LEAST, Bound.OVER}, {Bound.MOST, Bound.UNDER}


def check_figures(comparison: Comparison) -> Iterator[Finding]:
    figures = figures_in(comparison.bullet.text)[:MOST_DETAILS]
    rivalry = partial(_rivalry, comparison.context)
    for contest in contests(
        comparison, figures, figures_in, agree=Figure.follows_from, rivalry=rivalry
    ):
        figure, rival = contest.detail, contest.rival
        is_sure = contest.doubt >= _SURE or _is_revised(comparison, contest)
        if rival and (is_sure or contest.doubt >= _SUSPECT):
            finding = differing(comparison, figure, rival.detail, rival.sentence)
            is_gone = contest.support is None and _must_be_given(comparison, figure)
            yield replace(finding, fails=is_sure or is_gone)
        elif contest.support:
            yield from _check_bound(comparison, figure, contest.support)
        elif not _is_idiom(figure) and not _is_beside_body(comparison, figure):
            yield _unsupported(comparison, figure)


def differing(comparison: Comparison, old: Figure, new: Figure, sentence: Sentence) -> Finding:
    """The bullet's figure against another in `sentence`, with the fix that takes the new one."""
    start, words = old.start, new.text
    # "At least" and "about" stay true of an exact figure, but "more than" would not.
    keeps_bound = old.bound is new.bound or (
        new.bound is Bound.EXACT and old.bound in (Bound.LEAST, Bound.ABOUT)
    )
    if not keeps_bound:
        start, words = old.start - len(old.bound_words), new.bound_words + new.text
    if new.kind not in _DATES and words[:2].isalpha() and not words[:2].isupper():
        words = (words[0].lower() if start else words[0].upper()) + words[1:]
    # The "2" of "2 to 3 million" would be another figure out of its place.
    stands_alone = new.kind in _DATES or new.value in {f.value for f in figures_in(new.text)}
    said = comparison.bullet.text[start : old.end]
    return comparison.finding(
        Code.CHANGED_DATE if old.kind in _DATES else Code.CHANGED_FIGURE,
        f"The bullet says “{said}” but the story says “{words}”",
        words=(start, old.end),
        related=[sentence],
        replacement=words if stands_alone else None,
    )


def _is_revised(comparison: Comparison, contest: Contest[Figure]) -> bool:
    """Whether the story gives the bullet's figure only as an earlier one, or for something else."""
    text, support, rival = comparison.bullet.text, contest.support, contest.rival
    if rival is None:
        return False
    if support and rival.fit >= _SUSPECT and not _SUPERSEDED.search(text):
        start = support.detail.start
        if _SUPERSEDED.search(support.sentence.text[max(0, start - _LOOK_BACK) : start]):
            return True
    casualties = _casualties(contest.detail, text)
    return (
        casualties is not None
        and casualties == _casualties(rival.detail, rival.sentence.text)
        and (support is None or support.fit < rival.fit / 2)
    )


def _casualties(figure: Figure, text: str) -> str | None:
    """What a figure counts, if that is the dead, the injured or the like."""
    return next((t.what for t in tolls_in(text) if t.figure == figure and is_casualty(t)), None)


def _rivalry(context: Context, figure: Figure, sentence: Sentence, other: Figure) -> float | None:
    if not figure.is_like(other) or context.overtaken_by(sentence, sentence.text):
        return None
    if _is_idiom(figure) or _is_idiom(other) or figure.unit != other.unit:
        return -0.3
    # A sentence has one weekday as a rule, wherever in it a writer chooses to put it.
    return 0.45 if figure.kind is Kind.WEEKDAY else 0


def _is_idiom(figure: Figure) -> bool:
    """Whether it may count nothing, as in "one of them" and "at first"."""
    return figure.text.lower() in ("one", "first", "second")


def _is_beside_body(comparison: Comparison, figure: Figure) -> bool:
    return any(
        figure.follows_from(other)
        for paragraph in comparison.draft.paragraphs
        if paragraph.role in _SUPPORTING_ROLES
        for other in figures_in(paragraph.text)
    )


def _must_be_given(comparison: Comparison, figure: Figure) -> bool:
    # A writer works out small numbers and dates from what the story says in other ways.
    is_small = figure.kind in (Kind.COUNT, Kind.ORDINAL) and figure.value < 10
    return comparison.closeness >= _CLOSE or not (figure.kind in _DATES or is_small)


def _unsupported(comparison: Comparison, figure: Figure) -> Finding:
    return comparison.finding(
        Code.UNSUPPORTED_DATE if figure.kind in _DATES else Code.UNSUPPORTED_FIGURE,
        f"The story does not say “{figure.text}”",
        words=(figure.start, figure.end),
        fails=_must_be_given(comparison, figure),
    )


def _check_bound(
    comparison: Comparison, figure: Figure, support: Mention[Figure]
) -> Iterator[Finding]:
    given = support.detail
    if support.fit < _SAME_PLACE or figure.value != given.value:
        return
    bounds = {figure.bound, given.bound}
    if bounds & _FLOORS and bounds & _CEILINGS:
        yield differing(comparison, figure, given, support.sentence)
    elif figure.bound is Bound.EXACT and given.bound in (Bound.LEAST, Bound.MOST):
        bounded = f"{given.bound_words}{given.text}"
        yield replace(
            differing(comparison, figure, given, support.sentence),
            code=Code.HEDGE,
            message=f"The story says “{bounded}” but the bullet gives the figure as exact",
            fails=given.bound is Bound.MOST,
        )
