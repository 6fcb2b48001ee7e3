import pytest
from hypothesis import given
from hypothesis import strategies as st

from nutgraf.language.figures import Bound, Kind, figures_in


def only(text):
    (figure,) = figures_in(text)
    return figure


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("twelve", Kind.COUNT, 12),
        ("Twenty-five", Kind.COUNT, 25),
        ("a dozen", Kind.COUNT, 12),
        ("two dozen", Kind.COUNT, 24),
        ("4,352", Kind.COUNT, 4352),
        ("half a million", Kind.COUNT, 500_000),
        ("a quarter of a million", Kind.COUNT, 250_000),
        ("two and a half", Kind.COUNT, 2.5),
        ("4½", Kind.COUNT, 4.5),
        ("one hundred and twenty-five", Kind.COUNT, 125),
        ("two thousand three hundred", Kind.COUNT, 2300),
        ("$2.4m", Kind.MONEY, 2_400_000),
        ("US$2.4 million", Kind.MONEY, 2_400_000),
        ("£3bn", Kind.MONEY, 3e9),
        ("40 million euros", Kind.MONEY, 4e7),
        ("61%", Kind.PERCENT, 61),
        ("sixty-one per cent", Kind.PERCENT, 61),
        ("0.4 percentage points", Kind.POINTS, 0.4),
        ("21st", Kind.ORDINAL, 21),
        ("twenty-first", Kind.ORDINAL, 21),
        ("1964", Kind.YEAR, 1964),
        ("Tuesday", Kind.WEEKDAY, 2),
        ("October", Kind.MONTH, 10),
        ("10:30 p.m.", Kind.TIME, 630),
    ],
)
def test_a_figure_is_read_whole(text, kind, value):
    figure = only(text)
    assert (figure.text, figure.kind, figure.value) == (text, kind, value)


@pytest.mark.parametrize("text", ["on May 5, 2020", "on 5 May 2020", "on the 5th of May, 2020"])
def test_each_part_of_a_date_is_a_figure(text):
    parts = {figure.kind: figure.value for figure in figures_in(text)}
    assert parts == {Kind.MONTH: 5, Kind.DAY: 5, Kind.YEAR: 2020}


@pytest.mark.parametrize(
    "text",
    ["Oriel May resigned", "May we come in", "a letter from April Voss", "flight MH370", "someone"],
)
def test_what_only_looks_like_a_figure(text):
    assert figures_in(text) == ()


def test_a_range_shares_its_scale_and_unit():
    assert [figure.value for figure in figures_in("2 to 3 million")] == [2e6, 3e6]
    assert {figure.kind for figure in figures_in("60 to 70 percent")} == {Kind.PERCENT}
    assert [figure.value for figure in figures_in("from 500 to 3 million")] == [500, 3e6]


def test_metres_are_not_millions():
    assert only("the 200m final").value == 200
    assert only("2.4m people").value == 2_400_000


def test_a_bound_is_read_but_left_out_of_the_span():
    figure = only("At least 12 died")
    assert (figure.text, figure.bound, figure.bound_words) == ("12", Bound.LEAST, "at least ")


@pytest.mark.parametrize(
    ("bullet", "body"),
    [
        ("twelve", "12"),
        ("$2.4m", "$2.4 million"),
        ("$2.4 million", "$2,400,000"),
        ("$2.4 million", "$2,430,000"),
        ("61%", "61 percent"),
        ("61%", "61.2 percent"),
        ("more than 4,000", "4,352"),
        ("more than 4,000", "at least 4,352"),
        ("nearly 4,000", "3,950"),
        ("about 50", "52"),
        ("7 a.m.", "7:00 AM"),
        ("7 p.m.", "19:00"),
        ("third", "3rd"),
    ],
)
def test_other_spellings_and_fair_rounding(bullet, body):
    assert only(bullet).follows_from(only(body))


@pytest.mark.parametrize(
    ("bullet", "body"),
    [
        ("12", "15"),
        ("at least 20", "at least 21"),
        ("at least 20", "23"),
        ("4,000", "4,352"),
        ("more than 4,000", "3,950"),
        ("more than 4,000", "5,100"),
        ("more than 4,000", "more than 4,500"),
        ("nearly 4,000", "4,050"),
        ("$2 million", "$2.4 million"),
        ("$2.4 million", "$2.4 billion"),
        ("$5", "£5"),
        ("$5", "5%"),
        ("4 percent", "4 percentage points"),
        ("7 a.m.", "7 p.m."),
        ("about 2020", "2021"),
    ],
)
def test_other_values(bullet, body):
    assert not only(bullet).follows_from(only(body))


PIECES = [
    "1",
    "20",
    ",",
    ".",
    ":",
    "$",
    "%",
    "-",
    "half",
    "a",
    "dozen",
    "million",
    "May",
    "p.m.",
    "th",
    "and",
    "ſix",
    "İ",
    "٣",
    "½",
    "K",
    "m",
    "first",
]


@given(st.lists(st.sampled_from([*PIECES, " ", " ", " "])).map("".join))
def test_any_text_gives_figures_that_agree_with_themselves(text):
    for figure in figures_in(text):
        assert text[figure.start : figure.end] == figure.text
        assert figure.follows_from(figure)


def test_letters_that_only_fold_to_a_number_word_are_no_number():
    assert figures_in("ſix, fırst and mıllion") == ()
