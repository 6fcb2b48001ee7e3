from itertools import pairwise, product

import numpy as np
import pytest

from nutgraf.shortening.cutter.appraisal import appraise
from nutgraf.shortening.cutter.lattice import step_chances, step_scores
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.tree import Tree
from nutgraf.syntax.parser import parse

SENTENCE = (
    "Ana Ferreira, 52, who grew up in Dunmore and once sold ice cream on the pier, has retired as "
    "head of the port after 30 years, she said in a statement on Monday."
)


def trees_of(*texts):
    return [Tree(*pair) for pair in zip(texts, parse(texts), strict=True)]


def test_the_chances_are_those_of_listing_every_version():
    is_word = np.array([1, 1, 0, 1, 1, 0], np.float32)
    outputs = np.random.default_rng(0).normal(size=(8, 7)).astype(np.float32)
    scores = step_scores(outputs, is_word)
    listed = np.zeros_like(scores)
    for keeps in product((False, True), repeat=4):
        nodes = [0, *(np.flatnonzero(is_word) + 1)[list(keeps)], 7]
        odds = np.exp(sum(scores[step] for step in pairwise(nodes)))
        listed[nodes[:-1], nodes[1:]] += odds
    chances, total = step_chances(scores)
    assert np.exp(total) == pytest.approx(listed[0].sum())
    assert chances == pytest.approx(listed / listed[0].sum())


def test_the_likeliest_cuts_take_the_asides_and_leave_the_news():
    [tree] = trees_of(SENTENCE)
    [appraisal] = appraise([tree])
    keeps = dict(zip(tree.tokens, appraisal.keeps, strict=True))
    assert keeps["retired"] > 0.8 > 0.5 > keeps["Dunmore"]
    assert keeps[","] == 0
    assert "retired" not in [tree.tokens[place] for place in indices_of(appraisal.cuts[0].tokens)]


def test_a_sentence_is_appraised_alike_alone_and_in_company():
    trees = trees_of("The pier closed on Monday.", SENTENCE, "Rain fell.")
    for tree, together in zip(trees, appraise(trees), strict=True):
        [alone] = appraise([tree])
        assert alone.keeps == pytest.approx(together.keeps, abs=1e-4)
        assert alone.odds == pytest.approx(together.odds, abs=1e-3)
