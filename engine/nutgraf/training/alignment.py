"""Label sources by aligning each highlight with the sentences that it was written from.

A small model judges each pair. It is fitted on people's labels by `training.aligner`.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats, chance
from nutgraf.draft.model import Draft
from nutgraf.language.words import Words, words_of
from nutgraf.model_files import SHIPPED, ModelFile, load_model
from nutgraf.spans import Span

KIND, VERSION = "aligner", 1


def align(draft: Draft, highlights: Sequence[str], model: ModelFile | None = None) -> Floats:
    """For each highlight and each sentence, the chance that the sentence is its source."""
    weights = (model or _shipped()).arrays
    hidden = np.tanh(pair_features(draft, highlights) @ weights["hidden"] + weights["hidden_bias"])
    return chance(hidden @ weights["output"] + weights["output_bias"])


def source_labels(draft: Draft, highlights: Sequence[str]) -> set[int]:
    """Each highlight's likeliest sentence, and any other that is more likely than not."""
    chances = align(draft, highlights)
    if not chances.size:
        return set()
    return {*chances.argmax(1).tolist(), *np.nonzero(chances > 0.5)[1].tolist()}


def sentences_in(draft: Draft, spans: Iterable[Span]) -> set[int]:
    """The sentences that share most of their own length, or of a span's, with that span."""
    return {
        sentence.index
        for span in spans
        for sentence in draft.sentences
        if 2 * (min(span.end, sentence.end) - max(span.start, sentence.start))
        > min(span.end - span.start, sentence.end - sentence.start)
    }


def pair_features(draft: Draft, highlights: Sequence[str]) -> Floats:
    """An array of highlight by sentence by feature."""
    if not draft.sentences or not highlights:
        return np.zeros((len(highlights), len(draft.sentences), 24), dtype=np.float32)
    sentences = [_terms(sentence.words) for sentence in draft.sentences]
    rows = [_highlight_features(_terms(words_of(text)), sentences) for text in highlights]
    features = np.array(rows, dtype=np.float32).transpose(0, 2, 1)
    return np.concatenate([features, _order_features(features[:, :, 0])], axis=2)


def _terms(words: Words) -> tuple[set[object], ...]:
    stems = [stem for stem in words.stems if stem]
    keys = [key for key in words.keys if key[0].isalnum()]
    prefixes = {stem[:4] for stem in stems}  # joins "Syria" with "Syrian"
    return set(stems), set(prefixes), set(pairwise(keys)), set(pairwise(stems)), set(keys)


def _highlight_features(
    highlight: tuple[set[object], ...], sentences: list[tuple[set[object], ...]]
) -> list[NDArray[np.float64]]:
    found = [
        np.array([[term in s[kind] for term in terms] for s in sentences], dtype=float)
        for kind, terms in enumerate(highlight)
    ]
    rarity = [np.log((len(sentences) + 1) / (table.sum(0) + 0.5)) for table in found]
    recalls = [table @ w / (w.sum() + 0.1) for table, w in zip(found, rarity, strict=True)]
    match = sum(recalls[1:], recalls[0]) / len(recalls)
    best = int(match.argmax())
    place = np.arange(len(sentences))
    size = np.array([len(s[0]) + 1 for s in sentences])
    # A highlight may join two sentences: the second holds what the best one lacks.
    rest = found[1] @ (rarity[1] * (1 - found[1][best])) / (rarity[1].sum() + 0.1)
    return [
        match,
        *recalls,
        *(recall - recall.max() for recall in recalls[:3]),
        match / (match[best] + 0.01),
        1 / (1 + np.argsort(np.argsort(-match, kind="stable"))),
        match - np.maximum.accumulate(np.r_[0, match[:-1]]),
        rest,
        rest / (rest.max() + 0.01),
        np.abs(place - best) == 1,
        found[0].sum(1) / size,
        found[0].sum(1) / (len(highlight[0]) + 0.1),
        np.log(size) / 3,
        np.log1p(place) / 3,
        place == 0,
    ]


def _order_features(match: Floats) -> Floats:
    """Editors work down the story, and seldom use one sentence twice."""
    count, length = match.shape
    best, place = match.argmax(1), np.arange(length)
    is_best = place == best[:, None]
    after_previous = place - np.r_[-1, best[:-1]][:, None]
    before_next = np.r_[best[1:], length][:, None] - place
    drift = np.abs(place / length - np.arange(count)[:, None] / count)
    used_by_another = is_best.sum(0) - is_best > 0
    columns = [after_previous > 0, before_next > 0, drift, used_by_another]
    return np.stack(columns, axis=2, dtype=np.float32)


@cache
def _shipped() -> ModelFile:
    return load_model(SHIPPED / "aligner.npz", {KIND: VERSION})
