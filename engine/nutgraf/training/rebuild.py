"""Rebuild everything that ships from the public corpora."""

from importlib import import_module
from pathlib import Path

from nutgraf.errors import CorpusError

_BUILDERS = {
    "sentence-starters": "sentence_starters",
    "common-words": "common_words",
    "aligner": "aligner",
    "aurum": "aurum.train",
    "network": "network.build",
    "judge": "network.judge",
    "parser": "syntax.build",
    "shortener": "shortening.build",
    "topics": "topics.build",
}
"""Imported only when wanted, because some need large libraries that others do not."""


def rebuild(corpora: Path, out: Path, *, only: str | None = None, seed: int = 0) -> None:
    """Write the files into `out`. Features and checkpoints in `out/work` let a rerun carry on."""
    if only is not None and only not in _BUILDERS:
        raise CorpusError(f"there is no model named {only}: the names are {', '.join(_BUILDERS)}")
    if not any(corpora.glob("cnn-train-*.jsonl.xz")):
        raise CorpusError(f"{corpora} does not hold the corpora that docs/training.md lists")
    for name in [only] if only else _BUILDERS:
        work = out / "work" / name
        work.mkdir(parents=True, exist_ok=True)
        builder = import_module(f"nutgraf.training.{_BUILDERS[name]}")
        builder.build(corpora, out, work=work, seed=seed)
