"""Weak labels: the desk and tags that a story's own words give it, by the lists of seeds."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from nutgraf.language.wordlists import word_list
from nutgraf.language.words import words_of

PLACE = "place"
_NO_DESK = "-"
# These desks cover home news. The same story from abroad goes to the world desk.
_HOME_DESKS = ("crime", "general", "politics")
_FEWEST_VOTES = 5
_CLEAR_LEAD = 1.8


@dataclass(frozen=True, slots=True, eq=False)
class Subject:
    desk: str
    tag: str
    seeds: frozenset[str]


@cache
def subjects() -> tuple[Subject, ...]:
    rows = (map(str.strip, line.split("|")) for line in word_list("topic-seeds"))
    return tuple(
        Subject(desk, tag, frozenset(" ".join(words_of(seed).stems) for seed in seeds.split(",")))
        for desk, tag, seeds in rows
    )


def mentions(counts: Mapping[str, int]) -> dict[Subject, dict[str, int]]:
    """For each subject that a text touches, how often it has each of the subject's seeds."""
    found: defaultdict[Subject, dict[str, int]] = defaultdict(dict)
    for seed in sorted(counts.keys() & _subjects_by_seed().keys()):
        for subject in _subjects_by_seed()[seed]:
            found[subject][seed] = counts[seed]
    return found


def weak_tags(body: Counter[str], summary: Counter[str]) -> set[str]:
    """The subjects that a story keeps coming back to. It takes less if its summary has them."""
    length = sum(count for term, count in body.items() if " " not in term)
    named = mentions(summary)
    tags = set()
    for subject, seeds in mentions(body).items():
        # Stories name places in passing far more often than they name subjects.
        stretch = length / (120 if subject.desk == PLACE else 200)
        if sum(seeds.values()) >= (1.5 + stretch if subject in named else 3 + 2 * stretch):
            tags.add(subject.tag)
    return tags - {""}


def weak_desk(body: Counter[str], summary: Counter[str]) -> str | None:
    """The desk whose seeds clearly outvote every other's, if there is one."""
    seeds: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for subject, found in mentions(body + summary + summary).items():
        seeds[subject.desk] |= found
    seeds.pop(_NO_DESK, None)
    # One word many times over proves less than several words.
    votes = Counter({desk: _votes(found.values()) for desk, found in seeds.items()})
    abroad = votes.pop(PLACE, 0)
    home = sum(votes[desk] for desk in _HOME_DESKS)
    if abroad >= _FEWEST_VOTES and 3 * abroad >= home:
        votes["world"] += abroad // 2 + sum(votes.pop(desk, 0) for desk in _HOME_DESKS)
    (desk, most), (_, second) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
    return desk if most >= max(_FEWEST_VOTES, _CLEAR_LEAD * second) else None


def seeds_of(tags: Collection[str]) -> set[str]:
    """The seeds of those tags that a story can earn without naming them: all but the places."""
    chosen = (subject for subject in subjects() if subject.tag in tags and subject.desk != PLACE)
    return {seed for subject in chosen for seed in subject.seeds}


def without(stems: Sequence[str], hidden: Collection[str]) -> list[str]:
    """A story as it would be if it never used some terms."""
    masked = ["" if stem in hidden else stem for stem in stems]
    for place, pair in enumerate(pairwise(stems)):
        if " ".join(pair) in hidden:
            masked[place : place + 2] = "", ""
    return masked


def _votes(counts: Collection[int]) -> int:
    return round(sum(map(math.sqrt, counts)))


@cache
def _subjects_by_seed() -> dict[str, list[Subject]]:
    index = defaultdict(list)
    for subject in subjects():
        for seed in subject.seeds:
            index[seed].append(subject)
    return index
