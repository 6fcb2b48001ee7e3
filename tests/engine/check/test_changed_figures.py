import pytest

FIRE = (
    "At least 15 people died on Tuesday when a fire swept through a hostel in Marlow Bend.\n\n"
    "The city sent 12 engines, and crews were still at the scene on Monday.\n\n"
    "The hostel opened on March 4, 1998, and had 4,352 guests last year.\n\n"
    "Rebuilding will cost $2.4 million, of which insurers will pay 61 percent."
)


@pytest.mark.parametrize(
    ("bullet", "code", "old", "new"),
    [
        ("At least 12 people died in a hostel fire", "changed-figure", "12", "15"),
        ("Fire sweeps through hostel; at least 12 people die", "changed-figure", "12", "15"),
        ("Rebuilding will cost $2.4 billion", "changed-figure", "$2.4 billion", "$2.4 million"),
        ("Insurers will pay 16% of the cost", "changed-figure", "16%", "61 percent"),
        ("At least 15 people died on Monday in a hostel fire", "changed-date", "Monday", "Tuesday"),
        ("The hostel opened on March 4, 1989", "changed-date", "1989", "1998"),
        ("The hostel opened on March 12, 1998", "changed-date", "12", "4"),
        ("The hostel opened in June 1998", "changed-date", "June", "March"),
    ],
)
def test_a_changed_value_is_found_though_the_old_one_is_elsewhere(check, bullet, code, old, new):
    assert check(bullet, FIRE).failures == [(code, old, new)]


def test_the_finding_links_to_the_source(check):
    checked = check("At least 12 people died in a hostel fire", FIRE)
    finding = next(each for each in checked.analysis.findings if each.fails)
    assert checked.words(finding.related[0]).startswith("At least 15 people")
    assert finding.message == "The bullet says “12” but the story says “15”"


@pytest.mark.parametrize(
    "bullet",
    [
        "At least fifteen people died in a hostel fire",
        "The city sent a dozen engines",
        "Rebuilding will cost $2.4m; insurers will pay 61%",
        "The hostel had more than 4,000 guests last year",
        "The hostel opened on 4 March 1998",
        "Crews were among the first at the scene",
    ],
)
def test_equal_values_and_fair_rounding_pass(check, bullet):
    assert check(bullet, FIRE).failures == []


def test_a_toll_in_other_words(check):
    body = "The death toll from the hostel fire rose to 15 on Tuesday.\n\nIt has 12 floors."
    assert check("12 dead in hostel fire", body).failures == [("changed-figure", "12", "15")]


@pytest.mark.parametrize(
    "earlier",
    ["Police initially said 12 people died in the fire.", "That is up from 12 people on Monday."],
)
def test_a_figure_that_the_story_gives_as_an_earlier_one(check, earlier):
    body = f"In all, 15 people died in the hostel fire.\n\n{earlier}"
    assert check("12 people died in the fire", body).failures == [("changed-figure", "12", "15")]
    assert check(earlier, body).failures == []


def test_no_fix_comes_from_a_withheld_passage(check):
    body = "<!-- nutgraf: off -->\n\nThe fine will be $9 million.\n\n<!-- nutgraf: on -->"
    failures = check("The fine will be $4 million", body).failures
    assert failures == [("unsupported-figure", "$4 million", None)]


def test_two_figures_that_have_changed_places(check):
    checked = check("12 people died and 30 were hurt", "In all, 30 people died and 12 were hurt.")
    assert checked.fixed() == "30 people died and 12 were hurt"


@pytest.mark.parametrize(
    ("old", "new", "fixed"),
    [
        ("More than 4,000", "3,200", "3,200"),
        ("More than 4,000", "more than 6,000", "More than 6,000"),
        ("At least 40", "45", "At least 45"),
        ("40", "at least 45", "At least 45"),
        ("Forty", "fifty", "Fifty"),
        ("More than 400", "fewer than 400", "Fewer than 400"),
        ("400", "up to 400", "Up to 400"),
    ],
)
def test_a_fix_leaves_a_true_bullet(check, old, new, fixed):
    checked = check(
        f"{old} homes lost power in the storm", f"In all, {new} homes lost power in the storm."
    )
    assert checked.failures
    assert checked.fixed() == f"{fixed} homes lost power in the storm"


def test_half_a_range_is_no_fix(check):
    checked = check("The storm will cost 9 million", "The storm will cost 2 to 3 million.")
    assert [fix for _, _, fix in checked.failures] in ([None], ["3 million"])


def test_a_lost_floor_is_advice(check):
    checked = check("15 people died on Tuesday when a fire swept through a hostel", FIRE)
    assert checked.failures == []
    assert [each.replacement for each in checked.advice("hedge")] == ["At least 15"]


def test_a_figure_that_the_body_lacks(check):
    checked = check("Crews rescued 40 guests from the roof", "Crews rescued guests from the roof.")
    assert checked.failures == [("unsupported-figure", "40", None)]


def test_a_weekday_that_the_body_lacks(check):
    checked = check("The mayor resigned on Friday", "The mayor resigned without warning.")
    assert checked.failures == [("unsupported-date", "Friday", None)]


def test_neither_a_headline_nor_a_correction_supports_a_figure(check):
    body = (
        "Fire crews rescued guests from the hostel roof.\n\n"
        "Correction: An earlier version of this story said crews rescued 40 guests."
    )
    checked = check("Crews rescued 40 guests from the roof", body, top="# 40 rescued\n\n")
    assert "unsupported-figure" in checked.codes


def test_markup_inside_a_bullet_does_not_shift_the_span(check):
    checked = check("*At least* **12** people died in a hostel fire", FIRE)
    assert checked.failures == [("changed-figure", "12", "15")]
