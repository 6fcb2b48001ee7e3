"""`nutgraf extract`: one JSON line out for each line in, in order."""

import json
import math
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice, repeat
from pathlib import Path
from typing import Any

from nutgraf.analysis import Analysis
from nutgraf.bullets.model import Suggestion
from nutgraf.cli import options
from nutgraf.cli.drafts import OPTED_OUT
from nutgraf.cli.terminal import Status, explain, say_json, warn
from nutgraf.errors import DraftError, ModelError
from nutgraf.files import decode, read_lines
from nutgraf.settings import Settings

Record = dict[str, Any]

# Large enough to hide the cost of passing work between processes, small enough to share it evenly.
_BATCH = 16
_BATCHES_AHEAD = 3


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help='lines of {"id", "text", "title"?}, in .jsonl or .jsonl.xz, or - for standard input',
    )
    options.add_count(parser)
    options.add_words(parser)
    options.add_model(parser)
    options.add_topic_model(parser)
    parser.add_argument(
        "--jobs", type=options.positive, default=1, metavar="N", help="work in N processes"
    )


def run(arguments: Namespace) -> Status:
    settings = options.settings_for(arguments.file, arguments)
    piped = arguments.file == options.STANDARD_INPUT
    lines = sys.stdin.buffer if piped else read_lines(Path(arguments.file))
    records = extract(_without_blank_end(lines), settings, jobs=arguments.jobs)
    status = Status.CLEAN
    for number, record in enumerate(records, 1):
        if "error" in record:
            record["line"] = number
            warn(f"{arguments.file}:{number}: {record['error']}")
            status = Status.ERROR
        say_json(record)
    return status


def extract(lines: Iterable[bytes], settings: Settings, *, jobs: int) -> Iterator[Record]:
    """A record for each line, in order, reading only a little ahead."""
    if jobs == 1:
        yield from (_record(line, settings) for line in lines)
        return
    # Not `pool.map`, which would read the whole input before it gave the first result.
    unread = iter(lines)
    waiting: deque[Future[list[Record]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_parent) as pool:
        while batch := list(islice(unread, _BATCH)):
            waiting.append(pool.submit(_batch, batch, settings))
            if len(waiting) >= jobs * _BATCHES_AHEAD:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()


def _without_blank_end(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Editors leave blank lines at the end of a file. Elsewhere, each is owed its line out."""
    blanks = 0
    for line in lines:
        if line.strip():
            yield from repeat(b"", blanks)
            yield line
            blanks = 0
        else:
            blanks += 1


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _batch(lines: list[bytes], settings: Settings) -> list[Record]:
    return [_record(line, settings) for line in lines]


def _record(line: bytes, settings: Settings) -> Record:
    story: Record = {}
    try:
        story = _parse(line)
        return {"id": story.get("id"), **_describe(_analyse(story, settings))}
    except ModelError:
        raise  # It would fail every line alike.
    except Exception as error:
        return {"id": story.get("id"), "error": explain(error)}


def _parse(line: bytes) -> Record:
    text = decode(line)
    if not text.strip():
        raise DraftError("the line is empty")
    try:
        story = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DraftError(f"the line is not valid JSON: {error}") from error
    if not isinstance(story, dict):
        raise DraftError("the line is not a JSON object")
    if isinstance(name := story.get("id"), float) and not math.isfinite(name):
        raise DraftError('"id" is not a string or a finite number')
    return story


def _analyse(story: Record, settings: Settings) -> Analysis:
    text, title = story.get("text"), story.get("title")
    if not isinstance(text, str):
        raise DraftError('"text" is missing, or is not a string')
    if not isinstance(title, str | None):
        raise DraftError('"title" is not a string')
    return Analysis(text, settings=settings, title=title)


def _describe(analysis: Analysis) -> Record:
    opted_out = analysis.draft.opted_out
    suggestion = Suggestion((), OPTED_OUT) if opted_out else analysis.suggestion
    record = {
        "sources": [
            {"start": s.sentence.start, "end": s.sentence.end, "score": round(s.score, 4)}
            for s in (() if opted_out else analysis.sources)
        ],
        "highlights": [
            {"text": b.text, "source": {"start": b.sentence.start, "end": b.sentence.end}}
            for b in suggestion.bullets
        ],
        "desk": analysis.topics.desk.name,
        "topics": [tag.name for tag in analysis.topics.tags],
    }
    return {**record, "notice": suggestion.notice} if suggestion.notice else record
