import pytest

from nutgraf.bullets.presenting import present

BOARD = "The Harbor Works Board closed the port."
BUREAU = "The Census Bureau counted 900 homes."


@pytest.fixture
def presented(stages):
    def presented(story, text, above=()):
        candidates = stages(story)
        return present(text, above, candidates.context, candidates.settings)

    return presented


@pytest.mark.parametrize(
    ("story", "text", "expected"),
    [
        (BOARD, "HWB says the port is safe", "The Harbor Works Board says the port is safe"),
        (BOARD, "Pilots sued the HWB", "Pilots sued the Harbor Works Board"),
        (BOARD, "An HWB report blames fog", "A Harbor Works Board report blames fog"),
        (BOARD, "HWB officials blame fog", "Harbor Works Board officials blame fog"),
        (BUREAU, "The bureau hired 40 clerks", "The Census Bureau hired 40 clerks"),
        ("The EPA fined the port.", "The agency hired 40 clerks", "The EPA hired 40 clerks"),
        (
            "Vail spoke to the Tresk Times on Monday.",
            "Fog closed the port, the Times reported",
            "Fog closed the port, the Tresk Times reported",
        ),
        (
            "Pilots train at Tresk University.",
            "The university hired 40 clerks",
            "Tresk University hired 40 clerks",
        ),
    ],
)
def test_a_body_gets_its_full_name(presented, story, text, expected):
    assert presented(story, text) == expected


@pytest.mark.parametrize(
    ("story", "text"),
    [
        (f"{BOARD} The Hill Water Bureau objected.", "HWB says the port is safe"),
        (f"# HWB shuts port\n\n{BOARD}", "HWB says the port is safe"),
        (BOARD, '"The HWB is asleep," pilots say'),
        (BOARD, "The board is known as HWB"),
        ("The Federal Bureau of Investigation came.", "The FBI hired 40 clerks"),
        (f"{BUREAU} The Weather Bureau objected.", "The bureau hired 40 clerks"),
        (f"{BUREAU} A credit bureau objected.", "The bureau hired 40 clerks"),
        (f"The bureau closed. {BUREAU}", "The bureau hired 40 clerks"),
        ("A judge ruled. Pilots will go to the Supreme Court.", "The court fined 40 pilots"),
        (
            f"<!-- nutgraf: off -->\n\n{BUREAU}\n\n<!-- nutgraf: on -->",
            "The bureau hired 40 clerks",
        ),
    ],
)
def test_a_short_name_stays_where_it_is_known_quoted_or_in_doubt(presented, story, text):
    assert presented(story, text) == text


def test_only_the_first_bullet_spells_a_name_out(presented):
    assert presented(BOARD, "HWB blames fog", [BOARD]) == "HWB blames fog"


@pytest.mark.parametrize(
    ("byline", "short"),
    [
        ("Nora T. Quill Jr.", "Quill"),
        ("Nora Quill and Tom Vail", "Quill and Vail"),
        ("Xu Lanting", "Xu Lanting"),
    ],
)
def test_a_columnist_is_named_in_full_only_once(presented, byline, short):
    column = f"---\nauthor: {byline}\nsection: Opinion\n---\n\n{BOARD}"
    above = [f"{byline}: Ports matter"]
    assert presented(column, f"{byline}: Fog is no excuse", above) == f"{short}: Fog is no excuse"


def test_a_name_with_a_description_gets_no_second_one(presented):
    story = "Crowds mourned literary giant Ana Reyes. Famed author Ana Reyes died in May."
    text = "Crowds mourned literary giant Ana Reyes"
    assert presented(story, text) == text
