import numpy as np
import pytest
from nltk.classify import MaxentClassifier

from nutgraf.training.aurum.scaling import DOUBT, fit_weights


@pytest.fixture(scope="module")
def sample():
    """Correlated features on very different scales, as AURUM's are."""
    random = np.random.default_rng(0)
    base = random.random((2000, 4))
    features = np.c_[
        base[:, 0], base[:, 1] > 0.8, base[:, 2] / 50, (base[:, 2] + base[:, 3] / 5) / 50
    ]
    labels = random.random(2000) < 1 / (1 + np.exp(3 - features @ [2.5, -1, 40, 30]))
    return features.astype(np.float32), labels


def test_each_features_expected_value_is_its_observed_value(sample):
    features, labels = sample
    chances = fit_weights(features, labels).chances(features)
    assert chances @ features == pytest.approx(labels @ features, rel=1e-3)
    assert chances.sum() == pytest.approx(labels.sum(), rel=1e-3)


def test_the_weights_agree_with_torchs_lbfgs(sample):
    torch = pytest.importorskip("torch")
    features, labels = sample
    inputs = torch.tensor(np.c_[features, np.ones(len(labels))])
    targets = torch.tensor(np.where(labels, 1 - DOUBT, DOUBT))
    theirs = torch.zeros(5, dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [theirs], max_iter=1000, tolerance_change=0, line_search_fn="strong_wolfe"
    )

    def loss():
        optimiser.zero_grad()
        value = torch.binary_cross_entropy_with_logits(inputs @ theirs, targets).sum()
        value.backward()
        return value

    optimiser.step(loss)
    ours = fit_weights(features, labels)
    assert [*ours.by_feature, ours.bias] == pytest.approx(theirs.tolist(), rel=1e-3)


def test_the_model_agrees_with_nltks_improved_iterative_scaling():
    patterns = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], dtype=np.float32)
    features = np.repeat(patterns, 10, axis=0)
    labels = np.concatenate([np.arange(10) < sources for sources in (1, 5, 4, 6)])
    examples = [(dict(enumerate(row)), label) for row, label in zip(features, labels, strict=True)]
    theirs = MaxentClassifier.train(examples, "iis", trace=0, max_iter=40)
    expected = [theirs.prob_classify(dict(enumerate(row))).prob(True) for row in patterns]
    assert fit_weights(features, labels).chances(patterns) == pytest.approx(expected, abs=1e-3)


def test_a_constant_feature_gets_no_weight_and_a_decisive_one_a_finite_weight():
    labels = np.arange(40) < 10
    weights = fit_weights(np.c_[np.zeros(40), labels].astype(np.float32), labels)
    assert weights.by_feature[0] == 0
    assert 5 < weights.by_feature[1] < 20
