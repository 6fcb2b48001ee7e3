"""Measure some models on an archive."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from tqdm import tqdm

from nutgraf.bullets.compose import suggest
from nutgraf.bullets.options import Candidates
from nutgraf.context.reading import read_context
from nutgraf.errors import CorpusError
from nutgraf.ranking.aurum.features import FEATURES
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.ranking.registry import load_ranker
from nutgraf.settings import Settings
from nutgraf.training.corpus import Story
from nutgraf.training.evaluation import metrics
from nutgraf.training.evaluation.cases import Case, readable
from nutgraf.training.evaluation.measuring import (
    SystemFigures,
    by_position,
    measure,
    measure_bullets,
)
from nutgraf.training.evaluation.systems import Outcome, cross_validate


@dataclass(frozen=True, slots=True)
class Evaluation:
    stories: int
    labelled: int
    """How many stories came with their sources. The rest were labelled by alignment."""
    skipped: int
    sources_at: tuple[int, ...]
    """How many true sources stand at each position."""
    systems: tuple[SystemFigures, ...]


def evaluate(
    stories: Iterable[Story], models: Sequence[Settings], *, bullets: bool, seed: int
) -> Evaluation:
    """Measure the model of each of the settings. AURUM is also measured refitted, fold by fold."""
    for settings in models:
        load_ranker(settings)  # A misspelt name should not wait for the archive to be read.
    read = [(s, readable(s)) for s in tqdm(stories, "Reading", unit=" stories", disable=None)]
    cases = [Case.of(story, draft) for story, draft in read if draft]
    if len(cases) < metrics.FOLDS:
        raise CorpusError(
            f"cross-validation needs {metrics.FOLDS} or more English stories with highlights, and "
            f"the archive has {len(cases)}"
        )
    return Evaluation(
        stories=len(cases),
        labelled=sum(case.story.sources is not None for case in cases),
        skipped=len(read) - len(cases),
        sources_at=by_position([case.gold for case in cases]),
        systems=tuple(
            system
            for settings in models
            for system in _systems(cases, settings, bullets=bullets, seed=seed)
        ),
    )


def _systems(
    cases: Sequence[Case], settings: Settings, *, bullets: bool, seed: int
) -> Iterator[SystemFigures]:
    name, ranker = PurePath(settings.model).name, load_ranker(settings)
    folds = metrics.folds(len(cases), seed=seed)
    outcomes, blocks = [], []
    for case in tqdm(cases, name, unit=" stories", disable=None):
        ranking = ranker.rank(case.draft)
        outcomes.append(Outcome.of(case, ranking, settings))
        if bullets:
            context = read_context(case.draft, settings, None)
            suggestion = suggest(Candidates(ranking, context, settings))
            blocks.append([bullet.text for bullet in suggestion.bullets])
    figures = measure(name, outcomes, folds, seed=seed)
    if bullets:
        figures = replace(figures, bullets=measure_bullets(cases, blocks, seed=seed))
    if not isinstance(ranker, Aurum):
        yield figures
        return
    weights = zip(FEATURES, ranker.model.weights.by_feature.tolist(), strict=True)
    yield replace(figures, weights=dict(weights))
    refitted = cross_validate(ranker, cases, folds, settings)
    yield measure(f"{name}, refitted", refitted, folds, seed=seed)
