"""Each test's ranker wants the very sentence that would mislead."""

import pytest

from nutgraf.bullets.compose import suggest
from nutgraf.bullets.critic.network import Outcome

QUOTE = '"We warned them," Reyes said. "The county ignored every warning about the levee. Shame."'


def test_a_sentence_in_a_quotation_comes_with_its_speaker(block, story):
    assert block(story, QUOTE, favour=["ignored"], count=1) == [
        'Mayor Ana Reyes: "The county ignored every warning about the levee"'
    ]


def test_a_quotation_with_no_sure_speaker_is_no_bullet_at_any_count(block, story):
    orphan = '"The county ignored every warning. The levee was rotten."'
    assert not any("ignored" in text for text in block(story, orphan, favour=["ignored"], count=20))


@pytest.mark.parametrize(
    ("question", "answer"), [("Q: ", "A: "), ("**Courier:** ", "**Vail:** "), ("", "")]
)
def test_an_answer_comes_with_its_speaker(block, question, answer):
    texts = block(
        "County engineer Tom Vail spoke with the Courier about the flood.",
        f"{question}Did you expect the levee to fail?",
        f"{answer}I feared so. The county wasted ten years on studies.",
        f"{question}What would you build now?",
        f"{answer}I would start with pumps. A new wall would cost $40 million.",
        favour=["wasted", "$40", "Did you"],
        graded={"wasted": Outcome.KEY},
        count=2,
    )
    assert texts == [
        "County engineer Tom Vail: The county wasted ten years on studies",
        "Vail: A new wall would cost $40 million",
    ]


def test_an_explainers_answers_are_the_writers_own(block):
    texts = block(
        "Q: What failed?",
        "A: The Tresk levee broke in two places.",
        "Q: Who pays?",
        "A: The state covers most repairs.",
        count=4,
    )
    assert texts == ["The Tresk levee broke in two places", "The state covers most repairs"]


def test_a_checked_claim_comes_with_its_verdict(block):
    texts = block(
        "# Fact check: The mayor on crime",
        "Mayor Ana Reyes said burglaries have doubled. That is false.",
        "Reyes said the town has the fewest officers in the state.",
        "Police records show 210 break-ins last year, down from 240.",
        favour=["doubled", "fewest"],
        count=4,
    )
    assert texts[0] == "Mayor Ana Reyes says burglaries have doubled. That is false"
    assert not any("fewest" in text for text in texts)


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["Claim: Tap water in Tresk causes rashes.", "Verdict: False."],
        [
            "## The claim",
            "Tap water in Tresk causes rashes.",
            "## Our ruling",
            "False. It is safe.",
        ],
    ],
)
def test_a_labelled_claim_takes_its_ruling(block, paragraphs):
    texts = block("# Is the water safe?", *paragraphs, favour=["rashes"], count=1)
    assert texts == ["Claim: Tap water in Tresk causes rashes. False"]


def test_a_claim_with_no_short_ruling_is_left_out(block):
    texts = block(
        "# The mayor on crime",
        "By Nora Quill",
        "Was the mayor right?",
        "REYES: “Burglaries have doubled. The town is unsafe.”",
        "THE FACTS: Police recorded 210 break-ins last year.",
        favour=["doubled"],
        count=3,
    )
    assert texts == ["Police recorded 210 break-ins last year"]


def test_no_cut_parts_a_claim_from_its_verdict(block):
    both = "Mayor Ana Reyes said burglaries have doubled, a figure that police call misleading."
    [text] = block("# Fact check: Crime", both, count=1, words=5)
    assert "misleading" in text


@pytest.mark.parametrize(
    "paragraph",
    [
        "A dam upstream had burst at dawn. That turned out to be false.",
        "A dam upstream holds TK million gallons.",
        "A dam worker hanged himself on Monday.",
        "<!-- nutgraf: off -->\n\nA dam upstream will be demolished.\n\n<!-- nutgraf: on -->",
    ],
)
def test_what_is_false_unfinished_sensitive_or_withheld_is_no_bullet(block, story, paragraph):
    assert not any("dam" in text for text in block(story, paragraph, favour=["A dam"], count=20))


def test_a_correction_is_no_bullet_and_nor_is_what_it_retracts(block, story):
    note = "Correction: An earlier version said volunteers filled 20,000 sandbags. It was 2,000."
    texts = block(story, note, favour=["sandbags"], count=20)
    assert not any("sandbags" in text or "2,000" in text for text in texts)


def test_a_columns_claims_are_the_columnists(block, story):
    first, *rest = block("# Opinion: Build the wall higher", "By Nora Quill", story)
    assert first.startswith("Nora Quill: ")
    assert [text.partition(":")[0] for text in rest] == ["Quill", "Quill"]


def test_opinion_with_no_byline_gets_a_notice(stages, story):
    suggestion = suggest(stages("# Opinion: Build the wall higher", story))
    assert suggestion.bullets == ()
    assert "byline" in suggestion.notice


def test_with_a_count_it_is_marked_as_opinion_if_the_headline_has_the_word(stages, story):
    suggestion = suggest(stages("# Opinion: Build the wall higher", story, count=2))
    assert [bullet.text.partition(":")[0] for bullet in suggestion.bullets] == ["Opinion"] * 2
    assert "byline" in suggestion.notice
    assert suggest(stages(story, count=2, opinion="always")).bullets == ()


