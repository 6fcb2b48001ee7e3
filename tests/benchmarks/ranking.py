"""Measure the default ranker. The shipped one has seen sources-dev, so that is cross-validated.

    python tests/benchmarks/ranking.py $CORPORA FOLDS --out FOLDER

FOLDS is the folder in which `nutgraf train --rebuild` left fold-0.npz to fold-4.npz. FOLDER gets
the reliability plot, and what `nutgraf extract` gives for each story from its own fold.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from nutgraf import Settings
from nutgraf.language.names import is_common
from nutgraf.model_files import FOLDER_VARIABLE, SHIPPED
from nutgraf.ranking.registry import DEFAULT_MODEL, load_ranker
from nutgraf.training.aligner import FOLDS
from nutgraf.training.corpus import read_records, read_stories
from nutgraf.training.evaluation import metrics
from nutgraf.training.evaluation.cases import Case, readable
from nutgraf.training.evaluation.measuring import measure
from nutgraf.training.evaluation.plots import reliability_plot
from nutgraf.training.evaluation.systems import Outcome, Rule

NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}\b")
SYLLABLES = ["ka", "lo", "mir", "van", "te", "su", "dor", "ni"]


def outcome(story, model="default"):
    case = Case.of(story, story.read())
    return Outcome.of(case, load_ranker(Settings(model=model)).rank(case.draft), Settings())


def report(name, outcomes, rule=Rule.FIXED):
    chosen, gold = [each.chosen(rule) for each in outcomes], [each.case.gold for each in outcomes]
    found, lead = (metrics.agreement(each, gold) for each in (chosen, metrics.lead_of(chosen)))
    print(
        f"{name:38} P {found.precision:.1%}  R {found.recall:.1%}  F {found.f:.1%}  "
        f"lead {lead.f:.1%}  after the fifth {metrics.deep_recall(chosen, gold):.1%}  "
        f"marks {np.mean([len(each) for each in chosen]):.2f}"
    )


def first_half(story):
    sentences = story.sentences[: (len(story.sentences) + 1) // 2]
    sources = tuple(span for span in story.sources if span in sentences)
    return replace(
        story, text=story.text[: sentences[-1].end], sentences=sentences, sources=sources
    )


def renamed(story):
    """Every name of a person, place or body becomes one that was never in the news."""
    names = {
        name: "".join(Random(name).choices(SYLLABLES, k=4)).title()
        for name in NAME.findall(story.text)
        if not is_common(name) and not name.endswith("day")
    }
    return replace(story, text=re.sub(r"\w+", lambda m: names.get(m[0], m[0]), story.text))


def report_renaming(stories):
    pairs = [(outcome(story), outcome(renamed(story))) for story in stories]
    pairs = [(a, b) for a, b in pairs if len(a.scores) == len(b.scores)]
    moves = np.concatenate([np.abs(a.scores - b.scores) for a, b in pairs])
    kept = np.mean([i in b.marked[Rule.FIXED] for a, b in pairs for i in a.marked[Rule.FIXED]])
    print(f"new names move a score by {moves.mean():.4f}, and keep {kept:.1%} of the marks")


def extract_by_fold(corpus, models, count, out):
    """Each fold's model stands in for the default one, which the judge and the critic read too."""
    records = list(read_records(corpus))
    command = [sys.executable, "-m", "nutgraf", "extract", "-", "--count", str(count)]
    with out.open("wb") as file, TemporaryDirectory() as folder:
        shutil.copytree(SHIPPED, folder, dirs_exist_ok=True)
        environment = {**os.environ, FOLDER_VARIABLE: folder}
        for fold, model in enumerate(models):
            shutil.copyfile(model, Path(folder, DEFAULT_MODEL.name))
            lines = "".join(json.dumps(record) + "\n" for record in records[fold::FOLDS])
            subprocess.run(command, input=lines.encode(), stdout=file, check=True, env=environment)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("folds", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    labelled = arguments.corpora / "sources-dev.jsonl.xz"
    stories = list(read_stories([labelled]))
    models = [str(arguments.folds / f"fold-{fold}.npz") for fold in range(FOLDS)]

    def cross_validated(change=lambda story: story, folds=range(FOLDS)):
        return [outcome(change(s), models[fold]) for fold in folds for s in stories[fold::FOLDS]]

    outcomes = cross_validated()
    report("sources-dev", outcomes)
    report("  by the threshold rule", outcomes, Rule.THRESHOLD)
    report("  less fold 0", outcomes[len(stories[::FOLDS]) :])
    report("  with no headline", cross_validated(lambda story: replace(story, title=None)))
    report("  first half of each story", cross_validated(first_half))
    pretrained = str(arguments.folds / "pretrained.npz")
    report("  before refining", [outcome(story, pretrained) for story in stories])
    for name in ("cnn-dev", "dailymail-dev"):
        others = list(filter(readable, read_stories([arguments.corpora / f"{name}.jsonl.xz"])))
        report(f"{name}, aligned labels", [outcome(story) for story in others])
    report_renaming(islice(read_stories([arguments.corpora / "cnn-dev.jsonl.xz"]), 300))

    figures = measure("default", outcomes, metrics.folds(len(outcomes)), seed=0)
    errors = figures.calibration.error, figures.calibration_of_marks.error
    print("calibration error: {:.3f} over all, {:.3f} over marks".format(*errors))
    reliability_plot([figures]).savefig(arguments.out / "reliability.png")
    for count in (3, 4):
        extract_by_fold(labelled, models, count, arguments.out / f"sources-dev-{count}.jsonl")


if __name__ == "__main__":
    main()
