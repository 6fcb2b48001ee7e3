from dataclasses import replace

import numpy as np
import pytest

from nutgraf.draft.reader import read_draft
from nutgraf.errors import CorpusError, ModelError
from nutgraf.settings import Settings
from nutgraf.topics.signatures import Matching, Signatures
from nutgraf.topics.tagging import find_topics
from nutgraf.topics.terms import TermVector, Vocabulary
from nutgraf.topics.topic_model import load_topic_model
from nutgraf.training.topics.learning import SIGNATURE_LENGTH
from nutgraf.training.topics.signatures import train

RACE = (
    "The skipper lost the rudder and the mast in the regatta. The keel hit a buoy, and the hull"
    " is now on its mooring with the spinnaker in shreds."
)


def topics_by(model, text):
    return find_topics(read_draft(text), Settings(topic_model=str(model)))


@pytest.fixture
def model(tmp_path, write_archive, club_stories):
    records = [{"text": text, "topic": subject} for subject, text in club_stories]
    train([write_archive(records)], tmp_path / "model.npz", seed=0)
    return tmp_path / "model.npz"


@pytest.mark.parametrize(
    ("matching", "expected"),
    [(Matching.BINARY, 1 / 2), (Matching.CURVE_FIT, 3 / 7), (Matching.COSINE, 0.8 * 0.6)],
)
def test_each_matching_function(matching, expected):
    vocabulary = Vocabulary(["keel", "mast", "pawn"], np.ones(3, np.float32))
    weights = np.array([[0.8, 0.6, 0]], np.float32)
    signature = Signatures(
        vocabulary, ("sailing",), np.array([[0, 1, 2]]), weights, matching, np.ones(1)
    )
    half_off = TermVector(np.array([0, 2]), np.array([0.6, 0.8], np.float32))
    assert signature.match(half_off) == pytest.approx([expected])
    assert signature.match(TermVector(np.array([0, 1]), weights[0, :2])) == pytest.approx([1])


@pytest.mark.parametrize("matching", [None, *Matching])
def test_a_newsroom_trains_its_own_desks_and_tags(tmp_path, write_archive, club_stories, matching):
    records = [
        {"text": text, "topic": "rural" if tag == "farming" else "leisure", "topics": [tag]}
        for tag, text in club_stories
    ]
    report = train([write_archive(records)], tmp_path / "m.npz", seed=0, matching=matching)
    assert "Desks: 2. Tags: 3." in report
    topics = topics_by(tmp_path / "m.npz", f"{RACE} That was the talk of the week.")
    assert (topics.desk.name, [tag.name for tag in topics.tags]) == ("leisure", ["sailing"])
    assert topics_by(tmp_path / "m.npz", "Nobody came to the council meeting.").tags == ()


def test_desks_alone_serve_as_tags(model):
    topics = topics_by(model, RACE)
    assert topics.desk.name == topics.tags[0].name == "sailing"


def test_tags_alone_serve_as_desks_and_rare_ones_go(tmp_path, write_archive, club_stories):
    records = [{"text": text, "topics": [subject]} for subject, text in club_stories]
    records[0]["topics"].append("once")
    assert "have them: 1." in train([write_archive(records)], tmp_path / "m.npz", seed=0)
    assert load_topic_model(str(tmp_path / "m.npz")).tags.names == ("chess", "farming", "sailing")
    assert topics_by(tmp_path / "m.npz", RACE).desk.name == "sailing"


def test_spellings_of_one_label_are_one_label(tmp_path, write_archive):
    labels = ["Café", "café", "CAFE\u0301", " Café. "]
    archive = write_archive({"text": RACE, "topic": label} for label in labels)
    train([archive], tmp_path / "m.npz", seed=0)
    model = load_topic_model(str(tmp_path / "m.npz"))
    assert model.desks.names == model.tags.names == ("Café",)


def test_training_repeats_exactly(tmp_path, model):
    train([tmp_path / "archive.jsonl"], tmp_path / "again.npz", seed=0)
    assert (tmp_path / "again.npz").read_bytes() == model.read_bytes()


def test_a_retrained_file_is_read_again(model, write_archive, club_stories):
    assert topics_by(model, RACE).desk.name == "sailing"
    records = [{"text": text, "topic": subject.upper()} for subject, text in club_stories]
    train([write_archive(records)], model, seed=0)
    assert topics_by(model, RACE).desk.name == "SAILING"


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([], "label"),
        ([{"text": RACE}] * 5, "label"),
        ([{"topic": "sailing"}], 'record 1: "text" must be a string'),
        ([{"text": RACE, "topic": 3}], '"topic" must be a string'),
        ([{"text": RACE, "topics": "sailing"}], '"topics" must be a list'),
        ([{"text": "It was so.", "topic": "sailing"}] * 5, "no words in common"),
    ],
)
def test_a_bad_archive_is_refused_with_its_cause(tmp_path, write_archive, records, cause):
    with pytest.raises(CorpusError, match=cause):
        train([write_archive(records)], tmp_path / "m.npz", seed=0)


@pytest.mark.parametrize("name", ["idf", "desk_weights", "tag_weights", "tag_thresholds"])
def test_tables_that_do_not_fit_are_refused(tmp_path, model, name):
    file = load_topic_model(str(model)).to_file()
    replace(file, arrays={**file.arrays, name: file.arrays[name][1:]}).save(tmp_path / "bad.npz")
    with pytest.raises(ModelError, match="damaged"):
        load_topic_model(str(tmp_path / "bad.npz"))


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(ModelError, match=r"no topic model at .*lost\.npz"):
        load_topic_model(str(tmp_path / "lost.npz"))


def test_shipped_signatures_have_the_papers_length():
    assert load_topic_model("default").tags.terms.shape[1] == SIGNATURE_LENGTH == 300
