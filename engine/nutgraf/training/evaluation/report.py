"""An evaluation as Markdown tables, which read as well in a terminal as on a page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import mean, stdev

from nutgraf.training.evaluation.evaluate import Evaluation
from nutgraf.training.evaluation.measuring import Comparison, SelectionFigures, SystemFigures
from nutgraf.training.evaluation.metrics import FOLDS, OPENING

Rows = Iterable[Sequence[str]]
Selections = Sequence[tuple[str, SelectionFigures]]

_SIGNIFICANT = 0.05


def report(evaluation: Evaluation) -> str:
    systems = evaluation.systems
    selections = [
        (f"{system.name}, {rule}", figures)
        for system in systems
        for rule, figures in system.selections.items()
    ]
    tables = [
        _sources(selections),
        _rouge(selections),
        _depth(selections),
        _folds(selections),
        _calibration(systems),
        *_bullets(systems),
        *_weights(systems),
    ]
    return "\n\n".join([_preamble(evaluation), *tables])


def _preamble(evaluation: Evaluation) -> str:
    return (
        f"{evaluation.stories:,} stories: {evaluation.labelled:,} with labelled sources, and "
        f"{evaluation.stories - evaluation.labelled:,} labelled by alignment. "
        f"{evaluation.skipped:,} had no highlights or no English body, and were skipped.\n"
        "The lead takes as many sentences as the system, from the top. "
        f"A * is p < {_SIGNIFICANT} by the paired bootstrap."
    )


def _sources(selections: Selections) -> str:
    rows = (
        [
            name,
            f"{figures.sentences_per_story:.2f}",
            *_beside_lead(figures.agreement),
            _gain(figures.agreement["f"]),
            f"{figures.agreement['f'].p:.4f}",
        ]
        for name, figures in selections
    )
    header = ["Sentences", "Precision", "Lead", "Recall", "Lead", "F", "Lead", "Gain", "p"]
    return _table("Source sentences", ["System", *header], rows)


def _rouge(selections: Selections) -> str:
    rows = ([name, *_with_gains(figures.rouge)] for name, figures in selections)
    header = ["System", "ROUGE-1", "Lead", "Gain", "ROUGE-2", "Lead", "Gain"]
    return _table("ROUGE recall of the source sentences", header, rows)


def _depth(selections: Selections) -> str:
    rows = (
        [
            name,
            f"{figures.unique_sources:,}",
            f"{figures.leads_unique_sources:,}",
            _percent(figures.deep_recall),
            _percent(figures.no_worse_than_lead),
        ]
        for name, figures in selections
    )
    header = ["Unique", "Lead's", f"Recall after sentence {OPENING}", "% of stories no worse"]
    return _table("Sources that only one of system and lead finds", ["System", *header], rows)


def _folds(selections: Selections) -> str:
    rows = (
        [
            name,
            *map(_percent, figures.f_by_fold),
            f"{_percent(mean(figures.f_by_fold))} ± {_percent(stdev(figures.f_by_fold))}",
            _percent(mean(figures.leads_f_by_fold)),
        ]
        for name, figures in selections
    )
    header = ["System", *map(str, range(1, FOLDS + 1)), "Mean", "Lead"]
    return _table("F by fold (a refitted system is fitted on the other folds)", header, rows)


def _calibration(systems: Sequence[SystemFigures]) -> str:
    rows = (
        [s.name, _percent(s.calibration.error), _percent(s.calibration_of_marks.error)]
        for s in systems
    )
    return _table("Calibration error, in points", ["System", "All sentences", "Marked"], rows)


def _bullets(systems: Sequence[SystemFigures]) -> Iterator[str]:
    if rows := [[s.name, *_with_gains(s.bullets)] for s in systems if s.bullets]:
        header = [cell for name in ("1", "2", "Lsum") for cell in (f"ROUGE-{name}", "Lead", "Gain")]
        title = "ROUGE F of the bullets, beside the first three sentences"
        yield _table(title, ["System", *header], rows)


def _weights(systems: Sequence[SystemFigures]) -> Iterator[str]:
    for system in systems:
        if system.weights:
            rows = ([feature, f"{weight:.2f}"] for feature, weight in system.weights.items())
            yield _table(f"Weights of {system.name}", ["Feature", "Weight"], rows)


def _beside_lead(figures: Mapping[str, Comparison]) -> list[str]:
    return [_percent(value) for c in figures.values() for value in (c.system, c.lead)]


def _with_gains(figures: Mapping[str, Comparison]) -> list[str]:
    return [
        cell for c in figures.values() for cell in (_percent(c.system), _percent(c.lead), _gain(c))
    ]


def _gain(comparison: Comparison) -> str:
    return f"{comparison.gain:+.1%}{'*' if comparison.p < _SIGNIFICANT else ' '}"


def _percent(share: float) -> str:
    return f"{100 * share:.2f}"


def _table(title: str, header: Sequence[str], rows: Rows) -> str:
    """With the first column aligned left, and the figures right."""
    body = list(rows)
    first, *widths = (max(3, *map(len, column)) for column in zip(header, *body, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in widths)]
    lines = (
        f"| {name.ljust(first)} | {' | '.join(map(str.rjust, cells, widths))} |"
        for name, *cells in (header, rule, *body)
    )
    return f"## {title}\n\n" + "\n".join(lines)
