"""The cutter's teacher: DistilRoBERTa, tuned on the edits. It is 50 times too slow to ship."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from nutgraf.bullets.judge import Grade
from nutgraf.language.words import token_spans
from nutgraf.shortening.masks import bits_of
from nutgraf.shortening.surface import Surface
from nutgraf.training.cutter.lattice import (
    output_layer,
    step_chances,
    step_scores,
    steps_of,
    surprise,
)
from nutgraf.training.cutter.student import Verdict
from nutgraf.training.labels.edits import Edit

_MODEL = "distilbert/distilroberta-base"
_PLAIN_MARKS = str.maketrans("“”‘’—–", "\"\"''--")
_SEAM = 64
_BATCH_PIECES = 1024
_RATE, _HEAD_RATE = 1.2e-4, 7e-4
_GRADE_LOSS, _FAULT_LOSS = 1.5, 0.3


@dataclass(frozen=True, slots=True)
class _Coded:
    place: int
    pieces: Tensor
    firsts: Tensor
    """The first piece of each of our tokens."""
    is_word: Tensor


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self._tokenise = AutoTokenizer.from_pretrained(_MODEL)
        self.body = AutoModel.from_pretrained(
            _MODEL, add_pooling_layer=False, hidden_dropout_prob=0, attention_probs_dropout_prob=0
        )
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[0].requires_grad_(False)
        width = self.body.config.hidden_size
        self.steps, self.ends = output_layer(width, seam=_SEAM)
        self.grades, self.faults = nn.Linear(width, len(Grade)), nn.Linear(width, 1)
        self.faults.bias.data.fill_(-4)

    def forward(self, batch: Sequence[_Coded]) -> tuple[Tensor, Tensor, Tensor]:
        """The scores of steps, grades and faults. Padding counts as punctuation."""
        pad = self._tokenise.pad_token_id
        pieces = pad_sequence([each.pieces for each in batch], True, pad)
        is_piece = pieces != pad
        with torch.autocast("cpu", torch.bfloat16):
            states = self.body(pieces, is_piece).last_hidden_state.float()
        whole = (states * is_piece[..., None]).sum(1) / is_piece.sum(1, keepdim=True)
        firsts = pad_sequence([each.firsts for each in batch], True)
        tokens = states[torch.arange(len(batch))[:, None], firsts]
        is_word = pad_sequence([each.is_word for each in batch], True)
        scores = step_scores(self.steps(tokens), self.ends, is_word)
        return scores, self.grades(whole), self.faults(tokens)[..., 0].masked_fill(~is_word, -20)

    def fit(self, edits: Sequence[Edit], *, seed: int) -> None:
        """One pass."""
        batches = self._batches([edit.sentence.text for edit in edits])
        body = [weight for weight in self.body.parameters() if weight.requires_grad]
        heads = [w for name, w in self.named_parameters() if not name.startswith("body")]
        groups = [{"params": body, "lr": _RATE}, {"params": heads, "lr": _HEAD_RATE}]
        optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 30, 1, (1 - step / len(batches)) / 0.75)
        )
        for number in tqdm(np.random.default_rng(seed).permutation(len(batches)), "teacher"):
            batch = batches[number]
            optimiser.zero_grad()
            torch.autograd.backward(self._loss(batch, [edits[each.place] for each in batch]))
            nn.utils.clip_grad_norm_(self.parameters(), 3)
            optimiser.step()
            schedule.step()

    @torch.no_grad()
    def verdicts(self, texts: Sequence[str]) -> list[Verdict]:
        found = {}
        for batch in self._batches(texts):
            scores, grades, faults = self(batch)
            outputs = step_chances(scores), grades.softmax(-1), faults.sigmoid()
            for each, steps, graded, faulty in zip(batch, *outputs, strict=True):
                nodes = [*range(len(each.firsts) + 1), -1]
                parts = steps[nodes][:, nodes], graded, faulty[: len(each.firsts)]
                found[each.place] = Verdict(*(part.half().numpy() for part in parts))
        return [found[place] for place in range(len(texts))]

    def word_vectors(self, words: Sequence[str], *, width: int) -> Tensor:
        """The main components of the mean of each word's pieces, in the case that has fewest."""
        table = self.body.embeddings.word_embeddings.weight
        lower, upper = (
            self._tokenise([f" {case(word)}" for word in words], add_special_tokens=False).input_ids
            for case in (str, str.capitalize)
        )
        pairs = zip(lower, upper, strict=True)
        vectors = torch.stack([table[min(pair, key=len)].mean(0) for pair in pairs])
        centred = functional.normalize(vectors - vectors.mean(0))
        components, sizes, _ = torch.pca_lowrank(centred, q=width, niter=4)
        start: Tensor = components * sizes.sqrt()
        return 0.5 * start / start.std()

    def _loss(self, batch: Sequence[_Coded], edits: Sequence[Edit]) -> Tensor:
        scores, grades, faults = self(batch)
        kept, faulty = (
            torch.from_numpy(bits_of(masks, faults.shape[1]))
            for masks in ([edit.kept for edit in edits], [edit.faulty for edit in edits])
        )
        graded = torch.tensor([edit.grade for edit in edits])
        total = (
            surprise(scores, steps_of(kept > 0))[kept.any(1)].sum()
            + _GRADE_LOSS * functional.cross_entropy(grades, graded, reduction="sum")
            + _FAULT_LOSS
            * functional.binary_cross_entropy_with_logits(faults, faulty, reduction="sum")
        )
        return total / 25

    def _batches(self, texts: Sequence[str]) -> list[list[_Coded]]:
        batches: list[list[_Coded]] = []
        for each in sorted(self._code(texts), key=lambda each: len(each.pieces)):
            if not batches or (len(batches[-1]) + 1) * len(each.pieces) > _BATCH_PIECES:
                batches.append([])
            batches[-1].append(each)
        return batches

    def _code(self, texts: Sequence[str]) -> Iterator[_Coded]:
        plain = [text.translate(_PLAIN_MARKS) for text in texts]
        coded = self._tokenise(plain, return_offsets_mapping=True)
        for place, text in enumerate(texts):
            ends = np.maximum.accumulate([end for _, end in coded.offset_mapping[place]])
            starts = [start for start, _ in token_spans(text)]
            firsts: NDArray[Any] = np.searchsorted(ends, starts, side="right").clip(
                0, len(ends) - 1
            )
            is_word = bits_of([Surface(text).words], len(starts))[0] > 0
            yield _Coded(place, *map(torch.tensor, (coded.input_ids[place], firsts, is_word)))
