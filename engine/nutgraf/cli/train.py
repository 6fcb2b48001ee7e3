"""`nutgraf train`: a model from a newsroom's archive, or every shipped model from the corpora."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from nutgraf.cli import options
from nutgraf.cli.extras import train_extra
from nutgraf.cli.terminal import Status, say
from nutgraf.errors import NutgrafError
from nutgraf.topics.signatures import Matching

_KINDS = ("ranker", "aurum", "position", "topics")
_ONLY_FOR = {"epochs": "ranker", "outlet": "aurum", "matching": "topics"}


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "archives",
        nargs="*",
        default=[],
        type=Path,
        metavar="ARCHIVE",
        help="JSON Lines, or a folder of stories",
    )
    source.add_argument(
        "--rebuild", type=Path, metavar="CORPORA", help="rebuild the models that ship"
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="PATH",
        help="the model file to write, or the folder for --rebuild",
    )
    parser.add_argument("--kind", choices=_KINDS, help="what to train (default: ranker)")
    parser.add_argument(
        "--epochs", type=options.positive, metavar="N", help="ranker: passes over the archive"
    )
    parser.add_argument("--outlet", metavar="NAME", help="aurum: the archive's outlet")
    parser.add_argument(
        "--matching",
        choices=[matching.value for matching in Matching],
        help="topics: match plain signatures this way, instead of refitting their weights",
    )
    parser.add_argument("--only", metavar="NAME", help="--rebuild: this model alone")
    options.add_seed(parser)


def run(arguments: Namespace) -> Status:
    _refuse_misplaced_options(arguments)
    out: Path = arguments.out
    with train_extra():
        if arguments.rebuild:
            from nutgraf.training.rebuild import rebuild

            out.mkdir(parents=True, exist_ok=True)
            rebuild(arguments.rebuild, out, only=arguments.only, seed=arguments.seed)
        else:
            # Found out now, and not after the training.
            if out.is_dir() or not out.parent.is_dir():
                raise NutgrafError(f"--out must name a file in a folder that exists, not {out}")
            for line in _train(arguments).splitlines():
                say(line)
    say(f"Wrote {out}")
    return Status.CLEAN


def _refuse_misplaced_options(arguments: Namespace) -> None:
    if arguments.rebuild and arguments.kind:
        raise NutgrafError("--kind is for an archive: with --rebuild, use --only")
    if arguments.only and not arguments.rebuild:
        raise NutgrafError("--only is for --rebuild: with an archive, use --kind")
    kind = None if arguments.rebuild else arguments.kind or "ranker"
    for option, owner in _ONLY_FOR.items():
        if getattr(arguments, option) is not None and kind != owner:
            raise NutgrafError(f"--{option} is only for --kind {owner}")


def _train(arguments: Namespace) -> str:
    archives, out, seed = arguments.archives, arguments.out, arguments.seed
    match arguments.kind:
        case "aurum":
            from nutgraf.training.aurum.train import train

            return train(archives, out, seed=seed, outlet=arguments.outlet or "")
        case "position":
            from nutgraf.training.topics import position

            return position.train(archives, out)
        case "topics":
            from nutgraf.training.topics import signatures

            matching = Matching(arguments.matching) if arguments.matching else None
            return signatures.train(archives, out, seed=seed, matching=matching)
        case _:
            from nutgraf.training.network.adapt import adapt

            return adapt(archives, out, seed=seed, epochs=arguments.epochs)
