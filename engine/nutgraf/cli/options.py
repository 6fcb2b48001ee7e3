"""Options that several commands share, and how they are laid over `nutgraf.toml`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from nutgraf.settings import MODEL_NAMES, PUBLIC_NAMES, Settings, find_settings_file

STANDARD_INPUT = "-"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", metavar="NAME_OR_PATH", help=f"the ranker: {', '.join(MODEL_NAMES)} or a file"
    )


def add_count(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--count", type=positive, metavar="N", help="exactly N sources and N bullets"
    )


def add_words(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--words",
        type=positive,
        metavar="N",
        help=f"the length to aim for in a bullet (default: {Settings().words})",
    )


def settings_for(name: str, arguments: Namespace) -> Settings:
    """The nearest `nutgraf.toml` above a file, then each option that is named for a setting."""
    settings = Settings()
    folder = Path() if name == STANDARD_INPUT else Path(name).parent
    if file := find_settings_file(folder.resolve()):
        settings = settings.updated_from(file)
    given = vars(arguments)
    return settings.updated({key: given[key] for key in PUBLIC_NAMES if given.get(key) is not None})
