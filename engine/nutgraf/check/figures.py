"""Check a bullet's figures, dates and weekdays against the body's."""

from collections.abc import Iterator

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Code, Finding
from nutgraf.check.slots import Contest, Mention, contests
from nutgraf.draft.model import Role, Sentence
from nutgraf.language.figures import Bound, Figure, Kind, figures_in

_SURE = 1.0
"""The doubt at which a figure has changed."""
_CLOSE = 0.55
"""A bullet this like one sentence was copied from it, so its figures should be there."""
_DATES = frozenset((Kind.YEAR, Kind.MONTH, Kind.DAY, Kind.WEEKDAY, Kind.TIME))
# Headlines go stale as bullets do, and corrections and notes quote old figures.
_SUPPORTING_ROLES = frozenset((Role.SUBHEAD, Role.DATELINE, Role.TIMESTAMP))


def check_figures(comparison: Comparison) -> Iterator[Finding]:
    figures = figures_in(comparison.bullet.text)
    for contest in contests(
        comparison, figures, figures_in, agree=Figure.follows_from, rivalry=_rivalry
    ):
        if contest.rival and contest.doubt >= _SURE:
            yield _changed(comparison, contest.detail, contest.rival)
        elif contest.support:
            yield from _lost_bound(comparison, contest.detail, contest.support)
        elif not _is_beside_body(comparison, contest.detail):
            yield from _unsupported(comparison, contest)


def respelt(figure: Figure, *, place_of: Figure) -> str:
    """One of the body's figures, with a capital only if its place in the bullet calls for one."""
    first, rest = figure.text[0], figure.text[1:]
    if figure.kind in _DATES or rest[:1].isupper() or not rest[:1].isalpha():
        return figure.text
    return (first.upper() if place_of.start == 0 else first.lower()) + rest


def _rivalry(figure: Figure, sentence: Sentence, other: Figure) -> float | None:
    if not figure.is_like(other):
        return None
    return -0.3 if _is_idiom(figure) or _is_idiom(other) else 0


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


def _changed(comparison: Comparison, figure: Figure, rival: Mention[Figure]) -> Finding:
    return comparison.finding(
        Code.CHANGED_DATE if figure.kind in _DATES else Code.CHANGED_FIGURE,
        f"The bullet says “{figure.text}” but the story says “{rival.detail.text}”",
        words=(figure.start, figure.end),
        related=[rival.sentence],
        replacement=respelt(rival.detail, place_of=figure),
    )


def _unsupported(comparison: Comparison, contest: Contest[Figure]) -> Iterator[Finding]:
    figure = contest.detail
    if _is_idiom(figure):
        return
    # A writer works out small numbers and dates from what the story says in other ways.
    could_be_derived = figure.kind in _DATES or (
        figure.kind in (Kind.COUNT, Kind.ORDINAL) and figure.value <= 12
    )
    yield comparison.finding(
        Code.UNSUPPORTED_DATE if figure.kind in _DATES else Code.UNSUPPORTED_FIGURE,
        f"The story does not say “{figure.text}”",
        words=(figure.start, figure.end),
        fails=comparison.closeness >= _CLOSE or not could_be_derived,
    )


def _lost_bound(
    comparison: Comparison, figure: Figure, support: Mention[Figure]
) -> Iterator[Finding]:
    given = support.detail
    if (
        figure.bound is Bound.EXACT
        and given.bound in (Bound.LEAST, Bound.MOST)
        and support.fit > 1.5
    ):
        bounded = f"{given.bound_words} {given.text}"
        yield comparison.finding(
            Code.HEDGE,
            f"The story says “{bounded}” but the bullet gives “{figure.text}” as exact",
            words=(figure.start, figure.end),
            related=[support.sentence],
            fails=given.bound is Bound.MOST,
        )
