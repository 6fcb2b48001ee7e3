"""Learn a position policy from stories with keywords, highlights or headlines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from nutgraf.draft.model import Draft
from nutgraf.errors import CorpusError
from nutgraf.language.words import words_of
from nutgraf.ranking.position import TITLE, Position, PositionPolicy, positions_of
from nutgraf.training.topics.archive import Record, read_archives

# Each position's mean counts this share of the corpus as stories in which it yielded nothing, so
# that a few lucky stories cannot put a rare position first.
_DOUBT = 0.02


@dataclass(frozen=True, slots=True)
class Sample:
    """A story as the policy sees it: runs of content stems."""

    places: dict[Position, list[str]]
    topics: list[list[str]]
    """Its keywords, its highlights or its headline."""


def sample_of(draft: Draft, topics: Sequence[str]) -> Sample:
    """With no `topics`, the headline stands in for them, and is then no position."""
    places = dict(zip(positions_of(draft), (s.text for s in draft.sentences), strict=True))
    if topics and draft.title:
        places[TITLE] = draft.title
    return Sample(
        {position: _stems(text) for position, text in places.items()},
        list(filter(None, map(_stems, topics or [draft.title or ""]))),
    )


def samples_of(records: Iterable[Record]) -> Iterator[Sample]:
    for record in tqdm(records, "Reading stories", disable=None, leave=False):
        if draft := record.read():
            sample = sample_of(draft, record.texts("keywords") or record.texts("highlights"))
            if sample.topics and sample.places:
                yield sample


def learn_policy(samples: Iterable[Sample]) -> PositionPolicy:
    totals: defaultdict[Position, float] = defaultdict(float)
    seen: Counter[Position] = Counter()
    for sample in samples:
        wanted = {stem for topic in sample.topics for stem in topic}
        seen.update(sample.places.keys())
        for position, stems in sample.places.items():
            totals[position] += len(wanted.intersection(stems)) / len(wanted)
    if not seen:
        raise CorpusError('no story has text together with "keywords", "highlights" or a "title"')
    doubt = _DOUBT * max(seen.values())
    return PositionPolicy({p: totals[p] / (n + doubt) for p, n in seen.items() if n >= doubt})


def train(archives: Sequence[Path], out: Path) -> str:
    """Write the policy of some JSON Lines files to `out`, and return a report."""
    policy = learn_policy(samples_of(read_archives(archives)))
    policy.to_file().save(out)
    best = (f"{place!s:8}{policy.yields[place]:6.1%}" for place in policy.ranked[:10])
    return "\n".join(("The positions with most of a story's topic words:", *best))


def _stems(text: str) -> list[str]:
    return list(filter(None, words_of(text).stems))
