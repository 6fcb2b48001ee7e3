"""Stories with their highlights, from JSON Lines, CNN-style .story files or drafts with blocks."""

import json
import lzma
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nutgraf.draft.model import Draft, Format
from nutgraf.draft.reader import format_of, read_draft
from nutgraf.errors import CorpusError, DraftError
from nutgraf.files import read_text
from nutgraf.settings import Settings
from nutgraf.spans import Span

_DRAFT_SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".html", ".htm")
_RECORD_SUFFIXES = (".jsonl", ".jsonl.xz")


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    text: str
    highlights: tuple[str, ...]
    title: str | None = None
    sources: tuple[Span, ...] | None = None
    """The source sentences, where people have labelled them."""
    sentences: tuple[Span, ...] | None = None
    """All the sentences, as those people divided them."""
    format: Format = Format.PLAIN

    def read(self) -> Draft:
        return read_draft(self.text, format=self.format, title=self.title)


def read_records(path: Path) -> Iterator[dict[str, Any]]:
    """The objects of a JSON Lines file, which may be xz-compressed."""
    return (record for _, record in _placed_records(path))


def read_stories(paths: Iterable[Path]) -> Iterator[Story]:
    """The stories of some files and folders, in a fixed order. Drafts with no block are skipped."""
    for path in paths:
        if path.is_dir():
            known = (*_RECORD_SUFFIXES, *_DRAFT_SUFFIXES, ".story")
            files = (file for file in path.rglob("*") if file.name.lower().endswith(known))
            yield from read_stories(sorted(filter(Path.is_file, files)))
        elif path.suffix.lower() == ".story":
            text, *highlights = read_text(path).split("@highlight")
            yield Story(path.stem, text, tuple(map(str.strip, highlights)))
        elif path.suffix.lower() in _DRAFT_SUFFIXES:
            yield from _story_of_draft(path)
        else:
            yield from (story_of_record(record, place) for place, record in _placed_records(path))


def story_of_record(record: dict[str, Any], place: str = "a record") -> Story:
    text, highlights, title = record.get("text"), record.get("highlights"), record.get("title")
    if not isinstance(text, str):
        raise CorpusError(f'{place}: "text" must be a string')
    if not isinstance(highlights, list) or not all(isinstance(h, str) for h in highlights):
        raise CorpusError(f'{place}: "highlights" must be a list of strings')
    if not isinstance(title, str | None):
        raise CorpusError(f'{place}: "title" must be a string')
    sources = sentences = None
    if "source_sentences" in record:
        try:
            sentences = tuple(Span(*offsets) for offsets in record["sentences"])
            sources = tuple(sentences[index] for index in record["source_sentences"])
        except (LookupError, TypeError) as error:
            raise CorpusError(
                f'{place}: "source_sentences" must index the [start, end] pairs in "sentences"'
            ) from error
    name = str(record.get("id", place))
    return Story(name, text, tuple(highlights), title, sources, sentences)


def _placed_records(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    opener = lzma.open if path.suffix == ".xz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, start=1):
                if line.strip():
                    place = f"{path}:{number}"
                    yield place, _parse(line, place)
    except UnicodeDecodeError as error:
        raise CorpusError(f"{path} is not UTF-8 text") from error
    except (OSError, EOFError, lzma.LZMAError) as error:
        raise CorpusError(f"cannot read {path}: {error}") from error


def _parse(line: str, place: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise CorpusError(f"{place}: not JSON ({error.msg})") from error
    if not isinstance(record, dict):
        raise CorpusError(f"{place}: each line must be a JSON object")
    return record


def _story_of_draft(path: Path) -> Iterator[Story]:
    text, format = read_text(path), format_of(path)
    try:
        block = read_draft(text, format=format, settings=Settings()).block
    except DraftError as error:
        raise CorpusError(f"{path}: {error}") from error
    if block and block.bullets:
        yield Story(str(path), text, tuple(b.text for b in block.bullets), format=format)
