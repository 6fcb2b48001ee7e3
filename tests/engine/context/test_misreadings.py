"""Sentences that are true in their story, and would say something else in a block."""

import pytest

from nutgraf.context.introductions import introduction_of

LEAD = "A ferry ran aground off Marlow Bend on Tuesday."


@pytest.mark.parametrize(
    ("opener", "unfit"),
    [
        ("Eight years ago, a tug sank there.", {2, 3}),
        ("In 2009, a tug sank there.", {2}),
        ("Last year, a tug sank there.", {2}),
        ("During the 2009 regatta, a tug sank there.", {2}),
        ("On May 3, 2009, a tug sank there.", {2}),
        ("After the alarm, a tug sank there.", set()),
    ],
)
def test_an_earlier_event_is_no_news(read, opener, unfit):
    tale = (f"{opener} Two sailors drowned.", "An inquiry blamed the fog.")
    assert read(LEAD, *tale, "The ferry is still stuck.", "Divers checked the hull.").unfit == unfit


def test_a_story_may_be_about_the_past(read):
    assert not read("Eight years ago, a tug sank off Marlow Bend. Two sailors drowned.").unfit


def test_a_clarified_claim_falls(read):
    claim = "Tom Vail reported that the captain was asleep."
    assert 1 in read(LEAD, claim, "But he later clarified that the mate was steering.").unfit


def test_a_note_may_go_on_to_repeat_the_error(read, find):
    note = "Editor's note: An earlier version of this story mischaracterized an answer."
    context = read(note, "The story reported that the captain contradicted the log.", LEAD)
    assert context.unfit == {find(context, "the log").index}


@pytest.mark.parametrize(
    "before",
    [
        "Odysseus was a poor sailor, in the view of Tom Vail.",
        "Although Odysseus was a poor sailor, ships impressed Tom Vail.",
        "The old king was a poor sailor, and on this Tom Vail and I agree.",
        "Noah was a poor sailor -- on this Tom Vail and I agree.",
    ],
)
def test_a_pronoun_is_not_given_to_the_only_full_name(read, before):
    context = read(before, "He lost every ship.")
    assert context.referents.meant_by(context.draft.sentences[-1], 0) is None


def test_whoever_quotes_a_turn_is_not_its_speaker(read, find):
    context = read(
        LEAD,
        "LIND: Will you dredge the harbor?",
        "VAIL: The pilots want a number of changes.",
        'Well, they may want "a number of changes." Dredging comes first.',
        "LIND: When will you start?",
        "VAIL: We start in June.",
    )
    assert context.turns[find(context, "The pilots").index].speaker == "Vail"
    assert find(context, "Dredging").index in context.unfit


@pytest.mark.parametrize(
    "paragraphs",
    [
        (
            "Tom Vail gave evidence that has since been contradicted by the log."
            " Two more pilots testified. All deny wrongdoing.",
        ),
        (
            "A watchdog filed a complaint against Tom Vail.",
            "The harbor board meets in June.",
            "Vail has denied the allegations.",
        ),
    ],
)
def test_a_mild_charge_has_its_answer(read, paragraphs):
    context = read(*paragraphs)
    charge, *_, answer = context.draft.sentences
    assert context.answers_to(charge.text, charge) == [answer]


def test_a_description_does_not_stop_at_a_comma_inside_it(read):
    text = "Tom Vail, the chief of the Marlow, Ohio, police force, spoke on Tuesday."
    [mention] = read(text).cast.mentions(text)
    assert introduction_of(mention.person).description == ""


@pytest.mark.parametrize(
    ("charge", "reply"),
    [
        ("Police suspect Tom Vail cut the cable.", "His lawyers promised an aggressive defence."),
        ("Tom Vail cut the cable, according to the complaint.", "Vail will fight the charges."),
        ("Tom Vail said the pilots are cowards.", "Vail denied calling the pilots cowards."),
        (
            "Tom Vail said the pilots are cowards.",
            "Vail walked back his remarks on the cowards, the pilots.",
        ),
        ("Tom Vail accused Russian divers of the sabotage.", "Russia has denied the allegations."),
    ],
)
def test_a_defence_or_a_retreat_is_an_answer(read, charge, reply):
    context = read(charge, "The harbor board meets in June.", reply)
    first, _, answer = context.draft.sentences
    assert context.answers_to(charge, first) == [answer]


def test_a_retreat_answers_only_the_remark_that_it_takes_back(read):
    remark = "Tom Vail said the harbor needs dredging."
    context = read(remark, "The board meets in June.", "Vail denied calling the pilots cowards.")
    assert context.answers_to(remark, context.draft.sentences[0]) == []


def test_irony_is_no_bullet(read):
    assert read(LEAD, "The crossing was smooth, Tom Vail said, tongue in cheek.").unfit == {1}


@pytest.mark.parametrize(
    "comment", ['"The harbor is safe," Ana Reyes said.', "courier: The pilots disagree."]
)
def test_a_turn_ends_where_somebody_else_is_heard(read, find, comment):
    turns = "LIND: Will you dredge?", "VAIL: Yes.", "LIND: When?", "VAIL: We start in June."
    context = read(LEAD, *turns, comment, "Dredging comes first.")
    assert {find(context, comment[-12:]).index, find(context, "comes first").index} <= context.unfit
    assert find(context, "June").index not in context.unfit


def test_a_hosts_lead_in_is_no_bullet(read, find):
    context = read(
        "PAUL LIND, HOST: There is news from the harbor.",
        "VAIL: The ferry is stuck.",
        "LIND: That sounds bad.",
        "VAIL: Tugs are on their way.",
    )
    assert find(context, "news from").index in context.unfit
    assert find(context, "Tugs").index not in context.unfit


@pytest.mark.parametrize(
    "furniture",
    [
        ("Tom Vail waves from the deck of the ferry.", "(Nora Quill/Courier)"),
        ("Thanks to @TreskTugs for the #FerryRescue today. Tom Vail pulled 90 people out.",),
        ("Copyright 2031 Tresk Radio.", "Transcripts by Tom Vail may have errors."),
    ],
)
def test_a_caption_or_notice_is_told_from_its_place(read, find, furniture):
    context = read(LEAD, *furniture)
    assert find(context, "Tom Vail").index in context.unfit
    assert 0 not in context.unfit


@pytest.mark.parametrize(
    ("sentence", "unfit"),
    [
        ("Police initially said that nobody was hurt.", True),
        ("Early reports put the number on board at 90.", True),
        ("Tom Vail said earlier there were no injuries.", True),
        ("Tom Vail said earlier this year that the channel needs dredging.", False),
    ],
)
def test_a_first_account_is_no_news(read, sentence, unfit):
    assert bool(read(LEAD, sentence).unfit) is unfit


def test_a_readers_letter_is_answered_by_the_writer(read, find):
    context = read(
        "Ana Reyes paid twice for a ferry ticket.",
        "Q: I paid twice. Can you help?",
        "A: I asked the ferry line. It refunded the fare.",
    )
    assert context.turns[find(context, "refunded").index].speaker == ""


@pytest.mark.parametrize(
    ("lead_in", "following", "unfit"),
    [
        ("On his blog, Tom Vail wrote:", "The harbor board is asleep.", True),
        ("Pilots complained on Twitter:", "The harbor board is asleep.", True),
        ("On his blog, Tom Vail wrote:", "“The harbor board is asleep.”", False),
        ("There is one more change:", "The harbor board meets in June.", False),
    ],
)
def test_unmarked_words_under_a_lead_in_are_not_the_writers(read, lead_in, following, unfit):
    assert (2 in read(LEAD, lead_in, following).unfit) is unfit
