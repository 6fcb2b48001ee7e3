import math
from dataclasses import replace

import numpy as np
import pytest

from nutgraf.draft.reader import read_draft
from nutgraf.errors import CorpusError
from nutgraf.model_files import SHIPPED
from nutgraf.ranking.aurum.cues import Cue, cues_in
from nutgraf.ranking.aurum.features import FEATURES
from nutgraf.ranking.aurum.model import Weights
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.ranking.registry import load_ranker
from nutgraf.ranking.selection import select
from nutgraf.settings import Settings
from nutgraf.training.aurum.train import train

STORY = (
    "It was quiet at first. The Courier learned that Okafor didn't resign on Friday. "
    "Repairs will cost $38 million. A dog slept in the doorway."
)


@pytest.fixture(scope="module")
def model():
    return load_ranker(Settings(model="aurum")).model


@pytest.mark.parametrize(
    ("cue", "sentence", "found"),
    [
        (
            Cue.NUMBER,
            "Twelve boats paid $2.4m in March, not on Friday.",
            ["Twelve", "$2.4m", "March"],
        ),
        (
            Cue.ATTRIBUTION,
            "According to crews it leaks, officials say.",
            ["According to", "officials say"],
        ),
        (Cue.NEGATION, "It didn’t open and no longer will.", ["didn’t", "no longer"]),
        (Cue.CAUSAL, "It shut in order to dry because of rain.", ["in order to", "because of"]),
        (Cue.TEMPORAL, "It shut Thursday for two weeks, for good.", ["Thursday", "for two weeks"]),
        (Cue.OUTLET, "Couriers told the Courier's desk.", ["Courier"]),
        (Cue.TALK_VERB, "He acknowledged it and she denies it.", ["acknowledged", "denies"]),
        (Cue.ACTION_VERB, "They spent it all and apprehended him.", ["spent", "apprehended"]),
        (Cue.PROPER_NOUN, "Police say Dolores Okafor and I left.", ["Dolores", "Okafor"]),
        (Cue.PROPER_NOUN, 'Okafor said, "Ferries run."', ["Okafor"]),
        (
            Cue.SUPERLATIVE,
            "A priest in the west saw the worst, deadliest test.",
            ["worst", "deadliest"],
        ),
    ],
)
def test_cues(model, cue, sentence, found):
    assert cues_in(sentence, model.extractor.lexicon, outlet="Courier")[cue] == found


def test_position_is_the_papers_formula(model):
    features = model.extractor.features(read_draft(STORY), outlet="")
    assert features[:, 0] == pytest.approx([1, 0.5, 1 - math.log(3) / math.log(4), 0], abs=1e-6)


def test_a_word_feature_is_normalised_by_length_and_a_sentence_feature_is_not(model):
    draft = read_draft("We saw Okafor in 1964. We saw Okafor in 1964 on the old pier by the mill.")
    short, long = model.extractor.features(draft, outlet="")
    name, number = FEATURES.index(Cue.PROPER_NOUN), FEATURES.index(Cue.NUMBER)
    assert short[name] > long[name] > 0
    assert short[number] == long[number] == 1


def test_the_outlet_setting_moves_only_the_sentence_that_names_it():
    plain, named = (
        load_ranker(Settings(model="aurum", outlet=outlet)).rank(read_draft(STORY)).scores
        for outlet in ("", "Courier")
    )
    assert (plain != named).tolist() == [False, True, False, False]


@pytest.mark.parametrize("text", ["", "Yes.", "No? No!"])
def test_the_shortest_drafts_are_scored_and_explained(model, text):
    ranking = Aurum(model).rank(draft := read_draft(text))
    assert len(ranking.scores) == len(draft.sentences)
    assert all(0 < score < 1 for score in ranking.scores)
    assert all(1 <= len(ranking.reasons(sentence)) <= 3 for sentence in draft.sentences)


@pytest.mark.parametrize(("weight", "side"), [(2, "For"), (-2, "Against")])
def test_reasons_follow_the_weights(model, weight, side):
    weights = np.float32([weight * (feature == Cue.NUMBER) for feature in FEATURES])
    ranking = Aurum(replace(model, weights=Weights(weights, 0))).rank(draft := read_draft(STORY))
    assert ranking.reasons(draft.sentences[2]) == (
        f"{side}: it gives a figure or a date (“$38 million”)",
    )
    assert ranking.reasons(draft.sentences[3])[0].startswith("Nothing sets it apart")


def test_the_shipped_model_is_small():
    assert (SHIPPED / "aurum.npz").stat().st_size <= 2_000_000


def test_training_learns_wording_that_position_cannot_give(
    invented_archive, invented_stories, tmp_path
):
    report = train([invented_archive], tmp_path / "a.npz", seed=0, outlet="")
    assert "Held-out F, threshold: 100.0" in report
    story = invented_stories[0]
    ranking = load_ranker(Settings(model=str(tmp_path / "a.npz"))).rank(read_draft(story["text"]))
    sources = [source.sentence for source in select(ranking)]
    assert {sentence.text[:-1] for sentence in sources} == set(story["highlights"])
    assert ranking.reasons(sources[0])[0].startswith("For: ")

    train([invented_archive], tmp_path / "b.npz", seed=0, outlet="")
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()


def test_too_small_an_archive_is_refused(invented_archive, tmp_path):
    small = tmp_path / "small.jsonl"
    small.write_text("".join(invented_archive.read_text().splitlines(keepends=True)[:9]))
    with pytest.raises(CorpusError, match="9 usable stories"):
        train([small], tmp_path / "a.npz", seed=0, outlet="")
