"""Learn a vocabulary, a classifier and signatures from labelled texts, in numpy alone."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from nutgraf.arrays import Floats, softmax
from nutgraf.errors import CorpusError
from nutgraf.topics.classifier import Classifier
from nutgraf.topics.signatures import Matching, Signatures, support
from nutgraf.topics.terms import TermVector, Vocabulary, count_terms

SIGNATURE_LENGTH = 300
_MOST_STEMS = 28_000
_MOST_PAIRS = 14_000
_EPOCHS = 4
_FEWEST_STEPS = 20_000
_CLASSIFIER_RATE = 1.0
_BAYES_SHARE = 0.35
_SMOOTHING = 0.3
_SIGNATURE_RATE = 6.0
# A bias moves with every text and a weight only with a few, so it takes smaller steps.
_BIAS_STEP = 0.02


def learn_vocabulary(texts: Sequence[Sequence[str]]) -> Vocabulary:
    """The commonest terms of some lists of stems. A term has to be in two texts to count."""
    uses: Counter[str] = Counter()
    for stems in tqdm(texts, "Counting terms", disable=None, leave=False):
        uses.update(count_terms(stems).keys())
    shared = sorted((term for term, count in uses.items() if count > 1), key=lambda t: -uses[t])
    stems = [term for term in shared if " " not in term and not term.isdigit()][:_MOST_STEMS]
    pairs = [term for term in shared if " " in term][:_MOST_PAIRS]
    terms = sorted(stems + pairs)
    if not terms:
        raise CorpusError("the stories have no words in common to learn from")
    counts = np.array([uses[term] for term in terms])
    return Vocabulary(terms, (1 + np.log(len(texts) / counts)).astype(np.float32))


def learn_classifier(
    vocabulary: Vocabulary, texts: Sequence[TermVector], labels: Sequence[str], *, seed: int
) -> Classifier:
    """Multinomial logistic regression, in which small classes count for more than their size."""
    names, classes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    emphasis = np.sqrt(sizes.mean() / sizes).clip(max=3).tolist()
    weights = np.zeros((len(vocabulary.terms), len(names)), np.float32)
    biases = np.zeros(len(names), np.float32)
    for row, pace in _steps(len(texts), "Learning desks", seed):
        text, rows = texts[row], weights[texts[row].terms]
        errors = softmax(text.weights @ rows + biases)
        errors[classes[row]] -= 1
        errors *= _CLASSIFIER_RATE * pace * emphasis[classes[row]]
        weights[text.terms] = rows - text.weights[:, None] * errors
        biases -= _BIAS_STEP * errors
    # Regression leans on the few words that settle a long text. Naive Bayes gives the rest a say.
    totals = _totals(vocabulary, texts, classes[:, None] == np.arange(len(names)))
    shares = totals / totals.sum(axis=1, keepdims=True).clip(1e-9)
    evidence = np.log(shares + _SMOOTHING * shares.mean(axis=0) + 0.1 / len(vocabulary.terms))
    weights += _BAYES_SHARE * (evidence - evidence.mean(axis=0)).T
    return Classifier(tuple(names.tolist()), weights, biases)


def learn_signatures(
    vocabulary: Vocabulary,
    texts: Sequence[TermVector],
    labels: Sequence[Collection[str]],
    *,
    matching: Matching | None = None,
    seed: int,
) -> Signatures:
    """Each label's top tf.idf terms, and the threshold that best tells its texts from the rest.

    With a `matching` the terms keep their tf.idf weights, as in the paper. Without one, they are
    weighted anew to tell the labels apart, and matched by cosine.
    """
    names = tuple(sorted({name for some in labels for name in some}))
    truth = np.array([[name in some for name in names] for some in labels], dtype=bool)
    totals = _totals(vocabulary, texts, truth)
    terms = np.argsort(-totals, kind="stable")[:, :SIGNATURE_LENGTH]
    signatures = Signatures(
        vocabulary,
        names,
        terms,
        _unit_rows(np.take_along_axis(totals, terms, axis=1)),
        matching or Matching.COSINE,
        np.ones(len(names), np.float32),
    )
    if matching is None:
        signatures = replace(signatures, weights=_refit(signatures, texts, truth, seed))
    supports = np.array([support(signatures.evidence(text)) for text in texts])
    thresholds = map(_best_threshold, supports.T, truth.T)
    return replace(signatures, thresholds=np.fromiter(thresholds, np.float32))


def _totals(
    vocabulary: Vocabulary, texts: Sequence[TermVector], truth: NDArray[np.bool_]
) -> Floats:
    """For each class and each term, its tf.idf summed over the texts of the class."""
    totals = np.zeros((truth.shape[1], len(vocabulary.terms)), np.float32)
    for text, members in zip(texts, truth, strict=True):
        totals[np.ix_(members, text.terms)] += text.weights
    return totals


def _refit(
    signatures: Signatures, texts: Sequence[TermVector], truth: NDArray[np.bool_], seed: int
) -> Floats:
    """A logistic regression for each signature, over its own terms and from its own weights."""
    weights = 10 * signatures.weights
    biases = np.log(truth.mean(axis=0, dtype=np.float32))
    for row, pace in _steps(len(texts), "Learning tags", seed):
        found = signatures.vocabulary.look_up(texts[row], signatures.terms)
        errors = 0.5 + 0.5 * np.tanh((np.vecdot(found, weights) + biases) / 2) - truth[row]
        errors *= _SIGNATURE_RATE * pace
        found *= errors[:, None]
        weights -= found
        biases -= _BIAS_STEP * errors
    return _unit_rows(weights * (signatures.weights > 0))


def _best_threshold(matches: Floats, truth: NDArray[np.bool_]) -> float:
    """The one with the best F, halfway between the last text claimed and the next."""
    order = np.argsort(-matches, kind="stable")
    claimed = np.arange(1, len(order) + 1)
    last = int((truth[order].cumsum() / (truth.sum() + claimed)).argmax())
    ranked = np.append(matches[order], 0)
    return max(float(ranked[last : last + 2].mean()), 1e-3)


def _unit_rows(rows: Floats) -> Floats:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9), np.float32)


def _steps(count: int, title: str, seed: int) -> Iterable[tuple[int, float]]:
    """For stochastic gradient descent: rows in shuffled epochs, at a pace that falls to zero."""
    random = np.random.default_rng(seed)
    epochs = max(_EPOCHS, min(_FEWEST_STEPS // count, 50))
    rows = np.concatenate([random.permutation(count) for _ in range(epochs)]).tolist()
    steps = zip(rows, np.linspace(1, 0, len(rows)).tolist(), strict=True)
    return tqdm(steps, title, total=len(rows), disable=None, leave=False)
