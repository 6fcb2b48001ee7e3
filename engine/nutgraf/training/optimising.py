"""The optimiser that the parser, the cutter and the critic share."""

import torch
from torch import Tensor, nn

_NARROWEST_HIDDEN = 48
_WARM_UP = 0.02


class Optimiser:
    """Muon for hidden matrices and Adam for the rest, at a rate that falls to 0 over `steps`."""

    def __init__(self, module: nn.Module, *, steps: int, rate: float, decay: float) -> None:
        tables = {layer.weight for layer in module.modules() if isinstance(layer, nn.Embedding)}
        matrices: list[Tensor] = []
        others: list[Tensor] = []
        for weight in module.parameters():
            is_wide = weight.ndim == 2 and min(weight.shape) >= _NARROWEST_HIDDEN
            (matrices if is_wide and weight not in tables else others).append(weight)
        self._module = module
        self._optimisers = (
            torch.optim.Muon(matrices, rate, weight_decay=decay, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, rate, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
        )
        self._schedules = [
            torch.optim.lr_scheduler.LambdaLR(
                each, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
            )
            for each in self._optimisers
        ]

    def step(self, loss: Tensor) -> None:
        self._module.zero_grad()
        torch.autograd.backward(loss)
        for optimiser, schedule in zip(self._optimisers, self._schedules, strict=True):
            optimiser.step()
            schedule.step()
