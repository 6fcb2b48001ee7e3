"""Where the VS Code extension looks for a program. Node runs the TypeScript as it stands."""

import json
import subprocess

import pytest

from .desk import REPOSITORY, installed

WINDOWS = {"windows": True, "path": r'.;"C:\Program Files\Py";;D:\bin', "home": r"C:\Users\A B"}
UNIX = {"windows": False, "path": ".:bin::/opt/my tools", "home": "/home/$&"}


@pytest.mark.parametrize(
    ("program", "machine", "expected"),
    [
        ("ls", WINDOWS, [r"C:\Program Files\Py\ls.exe", r"D:\bin\ls.exe"]),
        (r'"C:\My Tools\ls.EXE"', WINDOWS, [r"C:\My Tools\ls.EXE"]),
        ("~/env/Scripts/ls", WINDOWS, [r"C:\Users\A B\env\Scripts\ls.exe"]),
        (r"env\ls", WINDOWS, []),
        ("ls", UNIX, ["/opt/my tools/ls"]),
        ("~/my env/ls", UNIX, ["/home/$&/my env/ls"]),
        ("./ls", UNIX, []),
    ],
)
def test_only_absolute_paths_are_candidates(program, machine, expected):
    module = (REPOSITORY / "editors/vscode/src/programs.ts").as_uri()
    script = f"""
        const {{ candidates }} = await import({json.dumps(module)});
        console.log(JSON.stringify(candidates(...{json.dumps([program, machine])})));
    """
    node = [installed("code-server/bin/node"), "--input-type=module", "--eval", script]
    assert json.loads(subprocess.run(node, capture_output=True, check=True).stdout) == expected
