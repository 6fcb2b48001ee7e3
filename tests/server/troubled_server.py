"""The real server over an engine that fails or stalls when a draft's first line asks it to.

Takes a folder, in which it keeps its log, and the files through which a test times a stall.
"""

import os
import sys
import time
from pathlib import Path

import nutgraf.analysis
from nutgraf_ls.__main__ import main

folder = Path(sys.argv.pop())


def troubled(stage, name, text_of):
    def run(subject, *arguments, **options):
        text = text_of(subject)
        if text.startswith(f"<!-- fail {name} -->"):
            raise KeyError(text)
        if text.startswith(f"<!-- stall {name} -->"):
            (folder / "stalled").touch()
            while (folder / "stalled").exists():
                time.sleep(0.005)
        return stage(subject, *arguments, **options)

    return run


for name, text_of in {
    "read_draft": lambda text: text,
    "suggest": lambda ranking: ranking.draft.text,
    "review": lambda ranking: ranking.draft.text,
}.items():
    setattr(nutgraf.analysis, name, troubled(getattr(nutgraf.analysis, name), name, text_of))

os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT), sys.stderr.fileno())
sys.exit(main())
