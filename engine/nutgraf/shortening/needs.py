"""What a word needs in order to be complete, as learned from text.

Two things are learned. From pairs of long and short sentences: how readily people drop a phrase
while keeping its head. From parsed news: which words are bound to a preposition ("accused of"),
and which seldom end a phrase ("put the cost", "is set").
"""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats
from nutgraf.model_files import SHIPPED, load_model
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import Tree

KIND = "shortener"
VERSION = 1
FILE_NAME = "shortener.npz"

COMPLETING = (
    "prep",
    "agent",
    "xcomp",
    "ccomp",
    "advcl",
    "acomp",
    "attr",
    "oprd",
    "advmod",
    "npadvmod",
    "relcl",
    "acl",
    "dative",
)
"""The labels of phrases that can complete the word that they follow."""


def frame_of(tree: Tree, head: int) -> str:
    """A word, with as much of its surroundings as decides what else it needs."""
    key = tree.keys[head]
    if not tree.is_verb(head):
        return f"{key} noun"
    if (particle := tree.child(head, "prt")) is not None:
        key = f"{key}-{tree.keys[particle]}"
    if tree.has(head, "dobj"):
        return f"{key} object"
    is_passive = tree.has(head, "auxpass") or (
        tree.tags[head] == "VBN" and not tree.has(head, "aux")
    )
    return f"{key} passive" if is_passive else f"{key} alone"


def completions(tree: Tree, head: int) -> list[int]:
    """The phrases that follow a word or its object, and add to it."""
    found = [child for child in tree.dependants(head, *COMPLETING) if child > head]
    for noun in tree.dependants(head, "dobj"):
        found += [child for child in tree.dependants(noun, "prep") if child > noun]
    return found


def arc_inputs(tree: Tree) -> Floats:
    """What the model sees of each token: its state, its head's, and the size of its phrase."""
    states = tree.parse.states
    sizes = np.log([[phrase.bit_count(), tree.size] for phrase in tree.below], dtype=np.float32)
    return np.hstack((states, states[list(tree.heads)], sizes / 3))


def drop_odds(arrays: Mapping[str, NDArray[Any]], inputs: Floats) -> Floats:
    hidden = np.maximum(inputs @ arrays["hidden"] + arrays["hidden_bias"], 0)
    odds: Floats = 0.5 + 0.5 * np.tanh((hidden @ arrays["output"] + arrays["output_bias"]) / 2)
    return odds


class Needs:
    """The learned judgements, for one sentence."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._arrays, self._bonds, self._unfinished = _shipped()

    @cached_property
    def droppable(self) -> list[float]:
        """For each word, the chance that a person who keeps its head drops its phrase."""
        odds: list[float] = drop_odds(self._arrays, arc_inputs(self._tree)).tolist()
        return odds

    def is_bound(self, index: int) -> bool:
        """Whether a phrase opens with a word that its head calls for."""
        tree = self._tree
        head, opener = tree.heads[index], tree.keys[tree.first(index)]
        callers = (head, *tree.dependants(head, "dobj"))
        is_called = any(f"{frame_of(tree, word)} {opener}" in self._bonds for word in callers)
        return (is_called or self._holds_a_complement(index)) and not is_day(tree, index)

    def _holds_a_complement(self, index: int) -> bool:
        """The parser may hang "to Rome" on "held" in "brought a man held in Bari to Rome"."""
        tree = self._tree
        verb = next(filter(tree.is_verb, tree.ancestors(index)), None)
        if verb is None or tree.heads[index] == verb:
            return False
        own = {tree.keys[child] for child in tree.children[verb]}
        inner = {tree.keys[word] for word in indices_of(tree.below[index] & tree.labelled("prep"))}
        return any(f"{frame_of(tree, verb)} {key}" in self._bonds for key in inner - own)

    def support(self, index: int) -> int | None:
        """The phrases of which one must stay if this one goes. None if it cannot go."""
        tree = self._tree
        head = tree.heads[index]
        is_participle = tree.labels[head] == "acl" and not tree.has(head, "dobj")
        if is_participle and tree.first(index) == head + 1 and not is_day(tree, index):
            return None  # "cars built [in Ohio] after 2019"
        if index < head or not (is_participle or frame_of(tree, head) in self._unfinished):
            return 0
        others = (c for c in completions(tree, head) if c != index and not is_day(tree, c))
        return sum(1 << other for other in others) or None

    def worth(self) -> list[float]:
        """For each token, the chance that a person who shortens the sentence keeps it."""
        tree = self._tree
        worth = [0.0] * tree.size
        for index in tree.downwards:
            is_top = index == tree.root or (
                tree.labels[index] == "ccomp" and tree.heads[index] == tree.root
            )
            worth[index] = 1.0 if is_top else worth[tree.heads[index]] * (1 - self.droppable[index])
        return worth


@cache
def _shipped() -> tuple[dict[str, Floats], frozenset[str], frozenset[str]]:
    model = load_model(SHIPPED / FILE_NAME, {KIND: VERSION})
    arrays = {name: array.astype(np.float32) for name, array in model.arrays.items()}
    return arrays, frozenset(model.meta["bonds"]), frozenset(model.meta["unfinished"])
