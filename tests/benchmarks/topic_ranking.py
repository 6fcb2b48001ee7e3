"""The position and wavefront rankers on sources-dev, and what they add to the default ranker.

python tests/benchmarks/topic_ranking.py $CORPORA models/work/network/pretrained.npz

The model is the default ranker as it stood before it saw sources-dev.
"""

import sys
from collections import deque
from dataclasses import replace
from pathlib import Path

import numpy as np

from nutgraf.ranking.registry import load_ranker
from nutgraf.ranking.selection import select
from nutgraf.settings import Settings
from nutgraf.topics.signatures import support
from nutgraf.topics.terms import Passage, count_terms
from nutgraf.topics.topic_model import load_topic_model
from nutgraf.training.corpus import read_stories
from nutgraf.training.evaluation.cases import Case, readable
from nutgraf.training.evaluation.metrics import agreement, agreement_of, bootstrap, tallies

EXTRACT = 8
COUNT = 4
# The last rows of the last training file, on which the default ranker is not trained.
HELD_OUT = 3000
OFFERED = ("position", "wavefront", "signature")


def cases_of(stories):
    return [Case.of(story, draft) for story in stories if (draft := readable(story))]


def signature_scores(draft):
    """How well each sentence matches the signature that best matches its story."""
    model = load_topic_model("default")

    def weigh(passage):
        return model.vocabulary.weigh(count_terms(passage.stems))

    strengths = support(model.tags.evidence(weigh(Passage.of_draft(draft)))) / model.tags.thresholds
    best = [strengths.argmax()]
    signature = replace(model.tags, terms=model.tags.terms[best], weights=model.tags.weights[best])
    return np.array([signature.match(weigh(Passage.of([s.text])))[0] for s in draft.sentences])


def scores_of(draft, pretrained):
    models = {"default": pretrained, "position": "position", "wavefront": "wavefront"}
    scores = {name: load_ranker(Settings(model=m)).rank(draft).scores for name, m in models.items()}
    chances = scores["default"].clip(1e-6, 1 - 1e-6)
    return scores | {
        "default": np.log(chances / (1 - chances)),
        "signature": signature_scores(draft),
    }


def best(cases, scores, count):
    order = (np.argsort(-each, kind="stable")[:count].tolist() for each in scores)
    return [case.in_reference(chosen) for case, chosen in zip(cases, order, strict=True)]


def fit_logistic(features, labels):
    """By Newton's method."""
    weights = np.zeros(features.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chances * (1 - chances)) @ features
        weights += np.linalg.solve(curvature, features.T @ (labels - chances))
    return weights


def stacked(scores, names):
    return np.column_stack([np.ones(len(scores["default"])), *(scores[name] for name in names)])


def report_extracts(cases, scores):
    gold, random = [case.gold for case in cases], np.random.default_rng(0)
    methods = {name: [each[name] for each in scores] for name in OFFERED} | {
        "random": [random.random(len(case.draft.sentences)) for case in cases],
        "lead": [-np.arange(len(case.draft.sentences)) for case in cases],
        "perfect": [
            np.isin(range(len(case.draft.sentences)), list(case.sources)) * 1.0 for case in cases
        ],
    }
    print(f"| Ranker | Precision of {EXTRACT} | Recall of {EXTRACT} | F of {COUNT} |")
    for name, each in methods.items():
        long, short = (agreement(best(cases, each, count), gold) for count in (EXTRACT, COUNT))
        print(f"| {name} | {long.precision:.3f} | {long.recall:.3f} | {100 * short.f:.1f} |")
    for name in ("position", "wavefront"):
        ranker = load_ranker(Settings(model=name))
        marks = np.mean([len(select(ranker.rank(case.draft))) for case in cases[:200]])
        print(f"By the threshold rule, {name} marks {marks:.1f} sentences")


def report_ablation(cases, scores, training, pretrained):
    training_scores = [scores_of(case.draft, pretrained) for case in training]
    labels = np.array([s.index in case.gold for case in training for s in case.draft.sentences])

    def results(names):
        weights = fit_logistic(np.vstack([stacked(s, names) for s in training_scores]), labels)
        chosen = best(cases, [stacked(each, names) @ weights for each in scores], COUNT)
        return tallies(chosen, [case.gold for case in cases])

    def f(totals):
        return 100 * agreement_of(totals).f

    alone = results(["default"])
    print(f"\n| Offered | F of {COUNT} | Change | p |\n| nothing | {f(alone.sum(0)):.2f} | | |")
    for names in (*zip(OFFERED), OFFERED):
        rows = results(["default", *names])
        score, p = f(rows.sum(0)), bootstrap(rows, alone, f)
        print(f"| {', '.join(names)} | {score:.2f} | {score - f(alone.sum(0)):+.2f} | {p:.2f} |")


def main(corpora, pretrained):
    cases = cases_of(read_stories([corpora / "sources-dev.jsonl.xz"]))
    scores = [scores_of(case.draft, pretrained) for case in cases]
    report_extracts(cases, scores)
    held_out = deque(read_stories([corpora / "cnn-train-7.jsonl.xz"]), HELD_OUT)
    report_ablation(cases, scores, cases_of(held_out), pretrained)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
