"""The features that word lists and capital letters reveal."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from nutgraf.language.figures import Kind, figures_in
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_list, word_set
from nutgraf.language.words import Words, token_spans, words_of


class Cue(StrEnum):
    NUMBER = "number or date"
    ATTRIBUTION = "source attribution"
    NEGATION = "negation"
    CAUSAL = "causal adverb"
    TEMPORAL = "temporal adverb"
    OUTLET = "outlet's name"
    BONUS = "bonus word"
    TALK_VERB = "talk verb"
    ACTION_VERB = "action verb"
    PROPER_NOUN = "proper noun"
    SUPERLATIVE = "superlative"


SENTENCE_CUES = (Cue.NUMBER, Cue.ATTRIBUTION, Cue.NEGATION, Cue.CAUSAL, Cue.TEMPORAL, Cue.OUTLET)
WORD_CUES = tuple(cue for cue in Cue if cue not in SENTENCE_CUES)

_PHRASE_LISTS = {
    Cue.ATTRIBUTION: "aurum-attributions",
    Cue.NEGATION: "aurum-negations",
    Cue.CAUSAL: "aurum-causal",
    Cue.TEMPORAL: "aurum-temporal",
}


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The word lists that training makes."""

    bonus_words: frozenset[str]
    talk_verbs: frozenset[str]
    action_verbs: frozenset[str]


def cues_in(text: str, lexicon: Lexicon, *, outlet: str) -> Mapping[Cue, list[str]]:
    """The words of a sentence that give each cue, as they are written."""
    words = words_of(text)

    def among(listed: frozenset[str]) -> list[str]:
        return [token for token, key in zip(words.tokens, words.keys, strict=True) if key in listed]

    found: dict[Cue, list[str]] = {
        **{cue: [] for cue in _PHRASE_LISTS},
        # A weekday is a temporal adverb to the paper.
        Cue.NUMBER: [f.text for f in figures_in(text) if f.kind is not Kind.WEEKDAY],
        Cue.OUTLET: re.findall(rf"(?<!\w){re.escape(outlet)}(?!\w)", text) if outlet else [],
        Cue.BONUS: among(lexicon.bonus_words),
        Cue.TALK_VERB: among(lexicon.talk_verbs),
        Cue.ACTION_VERB: among(lexicon.action_verbs),
        Cue.PROPER_NOUN: _proper_nouns(words),
        Cue.SUPERLATIVE: _superlatives(words),
    }
    if phrases := list(_listed_phrases(words.keys)):
        spans = token_spans(text)
        for cue, first, last in phrases:
            first -= first > 0 and words.keys[first] == "n't"  # The writer knows it as "didn't".
            found[cue].append(text[spans[first][0] : spans[last][1]])
    return found


def _listed_phrases(keys: tuple[str, ...]) -> Iterable[tuple[Cue, int, int]]:
    """The longest listed phrase that starts at each token, with its first and last token."""
    index = _phrases_by_first_word()
    for first, key in enumerate(keys):
        for cue, phrase in index.get(key, ()):
            there = keys[first : first + len(phrase)]
            if len(there) == len(phrase) and all(map(_fits, phrase, there)):
                yield cue, first, first + len(phrase) - 1
                break


def _fits(wanted: str, key: str) -> bool:
    return wanted == key or (wanted == "#" and bool(figures_in(key)))


@cache
def _phrases_by_first_word() -> dict[str, list[tuple[Cue, list[str]]]]:
    phrases = [(cue, row.split()) for cue, name in _PHRASE_LISTS.items() for row in word_list(name)]
    index: dict[str, list[tuple[Cue, list[str]]]] = {}
    for cue, phrase in sorted(phrases, key=lambda entry: -len(entry[1])):
        index.setdefault(phrase[0], []).append((cue, phrase))
    return index


def _proper_nouns(words: Words) -> list[str]:
    """Capitalised words, except common ones in a place where any word would have a capital."""
    before = ('"', *words.keys)
    return [
        token
        for token, stem, previous in zip(words.tokens, words.stems, before, strict=False)
        if stem and token[0].isupper() and not (previous in ('"', "'", ":") and is_common(token))
    ]


def _superlatives(words: Words) -> list[str]:
    listed = word_set("aurum-superlatives")
    return [
        token
        for token, key in zip(words.tokens, words.keys, strict=True)
        if key in listed or (key.endswith("iest") and key != "priest")
    ]
