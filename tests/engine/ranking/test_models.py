import os
from dataclasses import replace

import pytest

from nutgraf import Analysis, Settings
from nutgraf.errors import ModelError
from nutgraf.model_files import load_model
from nutgraf.ranking.registry import DEFAULT_MODEL, load_ranker
from nutgraf.settings import MODEL_NAMES


@pytest.fixture(scope="module")
def shipped():
    return load_model(DEFAULT_MODEL, {"network": 1})


@pytest.mark.parametrize("model", MODEL_NAMES)
@pytest.mark.parametrize("text", ["", "It was.", "Rain fell on the town. The river rose."])
def test_every_ranker_scores_and_explains_the_smallest_drafts(model, text):
    ranking = Analysis(text, settings=Settings(model=model)).ranking
    assert len(ranking.scores) == len(ranking.draft.sentences)
    for sentence in ranking.draft.sentences:
        assert 0 <= ranking.scores[sentence.index] <= 1
        assert ranking.reasons(sentence)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ModelError, match=r"no model named auram.*aurum"):
        load_ranker(Settings(model="auram"))


@pytest.mark.parametrize("length", [0, 3, 5000])
def test_a_truncated_file_is_called_damaged(tmp_path, length):
    path = tmp_path / "ours.npz"
    path.write_bytes(DEFAULT_MODEL.read_bytes()[:length])
    with pytest.raises(ModelError, match="damaged"):
        load_ranker(Settings(model=str(path)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer nutgraf"),
        ({"kind": "parser"}, "of kind parser"),
        ({"meta": {}}, "damaged"),
    ],
)
def test_a_file_that_cannot_serve_says_why(tmp_path, shipped, change, message):
    replace(shipped, **change).save(tmp_path / "ours.npz")
    with pytest.raises(ModelError, match=message):
        load_ranker(Settings(model=str(tmp_path / "ours.npz")))


def test_a_missing_layer_is_found_on_loading(tmp_path, shipped):
    arrays = {name: array for name, array in shipped.arrays.items() if name != "pool.bias"}
    replace(shipped, arrays=arrays).save(tmp_path / "ours.npz")
    with pytest.raises(ModelError, match="damaged"):
        load_ranker(Settings(model=str(tmp_path / "ours.npz")))


def test_a_retrained_file_is_read_again(tmp_path, shipped):
    path = tmp_path / "ours.npz"
    for moment, threshold in enumerate([0.25, 0.75]):
        replace(shipped, meta={**shipped.meta, "threshold": threshold}).save(path)
        os.utime(path, (moment, moment))
        assert load_ranker(Settings(model=str(path))).threshold == threshold
