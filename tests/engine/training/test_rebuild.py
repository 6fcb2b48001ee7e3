import lzma
import os
import subprocess
import sys

from nutgraf.model_files import FOLDER_VARIABLE, SHIPPED

NUTGRAF = [sys.executable, "-m", "nutgraf"]


def test_one_step_leaves_a_whole_set_that_can_stand_in(tmp_path):
    record = '{"id": "1", "text": "The pier closed. Boats left.", "highlights": ["Pier closed"]}\n'
    for number in range(8):
        with lzma.open(tmp_path / f"cnn-train-{number}.jsonl.xz", "wt") as file:
            file.write(record * 3)
    out = tmp_path / "models"
    rebuild = ["train", "--rebuild", tmp_path, "--only", "common-words", "--out", out]
    subprocess.run([*NUTGRAF, *rebuild], check=True)
    assert (out / "common-words.txt").exists()
    assert {file.name for file in out.glob("*.npz")} == {file.name for file in SHIPPED.iterdir()}

    (out / "parser.npz").write_bytes(b"broken")
    environment = {**os.environ, FOLDER_VARIABLE: str(out)}
    result = subprocess.run(
        [*NUTGRAF, "shorten"], input="It rained.", text=True, capture_output=True, env=environment
    )
    assert f"{out / 'parser.npz'} is damaged" in result.stderr
