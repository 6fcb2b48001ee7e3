import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nutgraf.bullets.compose import suggest
from nutgraf.bullets.critic.network import Outcome
from nutgraf.bullets.options import Candidates
from nutgraf.ranking.ranker import Ranking


def with_block(texts, story):
    items = "".join(f"- {text}\n" for text in texts)
    return f"<!-- highlights -->\n{items}<!-- /highlights -->\n\n{story}"


def test_a_story_gets_three_bullets_in_its_own_order(stages, story):
    suggestion = suggest(stages(story))
    places = [bullet.sentence.index for bullet in suggestion.bullets]
    assert len(places) == 3
    assert places == sorted(places)
    assert suggestion.bullets[0].text.startswith("Floodwater forced 900 people from their homes")
    assert suggestion.notice is None


@pytest.mark.parametrize("count", [1, 2, 5, 9])
def test_a_count_is_exact(block, story, count):
    assert len(set(block(story, count=count))) == count


def test_a_count_that_the_draft_cannot_meet_gets_a_notice(stages, story):
    suggestion = suggest(stages(story, count=20))
    assert len(suggestion.bullets) == 9
    assert "No other sentence" in suggestion.notice


def test_a_brief_gets_two_and_a_note_gets_none(stages, block, story):
    paragraphs = story.split("\n\n")
    assert len(block(*paragraphs[:4])) == 2
    suggestion = suggest(stages(paragraphs[0]))
    assert suggestion.bullets == ()
    assert "too short" in suggestion.notice
    assert len(block(paragraphs[0], count=1)) == 1


def test_an_empty_draft_has_no_bullets(block):
    assert block("") == block("", count=3) == []


def test_a_smaller_budget_gives_shorter_bullets(block, story):
    short, long = (" ".join(block(story, words=words)).count(" ") for words in (8, 30))
    assert short < long


def test_the_sentence_style_cuts_nothing(stages, story):
    for bullet in suggest(stages(story, style="sentence", full_stop=True)).bullets:
        assert bullet.text == bullet.sentence.text


def test_a_full_stop_goes_inside_a_closing_quotation(block, story):
    quote = 'Mayor Ana Reyes called the levee "a disgrace."'
    assert block(quote, story, favour=["disgrace"], full_stop=True)[0] == quote
    assert block(quote, story, favour=["disgrace"])[0].endswith('disgrace"')


def test_kept_tokens_are_those_in_the_bullet(stages, story):
    for bullet in suggest(stages(story)).bullets:
        assert all(bullet.sentence.words.tokens[token] in bullet.text for token in bullet.kept)


def test_word_scores_decide_what_is_cut(stages):
    text = "The state closed Highway 9 on Tuesday morning, cutting the route to the hospital."
    given = stages(text, count=1, words=11)

    def bullet_when(wanted):
        class Wanting(Ranking):
            def reasons(self, sentence):
                return ()

            def word_scores(self, sentence):
                return np.array([key in wanted for key in sentence.words.keys], dtype=np.float32)

        wanting = Wanting(given.draft, given.ranking.scores, 0.25)
        return suggest(Candidates(wanting, given.context, given.settings)).bullets[0].text

    assert "hospital" in bullet_when({"highway", "cutting", "route", "hospital"})
    assert "hospital" not in bullet_when({"highway", "tuesday", "morning"})


@pytest.mark.parametrize("outcome", sorted({*Outcome} - {Outcome.KEY, Outcome.PASSABLE}))
def test_a_sentence_that_the_critic_faults_gives_way(stages, story, outcome):
    second = suggest(stages(story)).bullets[1].sentence
    bullets = suggest(stages(story, graded={second.text: outcome})).bullets
    assert second not in [bullet.sentence for bullet in bullets]


def test_the_storys_point_opens_the_block_however_far_down(block, story):
    graded = {"Floodwater": Outcome.PASSABLE, "soybeans": Outcome.KEY}
    assert "soybeans" in block(story, graded=graded)[0]


def test_one_fact_is_stated_once(block, story):
    again = "The flood forced 900 people from their homes, officials said."
    assert sum("900" in text for text in block(story, again, favour=["900"])) == 1


def test_one_block_never_holds_two_tolls(block, story):
    tolls = "Twelve people died in the flood.", "Officials put the death toll at 15 by evening."
    texts = block(*tolls, story, favour=["Twelve", "toll"], count=11)
    assert sum("Twelve" in text or "15" in text for text in texts) == 1


def test_a_top_up_keeps_to_the_count_and_adds_other_facts(topped_up, story):
    added = topped_up(with_block(["Flood forces 900 from their homes"], story))
    assert len(added) == 2
    assert not any("900" in bullet.text for bullet in added)


def test_a_top_up_with_no_block_is_the_suggestion(topped_up, stages, story):
    assert topped_up(story) == suggest(stages(story)).bullets


def test_a_second_top_up_adds_nothing(topped_up, story):
    paragraphs = story.split("\n\n")
    typed = ["Flood forces 900 from homes", "Reyes wants aid", "Words from nowhere"]

    @settings(max_examples=25, deadline=None)
    @given(
        st.lists(st.sampled_from(paragraphs), min_size=2, unique=True),
        st.lists(st.sampled_from(typed), unique=True),
        st.none() | st.integers(1, 8),
    )
    def holds(body, texts, count):
        body = "\n\n".join(body)
        added = topped_up(with_block(texts, body), count=count)
        texts = [*texts, *(bullet.text for bullet in added)]
        assert topped_up(with_block(texts, body), count=count) == ()

    holds()


def test_no_worth_makes_up_for_a_word_that_dangles(block):
    dangling = "They forced 900 people from their homes in Marlow Bend on Tuesday."
    rest = ["They came back on the next day and waited for the water to fall."] * 4
    assert block(dangling, *rest, favour=["900"]) == []
