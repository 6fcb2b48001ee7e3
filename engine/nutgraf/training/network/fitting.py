"""The training loop. Each step has its own seed, so a resumed run ends as an unbroken one does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from nutgraf.model_files import written_whole
from nutgraf.training.network.batches import Batch, Variation, collate, plan_batches
from nutgraf.training.network.examples import Example
from nutgraf.training.network.learner import Learner
from nutgraf.training.network.module import Module

_CHECKPOINT_EVERY = 100
_WARM_UP = 0.03
_LIST_LOSS, _WORD_LOSS = 0.05, 3.0
_WEIGHT_DECAY = 0.1
_WORD_TABLE_PACE = 0.2
"""At the full rate, the word table learns the training stories by heart in a few epochs."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    epochs: int
    rate: float
    batch_size: int = 32
    seed: int = 0


PRETRAINING = Schedule(epochs=4, rate=5e-3, batch_size=48)
ADAPTING = Schedule(epochs=2, rate=5e-4, batch_size=16)


def _ranking_loss(outputs: Tensor, word_logits: Tensor, batch: Batch) -> Tensor:
    """Is each sentence a source, which of a story's sentences are, and which words are used?"""
    sentence_logits = outputs[:, 0]
    each = functional.binary_cross_entropy_with_logits(sentence_logits, batch.labels)
    windows = torch.full(batch.is_sentence.shape, -1e4).masked_scatter(
        batch.is_sentence, sentence_logits
    )
    surprise = -windows.log_softmax(1)[batch.is_sentence]
    listed = (surprise * batch.labels).sum() / (batch.labels.sum() + 1)
    rows = batch.token_rows
    words = functional.binary_cross_entropy_with_logits(word_logits[rows], batch.used[rows].float())
    return each + _LIST_LOSS * listed + _WORD_LOSS * words


def fit(
    learner: Learner,
    examples: Sequence[Example],
    schedule: Schedule,
    *,
    loss: Callable[[Tensor, Tensor, Batch], Tensor] = _ranking_loss,
    checkpoint: Path | None = None,
) -> None:
    """Train in place, carrying on from `checkpoint` if that exists."""
    module = learner.module
    random = np.random.default_rng(schedule.seed)
    plan = [
        batch
        for _ in range(schedule.epochs)
        for batch in plan_batches(examples, schedule.batch_size, random)
    ]
    optimisers = _optimisers(module)
    done = _resume(checkpoint, module, optimisers) if checkpoint and checkpoint.exists() else 0
    module.train()
    for step in tqdm(range(done, len(plan)), "Training", len(plan), initial=done, disable=None):
        random = np.random.default_rng((schedule.seed, step))
        torch.manual_seed(random.integers(2**31))
        vary = Variation(learner.vocabulary, random)
        batch = collate([vary(examples[index]) for index in plan[step]], learner.rarity)
        with torch.autocast("cpu", enabled=_has_fast_bfloat16()):
            sentence_logits, word_logits = module(batch)
        module.zero_grad()
        torch.autograd.backward(loss(sentence_logits, word_logits, batch))
        torch.nn.utils.clip_grad_norm_(module.parameters(), 1.0)
        progress = (step + 0.5) / len(plan)
        rate = schedule.rate * min(progress / _WARM_UP, 1 - progress)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * group.get("pace", 1)
            optimiser.step()
        if checkpoint and (step + 1) % _CHECKPOINT_EVERY == 0:
            _save(checkpoint, module, optimisers, step + 1)
    module.eval()


def _optimisers(module: Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, and Adam for tables, outputs and biases."""
    matrices: list[Tensor] = []
    others: list[Tensor] = []
    for name, weight in module.named_parameters():
        is_hidden = weight.ndim == 2 and min(weight.shape) >= 32 and "table" not in name
        if weight is not module.word_table.weight:
            (matrices if is_hidden else others).append(weight)
    groups: list[dict[str, Any]] = [
        {"params": others},
        {"params": [module.word_table.weight], "pace": _WORD_TABLE_PACE},
    ]
    return [
        torch.optim.Muon(matrices, weight_decay=_WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, weight_decay=_WEIGHT_DECAY, fused=True),
    ]


def _has_fast_bfloat16() -> bool:
    return torch.cpu._is_avx512_bf16_supported()


def _save(path: Path, module: Module, optimisers: list[torch.optim.Optimizer], done: int) -> None:
    states = [optimiser.state_dict() for optimiser in optimisers]
    with written_whole(path) as partial:
        torch.save({"module": module.state_dict(), "optimisers": states, "done": done}, partial)


def _resume(path: Path, module: Module, optimisers: list[torch.optim.Optimizer]) -> int:
    saved = torch.load(path, weights_only=True)
    module.load_state_dict(saved["module"])
    for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
        optimiser.load_state_dict(state)
    return int(saved["done"])
