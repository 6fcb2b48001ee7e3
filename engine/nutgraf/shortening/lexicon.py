"""The classes of words that the rules of meaning speak of."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, get_args

from nutgraf.language.wordlists import word_list, word_set

_AsListed = Literal[
    "altering",
    "back-references",
    "beside",
    "bounds",
    "conditions",
    "day-fillers",
    "days",
    "describing",
    "findings",
    "namesakes",
    "ornaments",
    "partisans",
    "provisos",
    "quantifiers",
    "relational",
    "releases",
    "reservations",
    "truths",
    "unofficial",
]
_Inflected = Literal[
    "assaults",
    "assertions",
    "casting",
    "containers",
    "contested",
    "doubts",
    "frames",
    "incomplete",
    "mishaps",
    "neutral-sources",
    "occasions",
    "periods",
    "places",
    "proceedings",
    "proofs",
    "reversals",
    "routine-events",
    "schemes",
    "scoping",
    "teasers",
    "urging",
]
_Shared = Literal[
    "given-names", "hedges", "institution-nouns", "negators", "person-nouns", "speech-verbs"
]
WordClass = Literal[_AsListed, _Inflected, _Shared]


@cache
def word_classes() -> Mapping[str, Sequence[WordClass]]:
    """The classes of each key that has any. A phrase's keys are joined by "_"."""
    classes: dict[str, list[WordClass]] = defaultdict(list, {"n't": ["negators"]})
    for name in get_args(_Shared):
        for entry in word_list(name):
            classes[re.split("[: ]", entry)[0].lower()].append(name)
    for name in get_args(_AsListed):
        for word in _words(name):
            classes[word].append(name)
    for name in get_args(_Inflected):
        for word in _words(name):
            for form in _inflections(word):
                classes[form].append(name)
    return dict(classes)


@cache
def phrases() -> Mapping[tuple[str, ...], Sequence[tuple[str, ...]]]:
    """The phrases that have a class, by their first two keys."""
    found = defaultdict(list)
    for phrase in word_classes():
        if len(keys := tuple(phrase.split("_"))) > 1:
            found[keys[:2]].append(keys)
    return dict(found)


def is_connective(keys: Sequence[str]) -> bool:
    return " ".join(keys) in word_set("shortening/connectives")


def _words(name: str) -> list[str]:
    return [word for line in word_list(f"shortening/{name}") for word in line.split()]


def _inflections(word: str) -> tuple[str, ...]:
    """Regular forms, some of them no words. A stemmer would confuse "general" with "generate"."""
    if word.endswith("e"):
        return word, f"{word}s", f"{word}d", f"{word[:-1]}ing"
    if word.endswith("y") and word[-2] not in "aeou":
        return word, f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"
    doubled = word + word[-1]
    return word, f"{word}s", f"{word}es", f"{word}ed", f"{word}ing", f"{doubled}ed", f"{doubled}ing"
