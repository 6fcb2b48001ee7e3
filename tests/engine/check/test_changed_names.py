import pytest

BODY = (
    "Mayor Dolores Okafor closed the Harbor Bridge in Port Alden on Tuesday.\n\n"
    "She ordered a review of the bridge's upkeep, and will brief officials in Kenya.\n\n"
    "The inspection was led by Tomas Brandvold of the National Roads Agency.\n\n"
    '"The cables looked fine from the outside," Brandvold said.\n\n'
    "Okafor thanked the crews, and Baker praised the ferry pilots. The town hired Baker in June."
)


@pytest.mark.parametrize(
    ("bullet", "old", "new"),
    [
        ("Mayor Dolores Whitlock closed the Harbor Bridge", "Whitlock", "Okafor"),
        ("Mayor Ines Whitlock closed the Harbor Bridge", "Ines Whitlock", "Dolores Okafor"),
        ("Mayor Delores Okafor closed the Harbor Bridge", "Delores", "Dolores"),
        ("Whitlock closed the Harbor Bridge in Port Alden", "Whitlock", "Okafor"),
        ("Mayor Dolores Okafor closed the Mill Bridge", "Mill", "Harbor"),
        ("The inspection was led by Tomas Okafor", "Okafor", "Brandvold"),
        ("The inspection was led by Tomasz Brandvold", "Tomasz", "Tomas"),
        ("Mayor Whitlock closed the Harbor Bridge", "Whitlock", "Okafor"),
        ("Okafor will brief officials in Uganda", "Uganda", "Kenya"),
        ('Okafor: "The cables looked fine from the outside"', "Okafor", "Brandvold"),
        ("Brandvold thanked the crews", "Brandvold", "Okafor"),
    ],
)
def test_a_changed_name(check, bullet, old, new):
    assert check(bullet, BODY).failures == [("changed-name", old, new)]


@pytest.mark.parametrize("mentions", [1, 2])
def test_a_surname_that_is_an_ordinary_word(check, mentions):
    body = BODY.replace("Baker", "Varga", mentions)
    assert check("Baker praised the ferry pilots", body).failures == [
        ("changed-name", "Baker", "Varga")
    ]


@pytest.mark.parametrize(
    ("bullet", "fixed"),
    [
        (
            "Mill Bridge will stay shut, Mayor Okafor says",
            "Harbor Bridge will stay shut, Mayor Okafor says",
        ),
        (
            "Mayor Voss says Harbor Bridge will stay shut",
            "Mayor Ana Okafor says Harbor Bridge will stay shut",
        ),
    ],
)
def test_a_name_that_opens_the_bullet(check, bullet, fixed):
    body = "On Monday, Mayor Ana Okafor said the Harbor Bridge will stay shut."
    assert check(bullet, body).fixed() == fixed


def test_a_name_after_an_elided_particle(check):
    bullet = "The inn was built by Luc d'Arvène"
    assert check(bullet, f"{bullet}, who had run the Hotel Marlow.").failures == []


def test_names_that_differ_in_their_last_letter(check):
    checked = check("Maria Ferreira won the seat", "Mario Ferreira won the seat on Sunday.")
    assert checked.failures == [("changed-name", "Maria", "Mario")]


@pytest.mark.parametrize(
    "bullet",
    [
        "Mayor Dolores Okafor ordered a review of the bridge's upkeep",
        "Mayor Dolores Okafor thanked the crews",
        "Okafor closed the Harbor Bridge",
        "Okafor will brief Kenyan officials",
        "The inspection was led by Tomás Brandvold of the NRA",
        'Tomas Brandvold: "The cables looked fine from the outside"',
        "NEW: Okafor thanked the crews",
        "Okafor Thanks The Crews",
    ],
)
def test_other_forms_of_a_name_pass(check, bullet):
    assert check(bullet, BODY).failures == []


def test_a_name_that_the_draft_lacks(check):
    checked = check(
        "Crews pulled two cars from the river in Eastwick", "Crews pulled two cars from the river."
    )
    assert checked.failures == [("unsupported-name", "Eastwick", None)]


def test_a_columnist_is_checked_against_the_byline_if_there_is_one(check):
    bullet, body = (
        "Tarrant: The city has put off repairs for too long",
        "The city has put off repairs for too long.",
    )
    assert check(bullet, body).failures == []
    assert check(bullet, body, top="---\nauthor: Imogen Tarrant\n---\n").failures == []
    assert check(bullet, body, top="---\nauthor: Ines Varga\n---\n").codes == ["unsupported-name"]


@pytest.mark.parametrize(
    ("bullet", "earlier", "source"),
    [
        (
            "The quake struck nine miles off Dunmore, according to the U.S. Coastal Survey",
            "Sensors run by the U.S. Coastal Survey recorded a quake on Monday.",
            "The quake struck nine miles off Dunmore at a depth of a mile, according to the USCS.",
        ),
        (
            "Ana Lind and Sen. Tom Vail have each set out terms for a deal on the ferry budget",
            "Sen. Tom Vail won a fourth term on Tuesday.",
            "Ana Lind and Majority Leader Tom Vail have each set out terms for a deal on the ferry "
            "budget.",
        ),
        (
            "Director Ana Stone is revisiting the flood on its 50th anniversary",
            "Director Ana Stone has a new film.",
            "Stone, like the rest of Dunmore, is revisiting the flood on its 50th anniversary.",
        ),
    ],
)
def test_the_bodys_own_fuller_name_is_no_change(check, bullet, earlier, source):
    assert check(bullet, f"{earlier}\n\n{source}").failures == []