CHARGE = "Prosecutors accused contractor Tom Vail of using weak concrete in the levee."
DENIAL = "Vail has denied the allegations."


def test_an_accusation_is_followed_by_its_answer(block, story):
    texts = block(CHARGE, story, DENIAL, favour=["accused", "900", "Highway"])
    assert "accused" in texts[0]
    assert texts[1] == "Vail has denied the allegations"


def test_with_no_room_for_the_answer_there_is_no_accusation(block, story):
    [text] = block(CHARGE, story, DENIAL, favour=["accused"], count=1)
    assert "accused" not in text


def test_a_top_up_first_answers_the_writers_accusation(topped_up, story):
    typed = "<!-- highlights -->\n- Tom Vail accused of using weak concrete\n<!-- /highlights -->"
    [added] = topped_up(typed, CHARGE, story, DENIAL, count=2)
    assert added.text == "Vail has denied the allegations"


@pytest.mark.parametrize("step", [1, -1])
def test_a_live_story_leads_with_its_newest_toll(block, step):
    entries = [
        "## 9:10 a.m.\n\nAt least 12 people died when a ferry capsized off Tresk.",
        "## 11:45 a.m.\n\nNavy divers have reached the wreck.",
        "## 2:30 p.m.\n\nThe death toll in the ferry disaster has risen to 15.",
    ]
    texts = block("# Ferry capsizes", *entries[::step], favour=["12 people"], count=3)
    assert "15" in texts[0]
    assert not any("12" in text for text in texts)


@pytest.mark.parametrize("item", ["## {}. {}\n\n{}", "{}. **{}**: {}", "No. {}: {}\n\n{}"])
def test_a_fact_from_a_list_keeps_its_items_name(block, item):
    facts = {
        "Port Ellery": "Rents average $640 a month.",
        "Tresk": "It has 40 miles of cycle paths.",
        "Marlow Bend": "Marlow Bend runs free buses all night.",
    }
    items = [item.format(place, *fact) for place, fact in enumerate(facts.items(), 1)]
    assert block("# The three best towns", *items, count=3) == [
        "Port Ellery: Rents average $640 a month",
        "Tresk: It has 40 miles of cycle paths",
        "Marlow Bend runs free buses all night",
    ]


def test_a_bare_list_gets_a_notice(stages):
    items = "".join(f"- {grams} grams of fine white flour, sifted twice\n" for grams in range(9))
    suggestion = suggest(stages("# Shopping", items))
    assert suggestion.bullets == ()
    assert suggestion.notice


def test_a_claim_on_a_line_of_its_own_is_left_out(block):
    texts = block(
        "# Fact check: The water scare",
        "A flyer about the town's water has gone to 4,000 homes.",
        "Officials tested it twice last month, and published the records on the town's own site.",
        "The water in the town mains causes rashes.",
        "State labs have found no irritant in the water that reaches the town.",
        favour=["rashes"],
        count=4,
    )
    assert len(texts) == 3
    assert not any("rashes" in text for text in texts)


def test_an_explainer_is_not_put_in_its_subjects_mouth(block):
    texts = block(
        "Mayor Ana Reyes wants a new levee.",
        "Q: What would it cost?",
        "The wall alone is priced at $40 million. “It is cheap. We can pay. Trust me,” she said.",
        "Q: Who would pay?",
        "The state covers most such projects.",
        favour=["$40"],
        graded={"$40": Outcome.KEY},
        count=1,
    )
    assert texts == ["The wall alone is priced at $40 million"]


def test_a_column_with_no_label_is_still_its_writers(block, story):
    signed = "# The levee", "By Nora Quill", story
    assert block(*signed, column=0.9)[0].startswith("Nora Quill: ")
    assert ":" not in block(*signed, column=0.9, opinion="never")[0]
    assert ":" not in block(*signed)[0]


def test_with_neither_label_nor_byline_only_a_count_gets_bullets(stages, story):
    unasked = suggest(stages(story, column=0.9))
    asked = suggest(stages(story, column=0.9, count=2))
    assert (len(unasked.bullets), len(asked.bullets)) == (0, 2)
    assert "column" in unasked.notice
    assert asked.notice == unasked.notice


def test_an_attributed_clause_with_no_claim_is_no_bullet(block, story):
    clause = "As farmers have fewer fields to plant, Reyes continues."
    assert not any("fewer fields" in text for text in block(story, clause, favour=["fewer fields"]))


def test_a_bare_denial_needs_a_charge_above_it(block, story):
    denial = "Contractor Tom Vail has denied any wrongdoing."
    assert not any("denied" in text for text in block(story, denial, favour=["denied"]))


def test_two_columnists_are_shortened_alike_or_not_at_all(block, story):
    texts = block("# Opinion: The levee", "By Nora Quill and Hans van Tresk", story)
    assert {text.partition(":")[0] for text in texts} == {"Nora Quill and Hans van Tresk"}


@pytest.mark.parametrize("label", ["Mary Reyes Memoir", "Speaker Ryan On Flood Money"])
def test_a_headlines_topic_is_no_columnist(block, story, label):
    texts = block(f"# {label}: We were not ready", story, "Crews began repairs on Friday.")
    assert texts
    assert not any(":" in text for text in texts)
