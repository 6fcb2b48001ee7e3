"""The parser's network in torch. `syntax.network` is its twin in numpy."""

import torch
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
