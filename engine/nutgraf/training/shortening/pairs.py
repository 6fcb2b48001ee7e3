"""Sentences, each with the tokens that a shorter version of it keeps."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from nutgraf.draft.reader import read_draft
from nutgraf.language.words import FORMS_OF_SAY, words_of
from nutgraf.shortening.masks import mask_of
from nutgraf.training.corpus import read_records, read_stories

Pair = tuple[str, int]

_SENTENCES_SEARCHED = 15


def google_pairs(path: Path, *, count: int) -> Iterator[Pair]:
    """This copy is in lower case with `#` for digits, so names and figures are put back roughly."""
    rows = (row for row in read_records(path) if row["split"] == "train")
    for row in islice((row for row in rows if len(row["labels"]) >= 14), count):
        tokens = [
            token.capitalize() if place == 0 or tag.startswith("NNP") else token
            for place, (token, tag) in enumerate(
                zip(row["sentence"].split(), row["pos"].split(), strict=False)
            )
        ]
        text = _joined(tokens).replace("#", "1")
        if len(words_of(text).keys) == len(row["labels"]):
            yield text, mask_of(index for index, label in enumerate(row["labels"]) if label)


def written_pairs(path: Path) -> Iterator[Pair]:
    for row in read_records(path):
        text, short = (_joined(row[field].split()) for field in ("sentence", "compression"))
        if kept := kept_in(text, short):
            yield text, kept


def highlight_pairs(paths: Sequence[Path], *, stories: int) -> Iterator[Pair]:
    """The highlights that were made from one sentence by deletion alone."""
    for story in islice(read_stories(paths), stories):
        sentences = read_draft(story.text).sentences[:_SENTENCES_SEARCHED]
        for highlight in story.highlights:
            for sentence in sentences:
                if kept := kept_in(sentence.text, highlight):
                    yield sentence.text, kept
                    break


def kept_in(sentence: str, short: str) -> int:
    """The tokens of `sentence` that spell `short`, or 0 if deletion cannot make it."""
    keys = words_of(sentence).keys
    wanted = [key for key in words_of(short).keys if key[0].isalnum()]
    kept, place = 0, len(keys)
    for word in reversed(wanted):  # backwards, so that "the" is the one nearest its noun
        forms = FORMS_OF_SAY if word in FORMS_OF_SAY else (word,)
        place = next((i for i in range(place - 1, -1, -1) if keys[i] in forms), -1)
        if place < 0:
            return 0
        kept |= 1 << place
    return kept


def _joined(tokens: Sequence[str]) -> str:
    text = " ".join('"' if token in ("``", "''") else token for token in tokens)
    for clitic in ("'s", "n't", "'re", "'ve", "'ll", "'d", "'m", ",", "."):
        text = text.replace(f" {clitic}", clitic)
    return text
