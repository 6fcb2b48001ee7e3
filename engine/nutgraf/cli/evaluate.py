"""`nutgraf evaluate`: models beside the lead, on stories that have highlights."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

from nutgraf.cli import options
from nutgraf.cli.extras import train_extra
from nutgraf.cli.terminal import Status, say, say_json, warn


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "archives",
        nargs="+",
        type=Path,
        metavar="ARCHIVE",
        help="JSON Lines, or a folder of stories",
    )
    parser.add_argument(
        "--model",
        dest="models",
        action="append",
        metavar="NAME_OR_PATH",
        help="a ranker to measure; give it again to compare several",
    )
    parser.add_argument(
        "--count",
        type=options.positive,
        metavar="N",
        help="the size of the fixed selection (default: 4), and of each block",
    )
    parser.add_argument("--outlet", metavar="NAME", help="the archive's outlet, for AURUM")
    parser.add_argument(
        "--limit", type=options.positive, metavar="N", help="use only the first N stories"
    )
    parser.add_argument("--bullets", action="store_true", help="also give ROUGE of the bullets")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="save the plots there")
    parser.add_argument("--json", action="store_true", help="every figure, as one JSON line")
    options.add_seed(parser)


def run(arguments: Namespace) -> Status:
    settings = options.settings_for(str(arguments.archives[0]), arguments)
    models = [replace(settings, model=model) for model in arguments.models or [settings.model]]
    with train_extra():
        from nutgraf.training.corpus import read_stories
        from nutgraf.training.evaluation.evaluate import evaluate
        from nutgraf.training.evaluation.report import report

        if arguments.plots:
            from nutgraf.training.evaluation.plots import save_plots

            arguments.plots.mkdir(parents=True, exist_ok=True)
        stories = islice(read_stories(arguments.archives), arguments.limit)
        evaluation = evaluate(stories, models, bullets=arguments.bullets, seed=arguments.seed)
        if arguments.json:
            say_json(asdict(evaluation))
        else:
            for line in report(evaluation).splitlines():
                say(line)
        if arguments.plots:
            for plot in save_plots(evaluation, arguments.plots):
                warn(f"wrote {plot}")
    return Status.CLEAN
