"""A first look at every sentence as a possible bullet, before any is parsed.

A ranker says what an editor would write a highlight *from*, and editors reword freely. A bullet
made by deletion needs more: a sentence that says something, and needs nothing said before it.
The judge is a second top on the default ranker's reading of each sentence.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from nutgraf.arrays import Floats, chance, softmax
from nutgraf.model_files import SHIPPED, load_model
from nutgraf.ranking.network.layers import Network
from nutgraf.ranking.network.ranker import NetworkRanking
from nutgraf.ranking.ranker import Ranking
from nutgraf.ranking.registry import default_ranker

KIND, VERSION = "judge", 2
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
    BROKEN = 6
    LONG = 7


LEAD, PICK, COLUMN, OUTPUTS = range(len(Grade), len(Grade) + 4)
"""The network's outputs after those for the grades, and how many there are in all."""


@dataclass(frozen=True, slots=True)
class Judgement:
    ranking: NetworkRanking
    """The default ranker's, whichever ranker is in use."""
    grades: Floats
    """For each sentence, the chance of each grade."""
    leads: Floats
    """For each sentence, the chance that it is the best to open a block."""
    picks: Floats
    """For each sentence, the chance that an editor who may only delete would use it."""
    column: float
    """The chance that the draft argues its writer's own view."""


def judge(ranking: Ranking) -> Judgement:
    """The draft must have a sentence."""
    network, own = _shipped(), default_ranker().adopt(ranking)
    *_, related = network.read(own.trace.states, own.trace.features)
    outputs = network.sentence_outputs(related)
    column = chance(outputs[:, COLUMN].mean(keepdims=True))
    grades = softmax(outputs[:, : len(Grade)])
    return Judgement(own, grades, chance(outputs[:, LEAD]), chance(outputs[:, PICK]), column.item())


@cache
def _shipped() -> Network:
    return Network(load_model(SHIPPED / FILE_NAME, {KIND: VERSION}).arrays)
