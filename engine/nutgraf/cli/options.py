"""Options that several commands share, and how they are laid over `nutgraf.toml`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from nutgraf.settings import MODEL_NAMES, PUBLIC_NAMES, Settings, find_settings_file

STANDARD_INPUT = "-"


def positive(text: str) -> int:
    return _whole_number(text, least=1)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=lambda text: _whole_number(text, least=0),
        default=0,
        help="for random choices (default: 0)",
    )


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", metavar="NAME_OR_PATH", help=f"the ranker: {', '.join(MODEL_NAMES)} or a file"
    )


def add_topic_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--topic-model", dest="topicModel", metavar="PATH", help="a topic model of your own"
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


def _whole_number(text: str, *, least: int) -> int:
    if not text.isdecimal() or int(text) < least:
        raise ArgumentTypeError(f"must be a whole number from {least} up, not {text!r}")
    return int(text)
