"""Rebuild the shipped cutter."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from nutgraf.bullets.judge import Grade
from nutgraf.draft.reader import read_draft
from nutgraf.errors import DraftError
from nutgraf.model_files import SHIPPED, ModelFile, load_model, written_whole
from nutgraf.shortening.cutter.appraisal import FILE_NAME, KIND, VERSION
from nutgraf.shortening.masks import bits_of
from nutgraf.shortening.tree import Tree
from nutgraf.syntax import parser
from nutgraf.training.corpus import read_records
from nutgraf.training.cutter.lattice import steps_of
from nutgraf.training.cutter.student import WORD_WIDTH, Inputs, Lesson, Student, Verdict, fit
from nutgraf.training.cutter.teacher import Teacher
from nutgraf.training.exporting import export
from nutgraf.training.labels.edits import Edit, edited_stories

_UNLABELLED = (
    ("topics-allsides", 4000, 30),
    ("topics-bbc", 3000, 10),
    ("cnn-train-0", 11_000, 10),
    ("cnn-train-1", 11_000, 10),
)
"""Each corpus, how many of its first stories are used, and how many of their first sentences."""
_CHARACTERS = range(50, 401)
_EPOCHS = 3
_AT_ONCE = 4096


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    torch.manual_seed(seed)
    edits = [edit for story in edited_stories(corpora) for edit in story.edits]
    teacher = _teacher(edits, work / "teacher.pt", seed)
    meta = load_model(SHIPPED / parser.FILE_NAME, {parser.KIND: parser.VERSION}).meta
    texts = sorted(set(_sentences(corpora)))
    Random(seed).shuffle(texts)
    lessons = [*_taught(texts, teacher, meta["labels"]), *_edited(edits, meta["labels"])]
    vectors = teacher.word_vectors(meta["vocabulary"], width=WORD_WIDTH)
    student = Student(
        functional.pad(vectors, (0, 0, 1, 0)),  # a first row for the unknown word
        states=lessons[0][0].states.shape[1],
        labels=len(meta["labels"]),
        grades=len(Grade),
    )
    fit(student, lessons, epochs=_EPOCHS, seed=seed)
    ModelFile(KIND, VERSION, {"labels": meta["labels"]}, export(student)).save(out / FILE_NAME)


def _teacher(edits: Sequence[Edit], saved: Path, seed: int) -> Teacher:
    teacher = Teacher()
    if saved.exists():
        teacher.load_state_dict(torch.load(saved, weights_only=True))
    else:
        teacher.fit(edits, seed=seed)
        with written_whole(saved) as partial:
            torch.save(teacher.state_dict(), partial)
    return teacher


def _sentences(corpora: Path) -> Iterator[str]:
    for corpus, stories, top in _UNLABELLED:
        for record in islice(read_records(corpora / f"{corpus}.jsonl.xz"), stories):
            try:
                draft = read_draft(record["text"], title=record.get("title"))
            except DraftError:
                continue
            yield from (
                each.text for each in draft.sentences[:top] if len(each.text) in _CHARACTERS
            )


def _taught(texts: Sequence[str], teacher: Teacher, labels: Sequence[str]) -> Iterator[Lesson]:
    for start in tqdm(range(0, len(texts), _AT_ONCE), "lessons"):
        some = texts[start : start + _AT_ONCE]
        for text, parse, verdict in zip(
            some, parser.parse(some), teacher.verdicts(some), strict=True
        ):
            if parse.heads:
                yield Inputs.of(Tree(text, parse), labels), verdict


def _edited(edits: Sequence[Edit], labels: Sequence[str]) -> Iterator[Lesson]:
    """The student sees the edits themselves too."""
    edits = [edit for edit in edits if edit.kept]
    for start in range(0, len(edits), _AT_ONCE):
        some = edits[start : start + _AT_ONCE]
        for edit, parse in zip(some, parser.parse([e.sentence.text for e in some]), strict=True):
            if parse.heads:
                tree = Tree(edit.sentence.text, parse)
                kept = torch.from_numpy(bits_of([edit.kept & tree.words], tree.size)) > 0
                grades = np.eye(len(Grade), dtype=np.float16)[edit.grade]
                faults = np.zeros(tree.size, np.float16)
                steps = steps_of(kept)[0].half().numpy()
                yield Inputs.of(tree, labels), Verdict(steps, grades, faults)
