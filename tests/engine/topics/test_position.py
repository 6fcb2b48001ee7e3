import pytest

from nutgraf.draft.reader import read_draft
from nutgraf.errors import CorpusError
from nutgraf.ranking.position import TITLE, Position, positions_of
from nutgraf.ranking.registry import load_ranker
from nutgraf.settings import Settings
from nutgraf.training.topics.position import train

STORY = (
    "It was a quiet morning on the quay.\n\n"
    "Gulls sat about. Then the ferry sank at its mooring.\n\n"
    "Divers will raise the ferry."
)


@pytest.fixture
def learn(tmp_path, write_archive):
    def learn(**fields):
        train([write_archive([{"text": STORY, **fields}] * 3)], tmp_path / "policy.npz")
        return load_ranker(Settings(model=str(tmp_path / "policy.npz")))

    return learn


def test_positions_count_the_body_alone():
    draft = read_draft(f"Ferry sinks at quay\n\nBy Ana Ferreira\n\n{STORY}")
    assert list(map(str, positions_of(draft))) == ["P1S1", "P2S1", "P2S2", "P3S1"]


@pytest.mark.parametrize("field", ["keywords", "highlights"])
def test_the_policy_ranks_positions_and_the_title_by_their_topic_words(learn, field):
    policy = learn(title="Ferry sank", **{field: ["ferry sank", "mooring"]})
    assert policy.ranked[:3] == [Position(2, 2), TITLE, Position(3, 1)]
    assert policy.rank(read_draft(STORY)).scores.argmax() == 2


def test_a_headline_that_gives_the_keywords_is_no_position(learn):
    policy = learn(title="Divers to raise ferry")
    assert policy.ranked[0] == Position(3, 1)
    assert TITLE not in policy.ranked


def test_an_archive_with_no_topic_words_is_refused(learn):
    with pytest.raises(CorpusError, match="keywords"):
        learn()


def test_the_shipped_policy_prefers_openings_and_puts_unseen_positions_last():
    draft = read_draft("The ferry sank. " * 30 + "\n\nDivers will raise it.")
    ranking = load_ranker(Settings(model="position")).rank(draft)
    assert list((-ranking.scores).argsort()[:2]) == [0, 30]
    assert 0 < ranking.scores[29] < ranking.scores[28]
    assert ranking.reasons(draft.sentences[30])[0] == "It is sentence 1 of paragraph 2"
