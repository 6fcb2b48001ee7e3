import pytest

from nutgraf.draft.reader import read_draft
from nutgraf.language.words import words_of
from nutgraf.ranking.aurum.phrases import TABLES
from nutgraf.training.aurum.lexicon import bonus_words
from nutgraf.training.aurum.tables import PhraseCounter

NGRAM, TRIGGER, SPAWNED = range(len(TABLES))
TEXT = (
    "Some people idly stood on the quay and watched the gulls for a while. "
    "The crew was badly hurt, according to harbor pilots. "
    "Then they all went home and had their tea, as they do on most days of the week."
)


@pytest.fixture(scope="module")
def tables():
    counter = PhraseCounter()
    for _ in range(20):
        counter.add(read_draft(TEXT), ["Crew hurt, harbor pilot says"])
    return counter.learn()


@pytest.fixture
def score(tables):
    def look_up(phrase, table):
        words = words_of(phrase)
        return tables.look_up(tables.encode(words))[len(words.keys) - 1, 0, table]

    return look_up


def test_a_phrase_that_highlights_reuse_scores_high_in_any_inflection(score):
    assert score("harbor pilots", NGRAM) > 0.5 > score("to harbor", NGRAM)
    assert score("crew", NGRAM) > score("unheard", NGRAM) > score("gulls", NGRAM)


def test_a_trigger_scores_for_the_words_two_left_and_four_right_of_it(score, tables):
    # Twenty stories earn half the trust, and the other half goes to the prior.
    def hits(word):
        return (2 * score(word, TRIGGER) - tables.priors[0, TRIGGER]) * 6

    assert hits("according") == pytest.approx(3, abs=0.1)  # hurt, harbor, pilots
    assert hits("to") == pytest.approx(2, abs=0.1)  # "hurt" is now three to the left


def test_a_trigger_does_not_reach_into_another_sentence(score):
    assert score("while", TRIGGER) == score("gulls", TRIGGER) == score("then", TRIGGER)


def test_a_spawned_phrase_is_reused_and_near_a_trigger(score):
    assert score("pilots", SPAWNED) > 0.5 > score("according", SPAWNED)


def test_no_phrase_crosses_the_end_of_a_sentence(tables):
    scores = tables.look_up(tables.encode(words_of("harbor")) + tables.encode(words_of("pilots")))
    assert scores[0, 0].all()
    assert not scores[1:].any()


def test_bonus_words_are_describing_words(tables):
    assert "badly" in bonus_words(tables)
    assert "harbor" not in bonus_words(tables)
