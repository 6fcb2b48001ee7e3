import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from nutgraf.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def nutgraf(capsysbinary, monkeypatch, tmp_path):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        out, err = capsysbinary.readouterr()
        return Result(status, out.decode(), err.decode())

    return run


@pytest.fixture(scope="session")
def sample():
    return (Path(__file__).parents[3] / "examples" / "harbor-bridge.md").read_text("utf-8")


@pytest.fixture
def story(tmp_path, sample):
    path = tmp_path / "story.md"
    path.write_bytes(sample.encode())
    return path


@pytest.fixture
def with_block(story, sample):
    """Give the story a block of the writer's own, whose first bullet is on line 4."""

    def write(*bullets):
        headline, body = sample.split("\n\n", 1)
        items = "".join(f"- {bullet}\n" for bullet in bullets)
        block = f"<!-- highlights -->\n{items}<!-- /highlights -->"
        story.write_bytes(f"{headline}\n\n{block}\n\n{body}".encode())
        return story

    return write
