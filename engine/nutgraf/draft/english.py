"""Telling that a draft is in another language. It takes evidence: doubt counts as English."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nutgraf.draft.layout import Passage, paragraph_cache
from nutgraf.draft.model import Role
from nutgraf.language.wordlists import word_set

_WORD = re.compile(r"[^\W\d_]+")
# The "de la" of "Ana de la Soto".
_NAME_PARTICLES = re.compile(
    r"\b[A-ZÀ-Þ]\w++(?: (?:d[aeiou][lnrs]?|l[aeo]s?|v[ao]n|[ae]l)){1,2} (?=[A-ZÀ-Þ])"
)
_SAMPLED_PASSAGES = 40
_SAMPLED_CHARACTERS = 2000
_LEAST_EVIDENCE = 7
_LEAST_IN_A_LINE = 4
_LAST_LATIN = "\u024f"


class _Evidence(NamedTuple):
    """How many words of each kind a text has."""

    grammar: int
    """English function words."""
    known: int
    """Other English words."""
    unknown: int
    foreign: int
    """In another script, with an accent, or among another language's commonest."""


def is_foreign(passages: Sequence[Passage]) -> bool:
    texts = [each.prose.text for each in passages if each.role is not Role.BOILERPLATE]
    sample = texts[:: len(texts) // _SAMPLED_PASSAGES + 1]
    joined = " ".join(sample)
    if joined.count(" the ") * 300 >= len(joined):
        return False
    counts = [_evidence(text[:_SAMPLED_CHARACTERS]) for text in sample]
    found = _Evidence(*map(sum, zip(*counts, strict=True)))
    if found.foreign >= _LEAST_EVIDENCE and found.foreign > 2 * found.grammar:
        return True
    # A line or two has few telling words, so those that English merely lacks must speak too.
    against = found.foreign + found.unknown if found.foreign else 0
    return against >= _LEAST_IN_A_LINE and against > 2 * (found.grammar + found.known)


@paragraph_cache
def _evidence(text: str) -> _Evidence:
    """Names speak for neither side."""
    grammar = known = unknown = foreign = 0
    for word in _WORD.findall(_NAME_PARTICLES.sub(" ", text)):
        if min(word) > _LAST_LATIN:
            foreign += 1 + len(word) // 8  # Some scripts put no spaces between words.
        elif word in word_set("foreign-words") or (word.islower() and not word.isascii()):
            foreign += 1
        elif len(word) < 3:
            continue
        elif word.lower() in word_set("stop-words"):
            grammar += 1
        elif word.lower() in word_set("common-words"):
            known += 1
        elif word.islower():
            unknown += 1
    return _Evidence(grammar, known, unknown, foreign)
