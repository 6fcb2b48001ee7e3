"""The cutter's forward pass. `training.cutter.student` is its twin in torch."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from nutgraf.arrays import Floats, normalised, relu
from nutgraf.model_files import ModelFile
from nutgraf.shortening.cutter.features import RELATIONS, relations, token_features
from nutgraf.shortening.tree import Tree
from nutgraf.syntax.recurrent import Recurrence
from nutgraf.weights import Weights


class Network:
    def __init__(self, model: ModelFile) -> None:
        self.weights = Weights(model.arrays)
        self._labels = {label: row for row, label in enumerate(model.meta["labels"])}

    def encode(self, trees: Sequence[Tree]) -> list[Floats]:
        """A state for each token of each sentence. The longest must come first."""
        weights, lengths = self.weights, [tree.size for tree in trees]
        rows = [slice(*ends) for ends in pairwise(accumulate(lengths, initial=0))]
        inputs = np.hstack(
            (
                np.concatenate([tree.parse.states for tree in trees]),
                weights.word_vectors(np.concatenate([tree.parse.words for tree in trees])),
                np.concatenate([token_features(tree) for tree in trees]),
            )
        )
        states = weights.linear("inputs", inputs)
        states += weights["labels"][[self._labels[each] for tree in trees for each in tree.labels]]
        links = [relations(np.array(tree.heads)) for tree in trees]
        states += self._along_arcs("lower", normalised(states), rows, links)
        states += Recurrence(lengths)(weights, 0, normalised(states)) * 2
        states += self._along_arcs("upper", normalised(states), rows, links)
        states = normalised(states)
        return [states[each].copy() for each in rows]

    def _along_arcs(
        self, name: str, states: Floats, rows: Sequence[slice], links: Sequence[Floats]
    ) -> Floats:
        """What each token makes of its relatives in the tree."""
        messages = self.weights.linear(f"{name}.send", states)
        by_relation = messages.reshape(len(states), RELATIONS, -1).swapaxes(0, 1)
        for sentence, link in zip(rows, links, strict=True):
            by_relation[:, sentence] = link @ by_relation[:, sentence]
        hidden = relu(self.weights.linear(f"{name}.expand", np.hstack((states, messages))))
        return self.weights.linear(f"{name}.contract", hidden)
