"""Turn outcomes into figures, each beside the lead's."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Numbers
from nutgraf.ranking.ranker import Ranker
from nutgraf.settings import Settings
from nutgraf.training.evaluation import metrics
from nutgraf.training.evaluation.cases import Case
from nutgraf.training.evaluation.metrics import Calibration, Selection
from nutgraf.training.evaluation.rouge import (
    BULLET_MEASURES,
    SOURCE_MEASURES,
    bullet_rouge,
    source_rouge,
)
from nutgraf.training.evaluation.systems import Outcome, Rule

_LEAD_BULLETS = 3


@dataclass(frozen=True, slots=True)
class Comparison:
    system: float
    lead: float
    p: float
    """By the paired bootstrap: the share of resamples in which the system fails to win."""

    @property
    def gain(self) -> float:
        return self.system / self.lead - 1 if self.lead else 0.0


@dataclass(frozen=True, slots=True)
class SelectionFigures:
    """For one rule of selection. The lead takes as many sentences from each story."""

    sentences_per_story: float
    agreement: Mapping[str, Comparison]
    """Precision, recall and F."""
    rouge: Mapping[str, Comparison]
    deep_recall: float
    no_worse_than_lead: float
    """The share of stories."""
    unique_sources: int
    leads_unique_sources: int
    f_by_fold: tuple[float, ...]
    leads_f_by_fold: tuple[float, ...]
    found_at: tuple[int, ...]
    """How many true sources were found at each position."""


@dataclass(frozen=True, slots=True)
class SystemFigures:
    name: str
    selections: Mapping[Rule, SelectionFigures]
    calibration: Calibration
    calibration_of_marks: Calibration
    weights: Mapping[str, float] | None = None
    bullets: Mapping[str, Comparison] | None = None
    """ROUGE of the bullets, beside that of the first three sentences."""


def measure(
    name: str, outcomes: Sequence[Outcome], folds: Sequence[Sequence[int]], *, seed: int
) -> SystemFigures:
    return SystemFigures(
        name,
        {rule: _measure_selection(outcomes, rule, folds, seed) for rule in Rule},
        _calibration(outcomes, lambda outcome: range(len(outcome.scores))),
        _calibration(outcomes, lambda outcome: outcome.marked[Rule.THRESHOLD]),
    )


def measure_bullets(
    cases: Sequence[Case], bullets: Sequence[Sequence[str]], *, seed: int
) -> dict[str, Comparison]:
    highlights = [case.story.highlights for case in cases]
    lead = [[s.text for s in case.draft.sentences[:_LEAD_BULLETS]] for case in cases]
    system_rows, lead_rows = bullet_rouge(highlights, bullets), bullet_rouge(highlights, lead)
    return _compare_means(BULLET_MEASURES, system_rows, lead_rows, seed)


def gains_over_lead(ranker: Ranker, cases: Sequence[Case]) -> str:
    """A line for each rule of selection, for the end of a training run."""
    outcomes = [Outcome.of(case, ranker.rank(case.draft), Settings()) for case in cases]
    gold, lines = [case.gold for case in cases], []
    for rule in Rule:
        chosen = [outcome.chosen(rule) for outcome in outcomes]
        f = _agreement(chosen, gold, seed=0)["f"]
        lines.append(
            f"Held-out F, {rule}: {100 * f.system:.1f} against the lead's {100 * f.lead:.1f} "
            f"({f.gain:+.1%}, p = {f.p:.3f})"
        )
    return "\n".join(lines)


def by_position(selection: Selection) -> tuple[int, ...]:
    counts = Counter(index for sentences in selection for index in sentences)
    return tuple(counts[index] for index in range(max(counts, default=-1) + 1))


def _measure_selection(
    outcomes: Sequence[Outcome], rule: Rule, folds: Sequence[Sequence[int]], seed: int
) -> SelectionFigures:
    cases = [outcome.case for outcome in outcomes]
    chosen, gold = [outcome.chosen(rule) for outcome in outcomes], [case.gold for case in cases]
    lead = metrics.lead_of(chosen)
    rows, lead_rows = metrics.tallies(chosen, gold), metrics.tallies(lead, gold)

    def rouge(selection: Selection) -> Numbers:
        pairs = zip(cases, selection, strict=True)
        sources = [[case.reference[i] for i in sorted(sentences)] for case, sentences in pairs]
        return source_rouge([case.story.highlights for case in cases], sources)

    def by_fold(tallies: Numbers) -> tuple[float, ...]:
        return tuple(metrics.agreement_of(tallies[list(fold)].sum(axis=0)).f for fold in folds)

    return SelectionFigures(
        sentences_per_story=float(rows[:, 1].mean()),
        agreement=_agreement(chosen, gold, seed=seed),
        rouge=_compare_means(SOURCE_MEASURES, rouge(chosen), rouge(lead), seed),
        deep_recall=metrics.deep_recall(chosen, gold),
        no_worse_than_lead=float((rows[:, 0] >= lead_rows[:, 0]).mean()),
        unique_sources=metrics.unique_sources(chosen, lead, gold),
        leads_unique_sources=metrics.unique_sources(lead, chosen, gold),
        f_by_fold=by_fold(rows),
        leads_f_by_fold=by_fold(lead_rows),
        found_at=by_position([c & g for c, g in zip(chosen, gold, strict=True)]),
    )


def _agreement(chosen: Selection, gold: Selection, *, seed: int) -> dict[str, Comparison]:
    rows, lead_rows = metrics.tallies(chosen, gold), metrics.tallies(metrics.lead_of(chosen), gold)
    system, lead = (metrics.agreement_of(each.sum(axis=0)) for each in (rows, lead_rows))
    # Both return equally many sentences, so whichever wins on F wins on all three.
    p = metrics.bootstrap(rows, lead_rows, lambda totals: metrics.agreement_of(totals).f, seed=seed)
    return {
        "precision": Comparison(system.precision, lead.precision, p),
        "recall": Comparison(system.recall, lead.recall, p),
        "f": Comparison(system.f, lead.f, p),
    }


def _compare_means(
    names: Sequence[str], rows: Numbers, lead_rows: Numbers, seed: int
) -> dict[str, Comparison]:
    return {
        name: Comparison(
            float(system.mean()),
            float(lead.mean()),
            metrics.bootstrap(system, lead, float, seed=seed),
        )
        for name, system, lead in zip(names, rows.T, lead_rows.T, strict=True)
    }


def _calibration(
    outcomes: Sequence[Outcome], sentences: Callable[[Outcome], Iterable[int]]
) -> Calibration:
    scores, labels = [], []
    for outcome in outcomes:
        indices = list(sentences(outcome))
        scores.append(outcome.scores[indices])
        labels.append(np.isin(indices, list(outcome.case.sources)))
    return metrics.calibration(np.concatenate(scores), np.concatenate(labels))
