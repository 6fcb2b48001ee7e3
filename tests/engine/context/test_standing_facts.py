"""A story may go on to knock a sentence down, or to answer, overtake or retract it."""

import pytest

from nutgraf.context.accusations import is_answer
from nutgraf.context.kinds import Kind

CLAIM = "A second gunman was on the roof of the library."


@pytest.mark.parametrize(
    "following",
    [
        "That turned out to be false.",
        "But that isn't true.",
        "It wasn't.",
        "Not so.",
        "The report proved unfounded.",
        "Those rumors were later debunked.",
        "Police later said that was not the case.",
        "The sheriff later retracted that statement.",
        "There is no evidence for that.",
        "It was a hoax.",
    ],
)
def test_the_next_sentence_knocks_a_claim_down(read, following):
    assert 0 in read(CLAIM, following).unfit


@pytest.mark.parametrize(
    "following",
    [
        "That turned out to be true.",
        "It was not the first such report.",
        "He was on the wrong side of the street.",
        "The alarm was raised at noon.",
    ],
)
def test_other_sentences_leave_it_standing(read, following):
    assert not read(CLAIM, following).unfit


def test_a_tale_that_was_invented_falls_as_a_whole(read):
    tale = "Two men took the van. They drove to Tresk. The van was found burnt."
    context = read("A courier has been fired.", tale, "Police say the robbery was staged.")
    assert context.unfit == {1, 2, 3}


def test_none_of_it_takes_the_whole_paragraph(read):
    context = read("The pool is open.", "The dam had burst. Ten were dead.", "None of it was true.")
    assert context.unfit == {1, 2, 3}


CHARGE = "Prosecutors accused Tom Vail of taking bribes from a paving firm."


@pytest.mark.parametrize(
    ("reply", "answers"),
    [
        ("Vail has denied the allegations.", True),
        ("Vail pleaded not guilty on Monday.", True),
        ("A lawyer for Vail called the case baseless and said he took no bribes.", True),
        ("Vail said he did nothing wrong.", True),
        ("Vail said he has never acted improperly.", True),
        ("Vail refused to confirm or deny the allegations.", False),
        ("A judge denied Vail bail.", False),
        ("Vail was denied a lawyer for two days.", False),
        ("Paul Dray has denied the allegations against him.", False),
        ("Vail denied that he plans to move to Spain.", False),
    ],
)
def test_an_answer_is_that_partys_and_to_that_charge(read, reply, answers):
    context = read(CHARGE, "The trial starts in May.", reply)
    first, _, last = context.draft.sentences
    assert context.answers_to(CHARGE, first) == ([last] if answers else [])


def test_a_denial_of_another_case_is_no_answer(read):
    filler = "The trial starts in May. It will be short. Crowds may come. Seats are few."
    context = read(CHARGE, filler, "Vail has denied the allegations by a former tenant.")
    assert context.answers_to(CHARGE, context.draft.sentences[0]) == []


def test_a_lead_that_names_nobody_is_answered_by_the_only_denial(read):
    lead = "A paving contractor was charged with bribery on Monday."
    context = read(lead, "Tom Vail, 52, was freed on bail.", "Vail has pleaded not guilty.")
    assert context.answers_to(lead, context.draft.sentences[0]) == [context.draft.sentences[2]]


def test_the_accusers_own_denial_is_no_answer(read):
    charge = "Tom Vail accused Ana Reyes of taking bribes."
    context = read(charge, "Vail has denied the allegations against him.", "Reyes denies it.")
    assert context.answers_to(charge, context.draft.sentences[0]) == [context.draft.sentences[2]]


def test_a_bullet_that_holds_the_answer_needs_no_other(read):
    context = read(CHARGE, "Vail has denied the allegations.")
    bullet = "Tom Vail denies taking bribes"
    assert is_answer(bullet)
    assert context.answers_to(bullet, context.draft.sentences[0]) == []


OLD = "At least 12 people died when the ferry capsized."
NEW = "The death toll has risen to 15, the coast guard said."


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["## 2:30 p.m.", NEW, "## 11:05 a.m.", OLD],
        ["## 11:05 a.m.", OLD, "## 2:30 p.m.", NEW],
        ["## 23:40", OLD, "## 00:15", NEW],
        ["## 5 minutes ago", NEW, "## 2 hours ago", OLD],
        ["## May 3, 9:00 a.m.", OLD, "## May 4, 8:00 a.m.", NEW],
        [NEW, f"Original story: {OLD}"],
        [OLD, "## 2:30 p.m.", NEW, "## 1:00 p.m.", "Divers are at the wreck."],
    ],
)
def test_the_newest_entry_overtakes_in_either_order(read, find, paragraphs):
    context = read("# Ferry capsizes", *paragraphs)
    old, new = find(context, "12 people"), find(context, "toll")
    assert context.kind is Kind.LIVE
    assert context.overtaken_by(old, "12 dead as ferry capsizes") == new
    assert context.overtaken_by(new, NEW) is None
    assert context.overtaken_by(old, "A ferry capsized") is None


@pytest.mark.parametrize(
    ("old", "new", "overtaken"),
    [
        ("The fire has burned 300 acres.", "The fire has now burned 900 acres.", True),
        ("The coast road is closed.", "The coast road has reopened.", True),
        ("The coast road is closed.", "The coast road has not reopened.", False),
        ("Four people died in Marlow.", "Two people died in Tresk.", False),
        ("Nine people died.", "Two firefighters died.", False),
        ("Nine people died.", "Forty people were injured.", False),
        ("Nine people died.", "A flood in 1998 killed 40 people.", False),
    ],
)
def test_only_the_same_fact_is_overtaken(read, old, new, overtaken):
    context = read("# Live", "## 9:00 a.m.", old, "## 10:00 a.m.", new)
    assert (0 in context.unfit) is overtaken


@pytest.mark.parametrize(
    ("note", "wrong", "right"),
    [
        (
            "An earlier version of this story said 40 workers were laid off. The figure is 14.",
            "The mill laid off 40 workers",
            "The mill laid off 14 workers",
        ),
        (
            "The mill will close in June, not May.",
            "The mill will close in May",
            "The mill will close in June",
        ),
        (
            "This article incorrectly stated that Tom Vail was arrested. He was questioned.",
            "Tom Vail was arrested at the mill",
            "Tom Vail was questioned at the mill",
        ),
        (
            "An earlier version misidentified Tom Vail as the mill's owner. He is its manager.",
            "Mill owner Tom Vail was questioned",
            "Tom Vail was questioned at the mill",
        ),
    ],
)
def test_a_correction_retracts_only_what_was_wrong(read, note, wrong, right):
    body = "The mill laid off 14 workers and will close in June. Tom Vail was questioned there."
    context = read(body, f"Correction: {note}")
    assert context.retraction_of(wrong) == context.draft.paragraphs[-1]
    assert context.retraction_of(right) is None
    assert context.retraction_of("The town has 40 shops") is None
    assert not context.unfit
