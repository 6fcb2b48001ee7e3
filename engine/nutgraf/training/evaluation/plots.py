"""The paper's Figures 2 and 4, and a reliability plot."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nutgraf.training.evaluation.evaluate import Evaluation
from nutgraf.training.evaluation.measuring import SystemFigures
from nutgraf.training.evaluation.metrics import Calibration
from nutgraf.training.evaluation.systems import Rule

_POSITIONS = 40
_FEWEST_IN_BAND = 20  # With fewer sentences, a point is mostly noise.
_DOTS_PER_INCH = 110


def save_plots(evaluation: Evaluation, folder: Path) -> list[Path]:
    figures = {
        "positions.png": _positions(evaluation),
        "reliability.png": reliability_plot(evaluation.systems),
    }
    for name, figure in figures.items():
        for axes in figure.axes:
            axes.spines[["top", "right"]].set_visible(False)
        figure.savefig(folder / name, dpi=_DOTS_PER_INCH)
    return [folder / name for name in figures]


def _positions(evaluation: Evaluation) -> Figure:
    figure = Figure(figsize=(8, 3.6), layout="constrained")
    axes = figure.add_subplot(
        title="Where the sources stand, and where they are found",
        xlabel="Sentence",
        ylabel="Sources",
    )
    axes.bar(*_by_position(evaluation.sources_at), color="0.85", label="all true sources")
    for system in evaluation.systems:
        found = system.selections[Rule.THRESHOLD].found_at
        axes.plot(*_by_position(found), marker=".", label=f"found by {system.name}")
    axes.legend(frameon=False)
    return figure


def _by_position(counts: Sequence[int]) -> tuple[range, Sequence[int]]:
    shown = counts[:_POSITIONS]
    return range(1, len(shown) + 1), shown


def reliability_plot(systems: Sequence[SystemFigures]) -> Figure:
    figure = Figure(figsize=(8, 4), layout="constrained")
    for place, title in enumerate(("All sentences", "Marked sentences"), 1):
        axes = figure.add_subplot(
            1, 2, place, title=title, xlabel="Score", ylabel="Share that are sources"
        )
        axes.plot([0, 1], [0, 1], color="0.7", linestyle="--")
        for system in systems:
            bands = system.calibration if place == 1 else system.calibration_of_marks
            _plot_bands(axes, bands, system.name)
        axes.legend(frameon=False, loc="upper left")
    return figure


def _plot_bands(axes: Axes, bands: Calibration, name: str) -> None:
    shown = [band for band, count in enumerate(bands.counts) if count >= _FEWEST_IN_BAND]
    axes.plot(
        [bands.predicted[band] for band in shown],
        [bands.observed[band] for band in shown],
        marker="o",
        label=f"{name} (error {bands.error:.3f})",
    )
