"""Rebuild the shipped model of what a sentence can do without."""

from itertools import chain
from pathlib import Path

from nutgraf.model_files import ModelFile, load_model
from nutgraf.shortening.needs import FILE_NAME, KIND, VERSION
from nutgraf.shortening.tree import Tree
from nutgraf.syntax import parser
from nutgraf.training.shortening.deletion import arc_examples, fit_deletion
from nutgraf.training.shortening.pairs import google_pairs, highlight_pairs, written_pairs
from nutgraf.training.shortening.valency import count_valency
from nutgraf.training.syntax.lessons import lessons_from

_GOOGLE_PAIRS = 40_000
_STORIES = 15_000


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    """The model reads the parser's states, so it is fitted to the parser that is in `out`."""
    student = parser.Parser(load_model(out / parser.FILE_NAME, {parser.KIND: parser.VERSION}))
    pairs = chain(
        google_pairs(corpora / "compression-google.jsonl.xz", count=_GOOGLE_PAIRS),
        written_pairs(corpora / "compression-written.jsonl.xz"),
        highlight_pairs(sorted(corpora.glob("cnn-train-*")), stories=_STORIES),
    )
    arrays = fit_deletion(*arc_examples(pairs, student), seed=seed)
    tables = count_valency(
        Tree(one.text, parser.Parse(tuple(one.tags), tuple(one.heads), tuple(one.labels)))
        for one in lessons_from(corpora, work=work)
    )
    ModelFile(KIND, VERSION, tables, arrays).save(out / FILE_NAME)
