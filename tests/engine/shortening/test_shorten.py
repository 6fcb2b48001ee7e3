import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nutgraf.language.words import words_of
from nutgraf.shortening.shorten import shorten
from nutgraf.shortening.versions import versions_of

LONG = (
    "Ana Ferreira, 52, a retired nurse from the east end, won the council seat on Tuesday "
    "after a recount, ending a month of suspense."
)
PIECES = [
    *LONG.split(), "police said", "told CNN", "not", "and", "but", "who", "of", "the city of",
    '"', "“", "”", "'", "(", ")", "--", ";", ":", ",", "?", "But", "according to", "²-year-old",
]  # fmt: skip
JUMBLES = st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join)


def test_the_budget_sets_the_length():
    short, long = shorten(LONG, words=6), shorten(LONG, words=20)
    assert re.match("Ana Ferreira.* won the council seat", short)
    assert len(short.split()) <= 12 < len(long.split()) <= 20
    assert shorten(LONG, words=40) == LONG.removesuffix(".")


def test_safety_overrides_the_budget():
    sentence = "The clinic will close unless the county finds a sponsor"
    assert shorten(sentence, words=1) == sentence


def test_a_dateline_and_odd_spacing_go():
    assert shorten("DUNMORE (Reuters) - The  bridge\tstayed open.") == "The bridge stayed open"


@pytest.mark.parametrize(("text", "bullet"), [("", ""), ("  ", ""), ("But", "But"), ("...", "")])
def test_scraps_are_no_error(text, bullet):
    assert shorten(text) == bullet


def test_a_sentence_too_long_to_parse_is_only_tidied():
    assert (
        shorten("But " + "rain fell, " * 100 + "then snow.")
        == "Rain fell, " + "rain fell, " * 99 + "then snow"
    )


def test_versions_describe_their_text():
    (versions,) = versions_of([LONG])
    keys = words_of(LONG).keys
    assert len(versions) > 10
    assert [v.length for v in versions] == sorted((v.length for v in versions), reverse=True)
    for version in versions:
        assert version.length == len(version.text.split())
        assert words_of(version.text).keys == tuple(keys[index] for index in version.kept)
        assert not re.search(r"^,|,,| ,|,$|Ferreira, won|52 won|end won", version.text)


@given(JUMBLES | st.text(max_size=40))
def test_no_word_is_ever_added_or_moved(text):
    (versions,) = versions_of([text])
    allowed = {*re.findall(r"\w+", text.casefold()), "says", "say", "said"}
    assert versions
    for version in versions:
        assert list(version.kept) == sorted(version.kept)
        assert 0 < version.soundness <= 1
        if text.isascii():
            assert set(re.findall(r"\w+", version.text.casefold())) <= allowed


def test_a_share_of_people_is_never_given_a_singular_verb():
    sentence = "The tolls are too high, fifty-two percent of drivers said."
    assert shorten(sentence).endswith("drivers said")
