"""Fit the aligner on the sources that Lins et al. labelled."""

from pathlib import Path

import numpy as np
import torch
from torch import nn

from nutgraf.model_files import ModelFile
from nutgraf.spans import Span
from nutgraf.training.alignment import KIND, VERSION, pair_features, sentences_in
from nutgraf.training.corpus import read_records, story_of_record

FOLDS = 5
"""Row `i` of the labelled set is in fold `i % FOLDS`. The aligner sees fold 0 alone."""
_HIDDEN = 8
_PENALTY = 1e-4


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    features, labels = [], []
    for record in list(read_records(corpora / "sources-dev.jsonl.xz"))[::FOLDS]:
        story = story_of_record(record)
        draft = story.read()
        pairs = pair_features(draft, story.highlights)
        for row, numbers in zip(pairs, record["highlight_sources"], strict=True):
            sources = sentences_in(draft, (Span(*record["sentences"][i]) for i in numbers))
            features.append(row)
            labels += [float(index in sources) for index in range(len(row))]
    _fit(torch.tensor(np.concatenate(features)), torch.tensor(labels), seed).save(
        out / "aligner.npz"
    )


def _fit(features: torch.Tensor, labels: torch.Tensor, seed: int) -> ModelFile:
    torch.manual_seed(seed)
    hidden, output = nn.Linear(features.shape[1], _HIDDEN), nn.Linear(_HIDDEN, 1)
    network = nn.Sequential(hidden, nn.Tanh(), output)
    optimiser = torch.optim.Adam(network.parameters(), lr=0.03)
    for _ in range(600):
        optimiser.zero_grad()
        loss = nn.functional.binary_cross_entropy_with_logits(network(features)[:, 0], labels)
        penalty = hidden.weight.square().sum() + output.weight.square().sum()
        torch.autograd.backward(loss + _PENALTY * penalty)
        optimiser.step()
    tensors = {
        "hidden": hidden.weight.T,
        "hidden_bias": hidden.bias,
        "output": output.weight[0],
        "output_bias": output.bias,
    }
    return ModelFile(KIND, VERSION, {}, {k: v.detach().numpy() for k, v in tensors.items()})
