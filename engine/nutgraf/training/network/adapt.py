"""Adapt the shipped ranker to a newsroom's archive."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from nutgraf.errors import CorpusError
from nutgraf.ranking.lead import Lead
from nutgraf.ranking.ranker import Ranker
from nutgraf.ranking.registry import DEFAULT_MODEL
from nutgraf.settings import Settings
from nutgraf.training.corpus import Story, read_stories
from nutgraf.training.evaluation import metrics
from nutgraf.training.evaluation.cases import Case, draw_lot, readable
from nutgraf.training.evaluation.systems import Outcome, Rule
from nutgraf.training.network.examples import Example, make_examples
from nutgraf.training.network.fitting import ADAPTING, Schedule, fit
from nutgraf.training.network.learner import Learner

_FEWEST_STORIES = 40
_HELD_OUT_ONE_IN = 6
_MOST_CASES = 1000


def adapt(archives: Sequence[Path], out: Path, *, seed: int, epochs: int | None = None) -> str:
    """Write the adapted model, and report on stories that it was not trained on.

    Run again after an interruption, it carries on from a checkpoint beside `out`.
    """
    learner = Learner.load(DEFAULT_MODEL)
    shipped = learner.ranker()
    training: list[Story] = []
    held_out: list[Case] = []
    for story in read_stories(archives):
        if draw_lot(story, _HELD_OUT_ONE_IN, seed=seed) or len(held_out) == _MOST_CASES:
            training.append(story)
        elif draft := readable(story):
            held_out.append(Case.of(story, draft))
    reading = tqdm(training, "Reading", unit=" stories", disable=None)
    examples = list(make_examples(reading, learner.vocabulary))
    if len(examples) + len(held_out) < _FEWEST_STORIES or not held_out:
        raise CorpusError(
            f"the archive has {len(examples) + len(held_out)} usable stories with highlights, "
            f"which is too few to train on and test: give it {_FEWEST_STORIES} or more"
        )

    schedule = replace(ADAPTING, epochs=epochs or ADAPTING.epochs, seed=seed)
    checkpoint = out.with_name(f"{out.name}.{_fingerprint(examples, schedule)}.checkpoint")
    fit(learner, examples, schedule, checkpoint=checkpoint)
    learner = learner.tuned_to(training[:_MOST_CASES])
    learner.to_file().save(out)
    checkpoint.unlink(missing_ok=True)

    table = _compare(
        {"lead": Lead(), "shipped model": shipped, "new model": learner.ranker()}, held_out
    )
    return f"Trained on {len(examples):,} stories.\n{table}"


def _fingerprint(examples: Sequence[Example], schedule: Schedule) -> str:
    """A checkpoint serves only the run that it came from."""
    digest = hashlib.sha256(repr(schedule).encode() + DEFAULT_MODEL.read_bytes())
    for example in examples:
        digest.update(example.codes.tokens.tobytes() + example.used.tobytes())
    return digest.hexdigest()[:8]


def _compare(rankers: Mapping[str, Ranker], cases: Sequence[Case]) -> str:
    lines = [
        f"On {len(cases):,} held-out stories, with four sources each:",
        f"{'':14}{'precision':>10}{'recall':>8}{'F':>7}",
    ]
    for name, ranker in rankers.items():
        outcomes = (Outcome.of(case, ranker.rank(case.draft), Settings()) for case in cases)
        chosen = [outcome.chosen(Rule.FIXED) for outcome in outcomes]
        found = metrics.agreement(chosen, [case.gold for case in cases])
        lines.append(
            f"{name:14}{100 * found.precision:10.1f}{100 * found.recall:8.1f}{100 * found.f:7.1f}"
        )
    return "\n".join(lines)
