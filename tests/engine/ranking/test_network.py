import re
from pathlib import Path

import numpy as np
import pytest

from nutgraf import Analysis, Format
from nutgraf.ranking.network.features import WINDOW

STORY = (Path(__file__).parents[3] / "examples" / "harbor-bridge.md").read_text(encoding="utf-8")


def rank(text):
    return Analysis(text, format=Format.MARKDOWN).ranking


def sentence_with(ranking, words):
    return next(sentence for sentence in ranking.draft.sentences if words in sentence.text)


def test_a_fact_far_down_outscores_colour_further_up():
    ranking = rank(STORY)
    fact, colour = (sentence_with(ranking, w).index for w in ("free ferries", "what worries me"))
    assert fact > colour
    assert ranking.scores[fact] > 3 * ranking.scores[colour]


@pytest.mark.parametrize(
    "swaps",
    [
        {"Okafor": "Obama", "Dolores": "Michelle", "Brandvold": "Romney", "Lindqvist": "Zhang"},
        {"PORT ALDEN —": "Port Alden (CNN) --"},
        {"Tuesday": "Sunday", "Friday": "Monday", "1964": "2031"},
    ],
)
def test_names_dates_and_datelines_do_not_move_the_scores(swaps):
    swapped = re.sub("|".join(swaps), lambda match: swaps[match[0]], STORY)
    assert swapped != STORY
    np.testing.assert_allclose(rank(swapped).scores, rank(STORY).scores, atol=0.01)


@pytest.mark.parametrize("marks", ["“”", "''", "‘’"])
def test_every_style_of_quotation_mark_scores_alike(marks):
    restyled = re.sub(r'"(.*?)"', rf"{marks[0]}\1{marks[1]}", STORY)
    np.testing.assert_allclose(rank(restyled).scores, rank(STORY).scores, atol=1e-6)


def test_one_fact_is_not_marked_twice():
    fact = "Repairs will cost $38 million and could take until next spring"
    analysis = Analysis(STORY.replace("Police turned", f"{fact}.\n\nPolice turned"))
    assert sum(fact in source.sentence.text for source in analysis.sources) == 1


def test_a_draft_of_several_windows_is_scored_to_its_end():
    ranking = rank(STORY + STORY.split("—")[1] * 8)
    last = ranking.draft.sentences[-1]
    assert last.index > 2 * WINDOW
    assert ((ranking.scores > 0) & (ranking.scores < 1)).all()
    assert ranking.reasons(last)
    twin = next(s.index for s in ranking.draft.sentences[2 * WINDOW :] if s.text == last.text)
    assert ranking.scores_given([last.index])[twin] < ranking.scores[twin] / 10


def test_word_scores_favour_the_subject_of_the_story():
    ranking = rank(STORY)
    lead = ranking.draft.sentences[0]
    scores = dict(zip(lead.words.tokens, ranking.word_scores(lead), strict=True))
    assert scores["Bridge"] > 2 * scores["Tuesday"]


def test_every_sentence_has_reasons_and_they_quote_only_its_own_words():
    ranking = rank(STORY)
    for sentence in ranking.draft.sentences:
        reasons = ranking.reasons(sentence)
        assert 2 <= len(reasons) <= 3
        assert not reasons[0].startswith("But")
        assert set(re.findall("“(.*?)”", " ".join(reasons))) <= set(sentence.words.tokens)


def test_reasons_fit_the_sentence():
    ranking = rank(STORY)
    late = {reason for s in ranking.draft.sentences[10:] for reason in ranking.reasons(s)}
    assert "It comes well down the story" in late
    assert not any("early" in reason or "opens" in reason for reason in late)
    quotation = sentence_with(ranking, "It looked fine")
    assert "Quotations seldom become highlights" in ranking.reasons(quotation)
