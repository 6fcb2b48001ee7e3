"""Telling that a draft is in another language. It takes evidence: doubt counts as English."""

import re
from collections.abc import Sequence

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
_LAST_LATIN = "\u024f"


def is_foreign(passages: Sequence[Passage]) -> bool:
    texts = [each.prose.text for each in passages if each.role is not Role.BOILERPLATE]
    sample = texts[:: len(texts) // _SAMPLED_PASSAGES + 1]
    joined = " ".join(sample)
    if joined.count(" the ") * 300 >= len(joined):
        return False
    counts = [_evidence(text[:_SAMPLED_CHARACTERS]) for text in sample]
    english, foreign = map(sum, zip(*counts, strict=True))
    return bool(foreign >= _LEAST_EVIDENCE and foreign > 2 * english)


@paragraph_cache
def _evidence(text: str) -> tuple[int, int]:
    """How many words speak for English, and how many against. Names speak for neither."""
    english = foreign = 0
    for word in _WORD.findall(_NAME_PARTICLES.sub(" ", text)):
        if min(word) > _LAST_LATIN:
            foreign += 1 + len(word) // 8  # Some scripts put no spaces between words.
        elif word in word_set("foreign-words") or (word.islower() and not word.isascii()):
            foreign += 1
        elif len(word) > 2 and word.lower() in word_set("stop-words"):
            english += 1
    return english, foreign
