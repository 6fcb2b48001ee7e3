"""Find the story that a line of labels is about."""

import lzma
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from nutgraf.draft.model import Draft
from nutgraf.draft.reader import read_draft
from nutgraf.errors import DraftError
from nutgraf.training.corpus import read_records


def labelled_drafts(labels: Path, corpora: Path) -> Iterator[tuple[Draft, list[str]]]:
    """Each line has a corpus, a row in it, and then the fields that come with its draft."""
    lines: dict[str, dict[int, list[list[str]]]] = defaultdict(lambda: defaultdict(list))
    with lzma.open(labels, "rt", encoding="ascii") as file:
        for corpus, row, *fields in map(str.split, file):
            lines[corpus][int(row)].append(fields)
    for corpus, rows in lines.items():
        for number, record in enumerate(read_records(corpora / f"{corpus}.jsonl.xz")):
            if number in rows:
                try:
                    draft = read_draft(record["text"], title=record.get("title"))
                except DraftError:
                    continue
                yield from ((draft, fields) for fields in rows[number])
