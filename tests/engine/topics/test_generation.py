from pathlib import Path

import pytest

from nutgraf.analysis import Analysis
from nutgraf.draft.model import Format
from nutgraf.settings import Settings
from nutgraf.topics.generation import DESCRIPTION_LENGTH, describe, phrases

SAMPLE = (Path(__file__).parents[3] / "examples" / "harbor-bridge.md").read_text(encoding="utf-8")
REST = (
    "The Alden ferry carries 4,000 people a day across the harbor.\n\n"
    "A new timetable for the ferry will start in June."
)


def description_of(text, **settings):
    analysis = Analysis(text, format=Format.MARKDOWN, settings=Settings(**settings))
    return describe(analysis.ranking, analysis.context, analysis.settings)


def phrases_of(text):
    analysis = Analysis(text, format=Format.MARKDOWN)
    return phrases(analysis.draft, analysis.topics)


def test_a_phrase_has_the_concept_its_noun_phrases_and_a_clause():
    (phrase,) = phrases_of("Ines bought some fresh vegetables, fruit, bread and milk.")
    assert phrase.startswith("Food: some fresh vegetables, fruit, bread and milk. Ines bought")


def test_phrases_leave_out_what_is_withheld():
    text = (
        "Ines bought bread and milk.\n\n<!-- nutgraf: off -->\n\nShe also stole some cheese.\n\n"
        "<!-- nutgraf: on -->\n"
    )
    (phrase,) = phrases_of(text)
    assert "cheese" not in phrase


def test_a_lead_that_fits_is_the_description():
    lead = "The Alden ferry will stop running for two weeks in May while its engines are replaced."
    assert description_of(f"{lead}\n\n{REST}") == lead


@pytest.mark.parametrize("settings", [{}, {"words": 5, "count": 1}, {"style": "sentence"}])
def test_a_long_lead_is_shortened_whatever_the_style_of_bullets(settings):
    description = description_of(SAMPLE, **settings)
    assert description.startswith("The city closed the Harbor Bridge")
    assert "cracks" in description
    assert description.endswith(".")
    assert len(description) <= DESCRIPTION_LENGTH


@pytest.mark.parametrize(
    "opening",
    [
        "The Alden ferry sank on Monday with TK people aboard.",
        "The Alden ferry sank on Monday with 40 people aboard. That turned out to be false.",
    ],
)
def test_what_cannot_be_a_bullet_is_no_description(opening):
    assert "sank" not in description_of(f"{opening}\n\n{REST}")


def test_an_accusation_does_not_appear_without_its_answer():
    text = (
        "Prosecutors accused Piet Halloran of stealing $40,000 from the Alden ferry.\n\n"
        f"Halloran denied stealing the money.\n\n{REST}"
    )
    assert "accused" not in description_of(text)


def test_opinion_keeps_its_writer():
    text = "The city should scrap the Alden ferry and build a tunnel.\n\n" + REST
    assert description_of(f"By Ana Ferreira\n\n{text}", opinion="always").startswith(
        "Ana Ferreira:"
    )
    assert description_of(text, opinion="always") is None


def test_an_empty_draft_has_neither():
    assert description_of("") is None
    assert phrases_of("") == ()
