"""Word lists are data files: an entry a line, with `#` starting a comment line."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "data" / "words"


@cache
def word_list(name: str) -> tuple[str, ...]:
    """The entries of `data/words/<name>.txt`, in order."""
    lines = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word_list(name))
