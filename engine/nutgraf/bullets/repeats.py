"""Whether two bullets state one fact."""

from nutgraf.language.words import words_of


def same_fact(first: str, second: str) -> bool:
    one, other = (set(words_of(text).stems) - {""} for text in (first, second))
    return len(one & other) > 0.6 * min(len(one), len(other))
