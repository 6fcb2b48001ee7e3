"""The lattice of versions in torch, over batches. `shortening.cutter.lattice` explains it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from nutgraf.shortening.cutter.lattice import CUT_BIAS, KEEP, LEAVE, RESUME, SEAM

_NEVER = -1e4


def output_layer(width: int, *, seam: int) -> tuple[nn.Linear, nn.Parameter]:
    """What gives each token's outputs, and the outputs of the start and the end."""
    layer = nn.Linear(width, SEAM + 2 * seam)
    layer.weight.data *= 0.3
    return layer, nn.Parameter(torch.zeros(2, layer.out_features))


def step_scores(outputs: Tensor, ends: Tensor, is_word: Tensor) -> Tensor:
    start, end = (each.expand(len(outputs), 1, -1) for each in ends)
    outputs = torch.cat((start, outputs.float(), end), dim=1)
    before, after = outputs[..., SEAM:].chunk(2, dim=-1)
    seams = before @ after.mT * before.shape[-1] ** -0.5 + CUT_BIAS
    seams = seams + outputs[:, :, None, LEAVE] + outputs[:, None, :, RESUME]
    strides = _strides(is_word)
    scores: Tensor = outputs[:, None, :, KEEP] + seams * (strides > 1)
    return scores.masked_fill(strides < 1, _NEVER)


def steps_of(kept: Tensor) -> Tensor:
    """1 at each step of the version that keeps these tokens."""
    return (_strides(kept) == 1).float()


def step_chances(scores: Tensor) -> Tensor:
    scores = scores.detach().requires_grad_()
    with torch.enable_grad():
        return torch.autograd.grad(_log_total(scores).sum(), scores)[0]


def surprise(scores: Tensor, steps: Tensor) -> Tensor:
    """Each sentence's cross-entropy, where `steps` has the true chance of each step."""
    return _log_total(scores) - (scores.masked_fill(steps == 0, 0) * steps).sum((1, 2))


def _strides(is_word: Tensor) -> Tensor:
    """How many words on each step goes; 0 or less where there is no such step."""
    is_node = functional.pad(is_word, (1, 1), value=True)
    rank = is_node.cumsum(1)
    return (rank[:, None, :] - rank[:, :, None]) * (is_node[:, None, :] & is_node[:, :, None])


def _log_total(scores: Tensor) -> Tensor:
    odds = scores.double().exp()
    end = torch.zeros_like(odds[..., :1])
    end[:, -1] = 1
    onwards: Tensor = torch.linalg.solve_triangular(-odds, end, upper=True, unitriangular=True)
    return onwards[:, 0, 0].log().float()
