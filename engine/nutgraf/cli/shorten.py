"""`nutgraf shorten`: a sentence a line in, a bullet a line out."""

import sys
from argparse import ArgumentParser, Namespace

from nutgraf.cli import options
from nutgraf.cli.terminal import Status, explain, say, warn
from nutgraf.errors import ModelError
from nutgraf.files import decode
from nutgraf.shortening.shorten import shorten


def configure(parser: ArgumentParser) -> None:
    options.add_words(parser)


def run(arguments: Namespace) -> Status:
    words = options.settings_for(options.STANDARD_INPUT, arguments).words
    status = Status.CLEAN
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            sentence = " ".join(decode(line).split())
            bullet = sentence and shorten(sentence, words=words)
        except ModelError:
            raise  # It would fail every line alike.
        except Exception as error:
            warn(f"line {number}: {explain(error)}")
            bullet, status = "", Status.ERROR
        say(bullet)
    return status
