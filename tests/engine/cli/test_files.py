import os
import signal
import stat
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from nutgraf.errors import DraftError
from nutgraf.files import DraftFile, decode


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "story.md"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_refused(encoding):
    with pytest.raises(DraftError, match="not UTF-8"):
        decode("The mayor’s plan".encode(encoding))


def test_writing_keeps_the_mode_and_goes_through_a_link(path):
    path.chmod(0o640)
    link = path.with_name("link.md")
    link.symlink_to(path.name)
    DraftFile.read(link).write("new")
    assert link.is_symlink()
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o640)


def test_a_save_made_meanwhile_is_not_lost(path):
    file = DraftFile.read(path)
    path.write_bytes(b"hers")
    with pytest.raises(DraftError, match="changed"):
        file.write("new")
    assert path.read_bytes() == b"hers"


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    with pytest.raises(DraftError, match="read-only"):
        DraftFile.read(path).write("new")
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), DraftError)],
)
def test_a_write_that_stops_midway_leaves_the_old_file_alone(path, monkeypatch, fault, raised):
    def stop(_):
        raise fault

    monkeypatch.setattr(os, "fsync", stop)
    with pytest.raises(raised):
        DraftFile.read(path).write("new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


# Python announces each operation on a file just before it does it.
DIE_AT_STEP = """
import os, signal, sys
from itertools import count
from nutgraf.cli import main

path, last = sys.argv[1], int(sys.argv[2])
steps = count()

def watch(event, arguments):
    if any(os.path.dirname(path) in str(each) for each in arguments) and next(steps) == last:
        os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(watch)
main(["suggest", "--write", path])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGKILL")
def test_being_killed_at_any_step_leaves_the_old_file_or_the_new(path):
    old = (Path(__file__).parents[3] / "examples" / "harbor-bridge.md").read_bytes()
    left, was_midway = [], False
    for step in count():
        path.write_bytes(old)
        command = [sys.executable, "-c", DIE_AT_STEP, path, str(step)]
        status = subprocess.run(command, capture_output=True).returncode
        if status != -signal.SIGKILL:
            break
        left.append(path.read_bytes())
        was_midway |= len(list(path.parent.iterdir())) > 1
    assert status == 0 and was_midway
    assert set(left) == {old, path.read_bytes()} != {old}
