"""What a language model, as a copy editor, made of candidate bullets in their places.

A story's fields are `start:mask:outcome`, with a hexadecimal mask of the words that the bullet
keeps, and an initial. An outcome of `^` puts that bullet above those that follow. `outcomes.md` has
the instructions that were followed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nutgraf.bullets.critic.network import Outcome
from nutgraf.draft.model import Draft, Sentence
from nutgraf.training.labels.stories import labelled_drafts

FILE = Path(__file__).with_name("outcomes.tsv.xz")
_BY_INITIAL = {outcome.name[0]: outcome for outcome in Outcome}


@dataclass(frozen=True, slots=True)
class Trial:
    sentence: Sentence
    kept: int
    outcome: Outcome | None
    """`None` for a bullet that stands above the trials after it."""


def tried_stories(corpora: Path, labels: Path = FILE) -> Iterator[tuple[Draft, list[Trial]]]:
    """A story is left out if the reader no longer finds its sentences at their places."""
    for draft, fields in labelled_drafts(labels, corpora):
        sentences = {str(sentence.start): sentence for sentence in draft.sentences}
        rows = [field.split(":") for field in fields]
        if all(start in sentences for start, _, _ in rows):
            yield draft, [Trial(sentences[at], int(m, 16), _BY_INITIAL.get(o)) for at, m, o in rows]
