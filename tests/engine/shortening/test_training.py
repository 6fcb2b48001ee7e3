import numpy as np
import pytest

from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.needs import drop_odds
from nutgraf.shortening.tree import Tree
from nutgraf.syntax.parser import parse
from nutgraf.training.shortening.pairs import kept_in
from nutgraf.training.shortening.valency import count_valency


def test_a_highlight_made_by_deletion_is_found_in_its_source():
    sentence = "The pier, the oldest, closed on Monday, police said."
    assert indices_of(kept_in(sentence, "Pier closed, police say")) == [1, 6, 10, 11]
    assert not kept_in(sentence, "Police say pier closed")


def test_valency_tells_a_verb_that_needs_more_from_one_that_does_not():
    texts = ["The town relied on the mill.", "The mill closed."]
    tables = count_valency([Tree(*pair) for pair in zip(texts, parse(texts), strict=True)] * 20)
    assert tables == {"bonds": ["relied alone on"], "unfinished": ["relied alone"]}


def test_the_exported_deletion_model_has_learned():
    torch = pytest.importorskip("torch")
    from nutgraf.training.shortening.deletion import fit_deletion

    inputs = np.random.default_rng(0).normal(size=(8000, 6)).astype(np.float32)
    dropped = inputs[:, 2] > 0
    arrays = fit_deletion(torch.from_numpy(inputs), torch.from_numpy(dropped).float(), seed=0)
    assert ((drop_odds(arrays, inputs) > 0.5) == dropped).mean() > 0.95
