"""Rebuild everything that ships from the public corpora."""

import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

from nutgraf.errors import CorpusError
from nutgraf.model_files import FOLDER_VARIABLE, SHIPPED

_BUILDERS = {
    "sentence-starters": "sentence_starters",
    "common-words": "common_words",
    "aligner": "aligner",
    "aurum": "aurum.train",
    "network": "network.build",
    "judge": "network.judge",
    "parser": "syntax.build",
    "cutter": "cutter.build",
    "critic": "critic.build",
    "topics": "topics.build",
}
"""Imported only when wanted, because some need large libraries that others do not."""


def rebuild(corpora: Path, out: Path, *, only: str | None = None, seed: int = 0) -> None:
    """Write the files into `out`. Features and checkpoints in `out/work` let a rerun carry on."""
    if only is not None and only not in _BUILDERS:
        raise CorpusError(f"there is no model named {only}: the names are {', '.join(_BUILDERS)}")
    if not any(corpora.glob("cnn-train-*.jsonl.xz")):
        raise CorpusError(f"{corpora} does not hold the corpora that docs/training.md lists")
    # Some models read others. So `out` is always a whole set, and each step starts afresh on it.
    for shipped in SHIPPED.glob("*.npz"):
        if not (out / shipped.name).exists():
            shutil.copyfile(shipped, out / shipped.name)
    os.environ[FOLDER_VARIABLE] = str(out.resolve())
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as processes:
        for name in [only] if only else _BUILDERS:
            processes.submit(_build, name, corpora, out, seed).result()


def _build(name: str, corpora: Path, out: Path, seed: int) -> None:
    work = out / "work" / name
    work.mkdir(parents=True, exist_ok=True)
    import_module(f"nutgraf.training.{_BUILDERS[name]}").build(corpora, out, work=work, seed=seed)
