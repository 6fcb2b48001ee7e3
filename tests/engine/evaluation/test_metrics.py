from dataclasses import astuple

import numpy as np
import pytest

from nutgraf.training.evaluation import metrics

CHOSEN = [{0, 7}, {1, 2, 5}]
GOLD = [{0, 1, 7}, {3, 4, 6}]


def test_agreement_is_pooled_over_stories():
    assert astuple(metrics.agreement(CHOSEN, GOLD)) == pytest.approx((2 / 5, 2 / 6, 4 / 11))


def test_the_lead_takes_as_many_sentences():
    assert metrics.lead_of(CHOSEN) == [{0, 1}, {0, 1, 2}]


def test_deep_recall_starts_at_the_sixth_sentence():
    assert metrics.deep_recall([{4, 5}], [{3, 4, 5, 6}]) == 1 / 2


def test_unique_sources_are_true_and_missed_by_the_rival():
    assert metrics.unique_sources(CHOSEN, metrics.lead_of(CHOSEN), GOLD) == 1


def test_calibration_weighs_each_band_by_its_sentences():
    result = metrics.calibration([0.25, 0.25, 0.25, 0.25, 1.0], [1, 0, 0, 0, 0])
    assert (result.predicted, result.observed, result.counts) == ((0.25, 1), (0.25, 0), (4, 1))
    assert result.error == pytest.approx(1 / 5)


def test_the_bootstrap_is_paired():
    baseline = np.random.default_rng(0).random(50) * 100
    assert metrics.bootstrap(baseline + 0.01, baseline, float) < 0.001
    assert metrics.bootstrap(baseline, baseline, float) == 1
    assert 0.4 < metrics.bootstrap(baseline + np.tile([1, -1], 25), baseline, float) < 0.7


def test_folds_hold_each_story_once():
    folds = metrics.folds(12)
    assert sorted(map(len, folds)) == [2, 2, 2, 3, 3]
    assert sorted(index for fold in folds for index in fold) == list(range(12))
