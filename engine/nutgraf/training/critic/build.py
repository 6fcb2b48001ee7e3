"""Rebuild the shipped critic."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from nutgraf.bullets.critic.features import Inputs
from nutgraf.bullets.critic.network import FILE_NAME, KIND, VERSION
from nutgraf.bullets.options import Candidates
from nutgraf.context.reading import read_context
from nutgraf.draft.model import Draft
from nutgraf.language.words import stems_in
from nutgraf.model_files import ModelFile
from nutgraf.ranking.registry import default_ranker
from nutgraf.settings import Settings
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.surface import Surface
from nutgraf.training.critic.module import Example, fit
from nutgraf.training.exporting import export
from nutgraf.training.labels.outcomes import Trial, tried_stories


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    stories = tqdm(tried_stories(corpora), "critic", unit=" stories")
    examples = [example for story in stories for example in examples_of(*story)]
    ModelFile(KIND, VERSION, {}, export(fit(examples, seed=seed))).save(out / FILE_NAME)


def examples_of(draft: Draft, trials: Sequence[Trial]) -> Iterator[Example]:
    """A version that the cutter no longer proposes is left out."""
    settings = Settings()
    candidates = Candidates(default_ranker().rank(draft), read_context(draft, settings), settings)
    above, opens = stems_in(draft.title or ""), True
    for trial, candidate in zip(trials, candidates.of([t.sentence for t in trials]), strict=True):
        if not candidate.profile:
            continue
        surface = Surface(candidate.options[0].frame.text)
        masks = [option.version.mask & surface.words for option in candidate.options]
        if trial.outcome is None:
            stems = (surface.stems[place] for place in indices_of(trial.kept & surface.words))
            above, opens = above.union(filter(None, stems)), False
        elif trial.kept in masks:
            row, every = [masks.index(trial.kept)], candidate.profile.beneath(above, opens=opens)
            yield Inputs(every.words, every.pools[:, row], every.versions[row]), trial.outcome
