"""Sentences that are true in their story, and would say something else in a block."""

import pytest

from nutgraf.context.introductions import introduction_of

LEAD = "A ferry ran aground off Marlow Bend on Tuesday."


@pytest.mark.parametrize(
    ("opener", "unfit"),
    [("Eight years ago, a tug sank there.", {2, 3}), ("In 2009, a tug sank there.", {2})],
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
