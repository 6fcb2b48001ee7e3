"""The network's forward pass. `training.network.module` is its twin in torch."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats, Indices, normalised, relu
from nutgraf.ranking.network.features import WINDOW, Features
from nutgraf.ranking.network.vocabulary import FORM, WORD, Codes

DILATIONS = (1, 2, 3)
LAYERS = 3
HEADS = 4
REACH = 8
"""Attention tells distances apart up to this many sentences."""
DISTANCES = np.clip(np.arange(WINDOW) - np.arange(WINDOW)[:, None], -REACH, REACH) + REACH
_WORDS = "word_table.weight"


class _Layers:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        """`arrays` has torch's names, and torch's layout of output by input."""
        self._weights: dict[str, Floats] = {
            name: np.ascontiguousarray(array if "table" in name else array.T, dtype=np.float32)
            for name, array in arrays.items()
            if name != _WORDS
        }

    def _linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"]
        outputs += self._weights[f"{name}.bias"]
        return outputs


class Encoder(_Layers):
    """Reads one sentence alone, so a keystroke reuses its work for every sentence but one."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        super().__init__({name: array for name, array in arrays.items() if is_encoders(name)})
        self._words = arrays[_WORDS]  # stays in half precision: only the rows in use are widened

    def encode(self, codes: Codes) -> Floats:
        """A state for each token of one sentence."""
        states = self._weights["form_table.weight"].take(codes[:, FORM], axis=0)
        states += self._words.take(codes[:, WORD], axis=0)
        width = states.shape[1]
        for layer, step in enumerate(DILATIONS):
            around = np.zeros((len(states), 3 * width), dtype=np.float32)
            around[step:, :width] = states[:-step]
            around[:, width:-width] = states
            around[:-step, -width:] = states[step:]
            states += relu(self._linear(f"convolutions.{layer}", around))
        return states


class Network(_Layers):
    """The part that depends on the whole draft."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        super().__init__({name: array for name, array in arrays.items() if not is_encoders(name)})
        self._distance_bias = self._weights["distance_table.weight"].T[:, DISTANCES]

    def read(self, states: Floats, features: Features) -> tuple[Floats, Floats, Floats]:
        """The situated tokens, the pooled sentences, and the related ones."""
        tokens = self.situate(states, features.tokens)
        pooled = self.pool(tokens, features.starts, features.sentences)
        related = [
            self.relate(pooled[number * WINDOW : (number + 1) * WINDOW], pairs)
            for number, pairs in enumerate(features.pairs)
        ]
        return tokens, pooled, np.concatenate(related)

    def situate(self, states: Floats, features: Floats) -> Floats:
        """Token states that also know how the draft uses each word."""
        return relu(self._linear("situate", np.concatenate((states, features), axis=1)))

    def pool(self, tokens: Floats, starts: Indices, features: Floats) -> Floats:
        """A state for each sentence, from its situated tokens and its own features."""
        lengths = np.diff(starts).astype(np.float32)[:, None]
        total = np.add.reduceat(tokens, starts[:-1]) / np.sqrt(lengths * 24)
        strongest = np.maximum.reduceat(tokens, starts[:-1])
        return self._linear("pool", np.concatenate((total, strongest, features), axis=1))

    def relate(self, sentences: Floats, pairs: Floats) -> Floats:
        """Let the sentences of one window attend to one another."""
        size, width = sentences.shape
        bias = np.tensordot(self._weights["pair_bias.weight"], pairs, (0, 0))
        bias += self._distance_bias[:, :size, :size]
        for layer, layer_bias in enumerate(bias.reshape(LAYERS, HEADS, size, size)):
            name = f"layers.{layer}"
            mixed = self._linear(f"{name}.attend", normalised(sentences))
            query, key, value = mixed.reshape(size, 3, HEADS, -1).transpose(1, 2, 0, 3)
            affinity = query @ key.transpose(0, 2, 1) * (width / HEADS) ** -0.5 + layer_bias
            attention = np.exp(affinity - affinity.max(2, keepdims=True))
            heard = (attention @ value / attention.sum(2, keepdims=True)).transpose(1, 0, 2)
            sentences = sentences + self._linear(f"{name}.merge", heard.reshape(size, width))
            hidden = relu(self._linear(f"{name}.expand", normalised(sentences)))
            sentences += self._linear(f"{name}.contract", hidden)
        return normalised(sentences)

    def sentence_outputs(self, sentences: Floats) -> Floats:
        return self._linear("sentence_output", sentences)

    def sentence_logits(self, sentences: Floats) -> Floats:
        """Of a network with one output: is each sentence a source?"""
        return self.sentence_outputs(sentences)[:, 0]

    def word_logits(self, tokens: Floats, sentence: Floats) -> Floats:
        """For the situated tokens of one sentence: will a highlight use each?"""
        hidden = self._linear("word_hidden", tokens) + self._linear("word_context", sentence)
        return self._linear("word_output", relu(hidden))[:, 0]


def is_encoders(name: str) -> bool:
    """Whether the array of this name belongs to the encoder."""
    return name.startswith(("word_table", "form_table", "convolutions"))
