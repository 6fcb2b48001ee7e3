"""The parser's network in torch, and its export to the arrays that `syntax.network` runs."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from nutgraf.syntax.features import ENDINGS, SHAPES
from nutgraf.syntax.network import LAYERS, REACH

WORD_SIZE = 80
_FORM_SIZE = 32
_HIDDEN = 128
_ROLE_SIZE = 96


class Student(nn.Module):
    def __init__(self, *, words: int, tags: int, labels: int) -> None:
        super().__init__()
        self.words = nn.Embedding(words, WORD_SIZE)
        self.endings = nn.Embedding(ENDINGS, _FORM_SIZE)
        self.shapes = nn.Embedding(SHAPES, _FORM_SIZE)
        self.lstm = nn.LSTM(
            WORD_SIZE + _FORM_SIZE, _HIDDEN, LAYERS, batch_first=True, bidirectional=True
        )
        self.tags = nn.Linear(2 * _HIDDEN, tags)
        self.roles = nn.Linear(2 * _HIDDEN, 4 * _ROLE_SIZE)
        self.arcs = nn.Linear(_ROLE_SIZE, _ROLE_SIZE)
        self.labels = nn.Linear(_ROLE_SIZE, labels)
        self.distances = nn.Parameter(-torch.arange(-REACH, REACH + 1).abs() / 8)
        nn.init.normal_(self.endings.weight, std=0.1)
        nn.init.normal_(self.shapes.weight, std=0.3)

    def forward(self, features: Tensor, heads: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Scores of tags, arcs and the labels of `heads`, for sentences of one length."""
        words, endings, shapes = features.unbind(-1)
        inputs = torch.cat((self.words(words), self.endings(endings) + self.shapes(shapes)), -1)
        states, _ = self.lstm(inputs)
        dependants, governors, lower, upper = self.roles(states).chunk(4, -1)
        places = torch.arange(heads.shape[1])
        distances = (places[None, :] - places[:, None]).clamp(-REACH, REACH) + REACH
        arcs = self.arcs(dependants.relu()) @ governors.relu().transpose(1, 2)
        pairs = lower + upper.gather(1, heads[..., None].expand_as(upper))
        return self.tags(states), arcs + self.distances[distances], self.labels(pairs.relu())

    def export(self) -> dict[str, NDArray[Any]]:
        weights = {name: value.numpy() for name, value in self.state_dict().items()}
        arrays = {name: weights[f"{name}.weight"] for name in ("endings", "shapes")}
        arrays["distances"] = weights["distances"]
        for name in ("tags", "roles", "arcs", "labels"):
            arrays[name] = weights[f"{name}.weight"].T
            arrays[f"{name}_bias"] = weights[f"{name}.bias"]
        for layer in range(LAYERS):
            arrays[f"input{layer}"] = _both_ways(weights, f"weight_ih_l{layer}")
            arrays[f"recurrent{layer}"] = _both_ways(weights, f"weight_hh_l{layer}")
            biases = (_both_ways(weights, f"bias_{part}_l{layer}") for part in ("ih", "hh"))
            arrays[f"input{layer}_bias"] = np.add(*biases)[:, None]
        table = weights["words.weight"]
        scales = arrays["word_scales"] = np.abs(table).max(axis=1, keepdims=True) / 127
        halved = {name: array.astype(np.float16) for name, array in arrays.items()}
        return halved | {"words": (table / scales).round().astype(np.int8)}


def _both_ways(weights: dict[str, NDArray[Any]], name: str) -> NDArray[Any]:
    """An LSTM weight for both directions, with the three sigmoid gates' parts halved."""
    both = np.stack((weights[f"lstm.{name}"].T, weights[f"lstm.{name}_reverse"].T))
    scaled: NDArray[Any] = both * np.repeat((0.5, 0.5, 1, 0.5), _HIDDEN)
    return scaled
