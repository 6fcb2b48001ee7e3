"""How a language model, as a copy editor, graded and cut the likeliest sentences of some stories.

A story's fields are its kind (News, Feature or Opinion); the starts of the sentences picked for its
block, or `-`; and then `start:grade:mask` for each sentence, the lead first. The grade is an
initial, and the mask of tokens is in hexadecimal. `edits.md` and `picks.md` have the instructions
that were followed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nutgraf.bullets.judge import Grade
from nutgraf.draft.model import Draft, Sentence
from nutgraf.training.labels.stories import labelled_drafts

FILE = Path(__file__).with_name("edits.tsv.xz")
_BY_INITIAL = {grade.name[0]: grade for grade in Grade}


@dataclass(frozen=True, slots=True)
class Edit:
    sentence: Sentence
    grade: Grade
    kept: int
    """The words of its bullet, if it has one."""
    faulty: int
    """The words that make it dependent or opinionated, if it is."""
    is_lead: bool


@dataclass(frozen=True, slots=True)
class EditedStory:
    draft: Draft
    is_column: bool
    edits: tuple[Edit, ...]
    picks: tuple[Sentence, ...]
    """The four that make the best block and two runners-up, if the whole story was read."""


def edited_stories(corpora: Path, labels: Path = FILE) -> Iterator[EditedStory]:
    """A sentence that the reader no longer finds at its place is left out."""
    for draft, (kind, picked, *fields) in labelled_drafts(labels, corpora):
        sentences = {str(sentence.start): sentence for sentence in draft.sentences}
        edits = []
        for place, (start, initial, digits) in enumerate(field.split(":") for field in fields):
            sentence, grade, mask = sentences.get(start), _BY_INITIAL[initial], int(digits, 16)
            if sentence and mask.bit_length() <= len(sentence.words.keys):
                kept, faulty = (mask, 0) if grade <= Grade.MINOR else (0, mask)
                edits.append(Edit(sentence, grade, kept, faulty, is_lead=not place))
        if edits:
            picks = tuple(sentences[start] for start in picked.split(",") if start in sentences)
            yield EditedStory(draft, kind == "O", tuple(edits), picks)
