"""Learn the chance that a phrase is dropped when its head is kept."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from nutgraf.shortening.needs import arc_inputs
from nutgraf.shortening.tree import Tree
from nutgraf.syntax.parser import Parser
from nutgraf.training.shortening.pairs import Pair

_HIDDEN = 96
_EPOCHS = 3
_BATCH = 256


def arc_examples(pairs: Iterable[Pair], parser: Parser) -> tuple[Tensor, Tensor]:
    """The inputs of each arc whose head was kept, and whether its phrase was dropped."""
    inputs, dropped = [], []
    remaining = iter(pairs)
    while batch := list(islice(remaining, 256)):
        for (text, kept), parse in zip(batch, parser([text for text, _ in batch]), strict=True):
            if parse.heads:
                tree = Tree(text, parse)
                arcs = [index for index in tree.downwards[1:] if kept >> tree.heads[index] & 1]
                inputs.append(arc_inputs(tree)[arcs].astype(np.float16))
                dropped += [not kept & tree.below[index] for index in arcs]
    return torch.from_numpy(np.concatenate(inputs)), torch.tensor(dropped).float()


def fit_deletion(inputs: Tensor, dropped: Tensor, *, seed: int) -> dict[str, NDArray[Any]]:
    torch.manual_seed(seed)
    hidden, output = nn.Linear(inputs.shape[1], _HIDDEN), nn.Linear(_HIDDEN, 1)
    network = nn.Sequential(hidden, nn.ReLU(), nn.Dropout(0.1), output)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = _EPOCHS * (len(inputs) // _BATCH + 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps)
    for _ in range(_EPOCHS):
        for rows in torch.split(torch.randperm(len(inputs)), _BATCH):
            scores = network(inputs[rows].float())[:, 0]
            loss = nn.functional.binary_cross_entropy_with_logits(scores, dropped[rows])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
    weights = {
        "hidden": hidden.weight.T,
        "hidden_bias": hidden.bias,
        "output": output.weight[0],
        "output_bias": output.bias,
    }
    return {name: weight.detach().half().numpy() for name, weight in weights.items()}
