"""Read the records of a newsroom's archive as drafts with labels."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from nutgraf.draft.model import Draft
from nutgraf.draft.reader import read_draft
from nutgraf.errors import CorpusError, DraftError
from nutgraf.training.corpus import read_records


@dataclass(frozen=True, slots=True)
class Record:
    """One line of an archive. Its fields are checked as they are asked for."""

    fields: Mapping[str, object]
    place: str

    def read(self) -> Draft | None:
        """The story, unless it is empty, too long or not in English."""
        text = self.text("text")
        if text is None:
            raise CorpusError(f'{self.place}: "text" must be a string')
        try:
            draft = read_draft(text, title=self.text("title"))
        except DraftError:
            return None
        return draft if draft.sentences or draft.title else None

    def text(self, name: str) -> str | None:
        value = self.fields.get(name)
        if not isinstance(value, str | None):
            raise CorpusError(f'{self.place}: "{name}" must be a string')
        return value

    def texts(self, name: str) -> tuple[str, ...]:
        values = self.fields.get(name) or []
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise CorpusError(f'{self.place}: "{name}" must be a list of strings')
        return tuple(value.strip() for value in values if value.strip())


def read_archives(paths: Iterable[Path]) -> Iterator[Record]:
    for path in paths:
        for number, fields in enumerate(read_records(path), start=1):
            yield Record(fields, f"{path}, record {number}")
