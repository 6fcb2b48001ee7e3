"""The network in torch, over batches. `ranking.network.layers` is its twin in numpy."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from nutgraf.arrays import EPSILON
from nutgraf.ranking.network.features import (
    PAIR_FEATURES,
    SENTENCE_FEATURES,
    TITLE,
    TOKEN_FEATURES,
    TOKEN_TITLE,
)
from nutgraf.ranking.network.layers import DILATIONS, DISTANCES, HEADS, LAYERS, REACH
from nutgraf.ranking.network.vocabulary import FORMS
from nutgraf.training.network.batches import Batch

WORD_WIDTH = 64
_TOKEN_WIDTH = 96
_SENTENCE_WIDTH = 96
_WORD_HIDDEN = 32
_DROPOUT = 0.15


class Module(nn.Module):
    def __init__(self, vocabulary_size: int) -> None:
        super().__init__()
        self.word_table = nn.Embedding(vocabulary_size, WORD_WIDTH)
        self.form_table = nn.Embedding(FORMS, WORD_WIDTH)
        self.convolutions = nn.ModuleList(nn.Linear(3 * WORD_WIDTH, WORD_WIDTH) for _ in DILATIONS)
        self.situate = nn.Linear(WORD_WIDTH + TOKEN_FEATURES, _TOKEN_WIDTH)
        self.pool = nn.Linear(2 * _TOKEN_WIDTH + SENTENCE_FEATURES, _SENTENCE_WIDTH)
        self.pair_bias = nn.Linear(PAIR_FEATURES, LAYERS * HEADS, bias=False)
        self.distance_table = nn.Embedding(2 * REACH + 1, LAYERS * HEADS)
        self.layers = nn.ModuleList(_Layer() for _ in range(LAYERS))
        self.sentence_output = nn.Linear(_SENTENCE_WIDTH, 1)
        self.word_hidden = nn.Linear(_TOKEN_WIDTH, _WORD_HIDDEN)
        self.word_context = nn.Linear(_SENTENCE_WIDTH, _WORD_HIDDEN)
        self.word_output = nn.Linear(_WORD_HIDDEN, 2)
        self._initialise()

    @torch.no_grad()
    def _initialise(self) -> None:
        self.form_table.weight.mul_(0.1)
        self.sentence_output.bias.fill_(-2)
        # A headline changes nothing until the network has been shown some.
        self.situate.weight[:, WORD_WIDTH:][:, TOKEN_TITLE] = 0
        self.pool.weight[:, 2 * _TOKEN_WIDTH :][:, TITLE] = 0
        # Each layer's heads start on the sentence before, the one after, and those most alike.
        self.distance_table.weight.zero_()
        self.distance_table.weight[REACH - 1, 0::HEADS] = 4
        self.distance_table.weight[REACH + 1, 1::HEADS] = 4
        self.pair_bias.weight[2::HEADS, 0] = 10

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        module = cls(len(arrays["word_table.weight"]))
        module.load_state_dict({name: torch.tensor(arrays[name]) for name in module.state_dict()})
        return module

    def to_arrays(self) -> dict[str, NDArray[np.float16]]:
        return {name: tensor.half().numpy() for name, tensor in self.state_dict().items()}

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The outputs for each sentence, and two for each token: is it used, and in a phrase?"""
        states = self._encode(batch)
        features = batch.token_features.to(states.dtype)
        tokens = functional.relu(self.situate(torch.cat((states, features), dim=1)))
        sentences = self._relate(self._pool(tokens, batch), batch)
        context = self.word_context(sentences).index_select(0, batch.sentence_of)
        hidden = functional.relu(self.word_hidden(tokens) + context)
        return self.sentence_output(sentences).float(), self.word_output(hidden).float()

    def _encode(self, batch: Batch) -> Tensor:
        """Sentences lie end to end, with gaps of zeros that the convolutions cannot see across."""
        states: Tensor = self.word_table(batch.words) + self.form_table(batch.forms)
        if torch.is_autocast_enabled("cpu"):
            states = states.bfloat16()
        is_token = batch.is_token[:, None].to(states.dtype)
        for layer, step in zip(self.convolutions, DILATIONS, strict=True):
            assert isinstance(layer, nn.Linear)
            states = states * is_token
            # As a channels-last image, the convolution runs without copying its input.
            image = states[None, None].permute(0, 3, 1, 2)
            kernel = layer.weight.view(WORD_WIDTH, 1, 3, WORD_WIDTH).permute(0, 3, 1, 2)
            seen = functional.conv2d(image, kernel, layer.bias, 1, (0, step), (1, step))
            states = states + functional.relu(seen.permute(0, 2, 3, 1).reshape(-1, WORD_WIDTH))
        return states

    def _pool(self, tokens: Tensor, batch: Batch) -> Tensor:
        rows, starts, table = batch.token_rows, batch.starts, tokens.float()
        total = functional.embedding_bag(rows, table, starts, mode="sum")
        strongest = functional.embedding_bag(rows, table, starts, mode="max")
        total = total / (batch.lengths[:, None] * 24).sqrt()
        inputs = torch.cat((total, strongest, batch.sentence_features), dim=1)
        return functional.dropout(self.pool(inputs).float(), _DROPOUT, self.training)

    def _relate(self, sentences: Tensor, batch: Batch) -> Tensor:
        present = batch.is_sentence
        size = present.shape[1]
        windows = sentences.new_zeros((*present.shape, _SENTENCE_WIDTH))
        windows[present] = sentences
        distances = self.distance_table(torch.tensor(DISTANCES[:size, :size]))
        bias = self.pair_bias(batch.pairs) + distances - 1e4 * ~present[:, None, :, None]
        biases = bias.permute(0, 3, 1, 2).split(HEADS, dim=1)
        for layer, layer_bias in zip(self.layers, biases, strict=True):
            windows = layer(windows, layer_bias)
        return _normalise(windows[present])


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Linear(_SENTENCE_WIDTH, 3 * _SENTENCE_WIDTH)
        self.merge = nn.Linear(_SENTENCE_WIDTH, _SENTENCE_WIDTH)
        self.expand = nn.Linear(_SENTENCE_WIDTH, 2 * _SENTENCE_WIDTH)
        self.contract = nn.Linear(2 * _SENTENCE_WIDTH, _SENTENCE_WIDTH)

    def forward(self, windows: Tensor, bias: Tensor) -> Tensor:
        mixed = self.attend(_normalise(windows)).unflatten(2, (3, HEADS, -1))
        query, key, value = mixed.permute(2, 0, 3, 1, 4)
        attention = (query @ key.mT * query.shape[-1] ** -0.5 + bias).softmax(-1)
        merged: Tensor = self.merge((attention @ value).transpose(1, 2).flatten(2))
        windows = windows + merged
        return windows.add(self.contract(functional.relu(self.expand(_normalise(windows)))))


def _normalise(states: Tensor) -> Tensor:
    return functional.rms_norm(states, states.shape[-1:], eps=EPSILON)
