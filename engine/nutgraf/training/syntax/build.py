"""Rebuild the shipped parser."""

from pathlib import Path

from nutgraf.syntax.parser import FILE_NAME
from nutgraf.training.syntax.fitting import fit
from nutgraf.training.syntax.lessons import lessons_from

_EPOCHS = 4


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    """Needs spaCy and its model `en_core_web_md`."""
    lessons = list(lessons_from(corpora, work=work))
    fit(lessons, epochs=_EPOCHS, checkpoint=work / FILE_NAME, seed=seed).save(out / FILE_NAME)
