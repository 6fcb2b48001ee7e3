"""ROUGE against the editors' highlights, by Google's `rouge-score`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from nltk.stem.porter import PorterStemmer
from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenize import tokenize

from nutgraf.arrays import Numbers

Lines = Iterable[str]

SOURCE_MEASURES = ("rouge1", "rouge2")
BULLET_MEASURES = ("rouge1", "rouge2", "rougeLsum")


class _Tokenizer:
    """The library's own, but remembering stems, which otherwise take most of the time."""

    def __init__(self) -> None:
        self.stem = lru_cache(maxsize=65536)(PorterStemmer().stem)

    def tokenize(self, text: str) -> list[str]:
        return list(tokenize(text, self))


_TOKENIZER = _Tokenizer()


def source_rouge(highlights: Sequence[Lines], sources: Sequence[Lines]) -> Numbers:
    """By story and measure: recall, as in the paper, since each side has as many sentences."""
    return _score(highlights, sources, SOURCE_MEASURES, "recall")


def bullet_rouge(highlights: Sequence[Lines], bullets: Sequence[Lines]) -> Numbers:
    """By story and measure: F, so that length is paid for."""
    return _score(highlights, bullets, BULLET_MEASURES, "fmeasure")


def _score(
    targets: Sequence[Lines], outputs: Sequence[Lines], measures: Sequence[str], figure: str
) -> Numbers:
    scorer = RougeScorer(list(measures), tokenizer=_TOKENIZER)
    scores = (
        scorer.score("\n".join(target), "\n".join(output))
        for target, output in zip(targets, outputs, strict=True)
    )
    return np.array([[getattr(score[name], figure) for name in measures] for score in scores])
