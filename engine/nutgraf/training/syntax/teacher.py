"""Parses to learn from: spaCy's, projected from its tokens onto ours."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import spacy
from numpy.typing import NDArray
from spacy.tokens import Doc, Token

from nutgraf.language.words import token_spans

TEACHER = "en_core_web_md"


@dataclass(frozen=True, slots=True)
class Lesson:
    """One sentence as the teacher parsed it. The root is its own head."""

    text: str
    tags: list[str]
    heads: list[int]
    labels: list[str]


def teach(sentences: Iterable[str]) -> Iterator[Lesson]:
    """Parse each sentence, leaving out the few whose tree does not fit our tokens."""
    pipeline = spacy.load(TEACHER, exclude=["ner", "lemmatizer", "attribute_ruler", "senter"])
    unsplit = (_as_one_sentence(pipeline.make_doc(sentence)) for sentence in sentences)
    for doc in pipeline.pipe(unsplit, batch_size=64):
        if lesson := _project(doc):
            yield lesson


def word_vectors(words: Iterable[str]) -> NDArray[np.float32]:
    """The teacher's vector for each word, or zeros."""
    known = spacy.load(TEACHER).vocab
    return np.array([known.get_vector(w if known.has_vector(w) else w.title()) for w in words])


def _as_one_sentence(doc: Doc) -> Doc:
    for token in doc[1:]:
        token.is_sent_start = False
    return doc


def _project(doc: Doc) -> Lesson | None:
    """Where we keep `39-year-old` whole, it takes the place of the highest of its parts."""
    text = doc.text
    starts = [start for start, _ in token_spans(text)]
    owners = [bisect_right(starts, token.idx) - 1 for token in doc]
    highest: dict[int, Token] = {}
    for token, owner in zip(doc, owners, strict=True):
        if owner not in highest or _rank(token) < _rank(highest[owner]):
            highest[owner] = token
    if len(highest) != len(starts):
        return None
    tokens = list(highest.values())
    heads = [owners[token.head.i] for token in tokens]
    if sum(head == index for index, head in enumerate(heads)) != 1:
        return None
    return Lesson(text, [token.tag_ for token in tokens], heads, [token.dep_ for token in tokens])


def _rank(token: Token) -> tuple[int, bool]:
    return sum(1 for _ in token.ancestors), token.is_punct
