import sys

import pytest


@pytest.mark.parametrize("kind", ["aurum", "position"])
def test_a_trained_model_can_be_used(nutgraf, invented_archive, story, kind):
    status, out, _ = nutgraf("train", invented_archive, "--kind", kind, "--out", "ours.npz")
    assert status == 0
    assert out.endswith("Wrote ours.npz\n")
    assert (
        nutgraf("suggest", "--plain", "--count", 3, "--model", "ours.npz", story).out.count("\n")
        == 3
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--out m.npz", "ARCHIVE"),
        ("a.jsonl --rebuild corpora --out m", "not allowed"),
        ("a.jsonl --out m.npz --only aurum", "--only is for --rebuild"),
        ("--rebuild corpora --out m --kind aurum", "--kind is for an archive"),
        ("a.jsonl --out m.npz --kind aurum --epochs 2", "--epochs is only for --kind ranker"),
        ("a.jsonl --out nowhere/m.npz --kind aurum", "a folder that exists"),
        ("a.jsonl --out m.npz --kind aurum", "cannot read a.jsonl"),
    ],
)
def test_a_mistake_is_named_before_any_training(nutgraf, arguments, cause):
    status, _, err = nutgraf("train", *arguments.split())
    assert status == 2
    assert cause in err


def test_a_missing_library_points_to_the_extra(nutgraf, monkeypatch, invented_archive):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    monkeypatch.delitem(sys.modules, "nutgraf.training.aurum.train", raising=False)
    status, _, err = nutgraf("train", invented_archive, "--kind", "aurum", "--out", "m.npz")
    assert status == 2
    assert "needs tqdm" in err
    assert "[train]" in err
