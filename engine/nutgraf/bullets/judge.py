"""How each sentence would read as a bullet, as a second network judges it.

A ranker says what an editor would write a highlight *from*, and editors reword freely. A bullet
made by deletion needs more: a sentence that says something, and needs nothing said before it.
"""

from enum import IntEnum
from functools import cache

import numpy as np

from nutgraf.arrays import Floats, softmax
from nutgraf.draft.model import Draft
from nutgraf.model_files import SHIPPED, load_model
from nutgraf.ranking.network.model import Model

KIND, VERSION = "judge", 1
FILE_NAME = "judge.npz"


class Grade(IntEnum):
    KEY = 0
    """It states the story's point."""
    GOOD = 1
    MINOR = 2
    DEPENDENT = 3
    """It leans on something that a reader of the block has not been told."""
    EMPTY = 4
    OPINION = 5
    """A judgement or a claim that would pass for fact."""
    FURNITURE = 6


def grades(draft: Draft) -> Floats:
    """For each sentence, the chance of each grade."""
    if not draft.sentences:
        return np.zeros((0, len(Grade)), dtype=np.float32)
    model = _shipped()
    return softmax(model.network.sentence_outputs(model.read(draft).related))


@cache
def _shipped() -> Model:
    return Model(load_model(SHIPPED / FILE_NAME, {KIND: VERSION}), remembered=512)
