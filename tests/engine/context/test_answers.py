import pytest

FILLER = "A hearing is set for May. It will be short. Crowds may come. Seats are few."
BRIBES = "Prosecutors accused Tom Vail of taking bribes from a paving firm."


def is_answered(context, find, charge, reply):
    return find(context, reply) in context.answers_to(charge, find(context, charge))


@pytest.mark.parametrize(
    ("charge", "reply"),
    [
        ("Harbor Mills must pay $4m for the spill, a judge ruled.", "Harbor Mills will appeal."),
        ("Tom Vail was convicted of theft.", "Vail said he plans to appeal."),
        ("Tom Vail quit after complaints of harassment.", "Vail denies the allegations."),
        ("Police opened an inquiry into Tom Vail.", "Vail called the inquiry a witch hunt."),
        ("Ana Reyes was charged with murder.", "Reyes says she was defending herself."),
        ("Tom Stone is accused of fraud in Tresk.", "Stone denies the allegations."),
        ("Ana Reyes accused the port of fraud.", "Ida Marsh said Reyes's claims were baseless."),
        ("Tom Vail was convicted of theft.", "Vail maintains his innocence."),
        ("The head of Tresk Ferries faces bribery charges.", "Tom Vail denies any wrongdoing."),
        (BRIBES, "Vail vowed to prove his innocence."),
        (BRIBES, "Vail faces a trial on two counts, which he denies."),
        ("Inspectors accused Russia of dumping fuel.", "Moscow rejected the allegations."),
        ("President Ana Reyes is accused of fraud.", "The White House denied the allegations."),
        (
            "Ana Reyes's campaign took donations from six developers.",
            "Reyes's campaign said it is returning the donations from developers.",
        ),
    ],
)
def test_a_charge_finds_its_answer_far_down(read, find, charge, reply):
    assert is_answered(read(charge, FILLER, reply), find, charge, reply)


@pytest.mark.parametrize(
    ("charge", "reply"),
    [
        ("Tom Vail pleaded guilty to fraud.", "Vail had pleaded not guilty."),
        ("Tom Vail opened a clinic.", "Vail said he will appeal."),
        ("Mr. Vail is accused of fraud.", "Mr. Dray denied the allegations."),
        (BRIBES, "Ana Reyes, a former aide to Vail, denied the allegations against her."),
        (BRIBES, "Vail did not contest the charges."),
        (BRIBES, "Vail initially denied the charges."),
        (BRIBES, "Reyes faulted Vail for dismissing the allegations."),
        ("Ana Reyes said Tom Vail lied to the council.", "Reyes denies all wrongdoing."),
        ("Ana Reyes hit back by accusing the port of fraud.", "Reyes denies the allegations."),
    ],
)
def test_a_reply_to_something_else_is_no_answer(read, find, charge, reply):
    assert not is_answered(read(charge, FILLER, reply), find, charge, reply)


@pytest.mark.parametrize(
    ("before", "reply"),
    [
        ("Vail has run the port for years.", "The 61-year-old denies the charges."),
        ("Vail was arrested at home.", "Defense attorney Ida Marsh called the charges baseless."),
        ("Vail spoke outside the court.", '"These are unfounded claims. I am tired," Vail said.'),
    ],
)
def test_an_answer_need_not_name_its_party(read, find, before, reply):
    context = read(BRIBES, FILLER, before, reply)
    assert is_answered(context, find, BRIBES, reply.split(".")[0])


def test_a_charge_that_names_nobody_is_against_the_subject_of_the_lead(read, find):
    charge = "The allegations were first made in 2029."
    replies = "Paul Dray denies all wrongdoing.", "Vail denies the allegations."
    context = read("Mayor Tom Vail resigned on Monday.", charge, FILLER, *replies)
    assert context.answers_to(charge, find(context, charge)) == [find(context, replies[1])]
