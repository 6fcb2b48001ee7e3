import pytest

from nutgraf.bullets.cuts import cut_spans
from nutgraf.draft.reader import read_draft

SOURCE = "Police said on Friday that the driver, a retired baker, had fled north."


@pytest.mark.parametrize(
    ("bullet", "cuts"),
    [
        (SOURCE.removesuffix("."), []),
        ("Police say the driver had fled north", ["on Friday that", ", a retired baker,"]),
        ("The driver, a retired baker, had fled, police say", ["on Friday that", "north."]),
    ],
)
def test_only_words_that_are_gone_count_as_cut(bullet, cuts):
    (sentence,) = read_draft(SOURCE).sentences
    assert [sentence.text[cut.start : cut.end] for cut in cut_spans(sentence, bullet)] == cuts
