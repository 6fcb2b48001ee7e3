from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft
from nutgraf.settings import Settings
from nutgraf.topics.tagging import MOST_TAGS, find_topics

SAMPLE = (Path(__file__).parents[3] / "examples" / "harbor-bridge.md").read_text(encoding="utf-8")
MASKS = (
    "Wes and Carl were short of cash. They bought ski masks and guns, and stole a van from a"
    " neighbor. With the ski masks on and the guns out, they walked into the bank and came out with"
    " three bags of money. They drove off, and left the ski masks and guns in a ditch."
)
ROBBERY = f"{MASKS} A teller saw the getaway, and gave police a description of the two men."
UNNAMED = {
    "business": "The chain will close 40 stores after a third straight quarterly loss. Its shares"
    " dropped 12%, and analysts cut their forecasts.",
    "crime": "Two men in balaclavas smashed the jeweller's window with a hammer after midnight."
    " They filled a bag with watches, and sped off on a motorcycle before the alarm brought help.",
    "entertainment": "The curtain rose on a bare stage, and for two hours she sang to a full house."
    " Critics gave it five stars, and the run has been extended.",
    "health": "The fever started on Monday, and by Wednesday she could hardly breathe. A nurse drew"
    " blood, and the antibiotics began to work overnight.",
    "politics": "Voters lined up outside schools from dawn. By midnight the count put Ferreira four"
    " points ahead, and her rival phoned to concede.",
    "science": "The team watched a faint red star for 200 nights. A tiny wobble in its light"
    " showed two rocky planets, one of them cool enough for liquid water.",
    "sport": "She took the ball on the left, beat two defenders and curled it into the top corner"
    " in the 89th minute. The visitors never recovered.",
    "technology": "The update drains the battery and freezes the screen, owners complained. A patch"
    " can be downloaded from Tuesday.",
    "world": "Rebels took the provincial capital on Sunday as government troops fell back."
    " Thousands of villagers fled toward the border, the United Nations said.",
}


def topics_of(text, **settings):
    return find_topics(read_draft(text, format=Format.MARKDOWN), Settings(**settings))


def tags_of(text, **settings):
    return [tag.name for tag in topics_of(text, **settings).tags]


def test_masks_guns_and_a_bank_are_crime():
    assert topics_of(MASKS).desk.name == "crime"


def test_a_tag_shows_the_words_behind_it():
    topics = topics_of(ROBBERY)
    assert [tag.name for tag in topics.tags] == ["robbery and theft"]
    assert {"stole", "cash"} <= set(topics.tags[0].words)


@pytest.mark.parametrize(("desk", "story"), UNNAMED.items(), ids=list(UNNAMED))
def test_a_story_need_not_name_its_desk(desk, story):
    assert topics_of(story).desk.name == desk


@pytest.mark.parametrize("text", ["", "Hello.", "Gene went home.", "It was a long day for us all."])
def test_thin_evidence_gives_a_desk_and_no_tags(text):
    topics = topics_of(text)
    assert topics.desk.name
    assert topics.tags == ()


def test_the_headline_counts():
    body = "It was a long day for everyone, and few had expected it to end as it did."
    assert topics_of(f"# Striker's late goal wins the cup final\n\n{body}").desk.name == "sport"
    assert topics_of(f"# Shares fall as profit shrinks\n\n{body}").desk.name == "business"


def test_a_desks_list_limits_the_tags_and_spells_them():
    assert "transport" in tags_of(SAMPLE)
    assert tags_of(SAMPLE, tags=("Tennis", "Elections")) == []
    assert tags_of(ROBBERY, tags=("Tennis", "Robbery-and-Theft")) == ["Robbery-and-Theft"]


def test_a_listed_tag_with_no_signature_needs_to_be_named_often():
    listed = ("harbor-bridge", "Perpetua Lindqvist", "Bridg", "C++", "!")
    assert tags_of(SAMPLE, tags=listed) == ["harbor-bridge"]


@given(st.lists(st.sampled_from(SAMPLE.split() + ROBBERY.split()), max_size=120).map(" ".join))
def test_every_word_behind_a_topic_is_in_the_draft(text):
    topics = find_topics(read_draft(text), Settings())
    scores = [tag.score for tag in topics.tags]
    assert len(scores) <= MOST_TAGS
    assert scores == sorted(scores, reverse=True)
    for topic in (topics.desk, *topics.tags, *topics.concepts):
        assert 0 <= topic.score <= 1
        assert all(word in text for words in topic.words for word in words.split())
