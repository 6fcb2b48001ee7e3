import pytest


@pytest.mark.parametrize(
    ("bullet", "source", "code", "words"),
    [
        (
            "The mayor accepted the money",
            "The mayor did not accept the money.",
            "negation",
            "accepted",
        ),
        ("The mayor did not accept the money", "The mayor accepted the money.", "negation", "not"),
        ("The plant won't close this year", "The plant will close this year.", "negation", "won't"),
        ("The water is safe to drink", "The water isn’t safe to drink.", "negation", "safe"),
        ("The water is safe to drink", "The water is no longer safe to drink.", "negation", "safe"),
        ("No injuries were reported", "Injuries were reported at the mill.", "negation", "No"),
        (
            "The bill has passed the senate",
            "The bill has failed to pass the senate.",
            "negation",
            "passed",
        ),
        (
            "The clerk moved the funds abroad",
            "The clerk allegedly moved the funds abroad.",
            "hedge",
            "moved",
        ),
        (
            "The river will top the flood wall",
            "The river could top the flood wall.",
            "hedge",
            "top",
        ),
        ("The river may top the flood wall", "The river will top the flood wall.", "hedge", "may"),
        (
            "The river will top the flood wall",
            "The river is expected to top the flood wall.",
            "hedge",
            "top",
        ),
    ],
)
def test_a_qualifier_lost_or_gained(check, bullet, source, code, words):
    assert check(bullet, source).failures == [(code, words, None)]


@pytest.mark.parametrize(
    ("bullet", "source"),
    [
        ("The mayor resigned", "The mayor, who did not give a reason, resigned on Monday."),
        ("The union refuses to sign the deal", "The union will not sign the deal."),
        ("May was speaking after the talks", "She was speaking after the talks with Oriel May."),
        ("Crews appeared to be winning", "Crews appeared on Monday to be winning."),
        ("The cause is unknown", "The cause is not known."),
        ("The plant won't close", "The plant will not close."),
        ("The storm flooded homes and shops", "The storm not only flooded homes but shops too."),
        ("Voss is ranked first", "Voss is ranked No. 1, first for a decade."),
        ("The clerk is accused of moving the funds", "The clerk allegedly moved the funds."),
        ("The school opens its doors", "The school opens in May its doors to adults."),
    ],
)
def test_the_same_meaning_passes(check, bullet, source):
    assert check(bullet, source).failures == []


@pytest.mark.parametrize(
    "source",
    [
        "A bus driver set fire to the depot, prosecutors said on Tuesday.",
        "Prosecutors said a bus driver set fire to the depot.",
        "A bus driver set fire to the depot, according to a neighbour.",
    ],
)
def test_an_accusation_must_keep_its_attribution(check, source):
    assert check("A bus driver set fire to the depot", source).codes == ["attribution"]
    assert check("A bus driver is accused of setting fire to the depot", source).codes == []


@pytest.mark.parametrize(
    ("bullet", "credit", "codes"),
    [
        ("The driver was drunk at the time", "police said", ["attribution"]),
        ("Troops shot 30 civilians in the village", "the opposition said", ["attribution"]),
        ("The vote was held in secret", "the losers claimed", ["attribution"]),
        ("Twelve people died in the fire", "police said", []),
        ("Three people were shot outside a bakery", "police said", []),
        ("The fire caused little damage", "police said", []),
    ],
)
def test_a_lost_attribution_fails_only_where_blame_is_laid(check, bullet, credit, codes):
    assert check(bullet, f"{bullet}, {credit}.").codes == codes


def test_an_attribution_may_move(check):
    source = "Police said a bus driver set fire to the depot."
    assert check("A bus driver set fire to the depot, police say", source).analysis.findings == ()


def test_a_plain_fact_from_an_official_needs_no_attribution(check):
    source = "The storm destroyed 40 homes on the coast, officials said."
    assert check("The storm destroyed 40 homes on the coast", source).analysis.findings == ()


def test_an_attribution_that_the_story_lacks(check):
    checked = check(
        "A faulty heater started the blaze, police say", "A faulty heater started the blaze."
    )
    assert checked.failures == [("attribution", "police say", None)]


def test_another_speaker_is_advice(check):
    source = "A faulty heater started the blaze, neighbours said."
    assert check("A faulty heater started the blaze, police say", source).advice("attribution")


SPEECH = (
    "“Nobody wanted this,” Okafor said, “but the bridge must close. We will rebuild it very soon.”"
)


@pytest.mark.parametrize(
    "quotation",
    [
        '"Nobody wanted this"',
        '"Nobody wanted this, but the bridge must close"',
        '"The bridge must close. We will rebuild it"',
        '"We will rebuild [the bridge] ... soon"',
        "'the bridge must close'",
    ],
)
def test_a_true_quotation_passes(check, quotation):
    checked = check(f"Okafor: {quotation}", SPEECH)
    assert checked.failures == checked.advice("quotation") == []


@pytest.mark.parametrize(
    "quotation",
    [
        '"The bridge must go"',
        "“We will replace it”",
        "'we would rebuild it'",
        '"We will rebuild them"',
    ],
)
def test_a_quotation_that_is_not_in_the_body(check, quotation):
    assert check(f"Okafor: {quotation}", SPEECH).failures == [("quotation", quotation, None)]


def test_a_quotation_is_compared_word_for_word(check):
    assert check('Okafor: "The bridge must closing"', SPEECH).codes == ["quotation"]


def test_an_unmarked_cut_in_a_quotation_is_advice(check):
    checked = check('Okafor: "We will rebuild it soon"', SPEECH)
    assert checked.failures == []
    assert checked.advice("quotation")


@pytest.mark.parametrize(
    ("bullet", "source"),
    [
        (
            "Tom Vail stole $40,000 from the library and lied about it, authorities allege",
            "Tom Vail, 48, stole $40,000 from the library and lied about it, authorities allege.",
        ),
        (
            "Rebels offered no evidence the gunmen killed the mayor of Dunmore",
            "Police cannot confirm the claim, and rebels offered no evidence the gunmen killed the "
            "mayor of Dunmore.",
        ),
        (
            "Lind beat Tom Vail 6-4 7-5 in the final",
            "Lind beat Tom Vail 6-4 7-5 in the final on Sunday, shaking off a cold, to claim his "
            "fourth title.",
        ),
        (
            "Lind beat Tom Vail in the final for the first time since 2008",
            "Lind beat Tom Vail in the final for the first time since 2008, when he claimed it.",
        ),
        (
            "Lind withdrew minutes before the final against Tom Vail",
            "Lind withdrew minutes before the final against Tom Vail, amid claims of a fix.",
        ),
    ],
)
def test_no_attribution_is_missed_where_none_was_lost(check, bullet, source):
    assert check(bullet, source).failures == []
