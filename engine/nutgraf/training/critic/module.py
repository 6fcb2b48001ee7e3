"""The critic in torch, and its training. `bullets.critic.network` is its twin in numpy."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from nutgraf.bullets.critic.features import POOLS, Inputs
from nutgraf.bullets.critic.network import POOL_SCALE, Outcome
from nutgraf.training.optimising import Optimiser

_SIGNS, _HIDDEN = 48, 96
_DROPOUT = 0.2
_EPOCHS, _BATCH = 6, 128

Example = tuple[Inputs, Outcome]
"""The inputs are those of one version."""


class Module(nn.Module):
    def __init__(self, like: Inputs) -> None:
        super().__init__()
        self.signs = nn.Linear(like.words.shape[1], POOLS * _SIGNS)
        self.hidden = nn.Linear(POOLS * _SIGNS + like.versions.shape[1], _HIDDEN)
        self.outcomes = nn.Linear(_HIDDEN, len(Outcome))

    def forward(self, batch: Sequence[Inputs]) -> Tensor:
        words = pad_sequence([torch.from_numpy(each.words) for each in batch], True)
        pools = pad_sequence([torch.from_numpy(each.pools[:, 0].T) for each in batch], True)
        versions = torch.from_numpy(np.concatenate([each.versions for each in batch]))
        signs = self.signs(words).relu().unflatten(2, (POOLS, _SIGNS))
        pooled = (pools[..., None] * signs).sum(1).flatten(1) * POOL_SCALE
        pooled = functional.dropout(pooled, _DROPOUT, self.training)
        hidden = self.hidden(torch.cat((pooled, versions), dim=1)).relu()
        scores: Tensor = self.outcomes(functional.dropout(hidden, _DROPOUT, self.training))
        return scores


def fit(examples: Sequence[Example], *, seed: int) -> Module:
    torch.manual_seed(seed)
    module = Module(examples[0][0])
    plan = [
        rows for _ in range(_EPOCHS) for rows in torch.split(torch.randperm(len(examples)), _BATCH)
    ]
    optimiser = Optimiser(module, steps=len(plan), rate=3e-3, decay=0.3)
    for rows in plan:
        inputs, outcomes = zip(*(examples[row] for row in rows.tolist()), strict=True)
        optimiser.step(functional.cross_entropy(module(inputs), torch.tensor(outcomes)))
    return module.eval()
