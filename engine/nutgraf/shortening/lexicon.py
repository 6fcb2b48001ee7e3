"""The classes of words that the rules of meaning speak of."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal, get_args

from nutgraf.language.wordlists import word_list, word_set
from nutgraf.language.words import words_of

_AsListed = Literal["light-adverbs", "light-adjectives", "days", "day-fillers", "partisans"]
_Inflected = Literal[
    "periods",
    "scoping",
    "qualifiers",
    "contested",
    "neutral-sources",
    "occasions",
    "mishaps",
    "places",
]
_Shared = Literal["speech-verbs", "negators", "hedges", "person-nouns"]
WordClass = Literal[_AsListed, _Inflected, _Shared]


@lru_cache(maxsize=16384)
def classes_of(key: str, stem: str) -> tuple[WordClass, ...]:
    by_key, by_stem = _index()
    return (*by_key.get("not" if key == "n't" else key, ()), *by_stem.get(stem or key, ()))


def is_connective(keys: tuple[str, ...]) -> bool:
    return " ".join(keys) in word_set("shortening/connectives")


@cache
def _index() -> tuple[dict[str, list[WordClass]], dict[str, list[WordClass]]]:
    by_key: dict[str, list[WordClass]] = defaultdict(list)
    by_stem: dict[str, list[WordClass]] = defaultdict(list)
    for name in get_args(_Shared):
        for entry in word_list(name):
            by_key[entry.partition(":")[0]].append(name)
    for name in get_args(_AsListed):
        for word in _words(name):
            by_key[word].append(name)
    for name in get_args(_Inflected):
        for word in _words(name):
            by_stem[words_of(f"{word} x").stems[0] or word].append(name)
    return by_key, by_stem


def _words(name: str) -> list[str]:
    return [word for line in word_list(f"shortening/{name}") for word in line.split()]
