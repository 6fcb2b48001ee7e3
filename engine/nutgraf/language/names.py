"""Names of people, places and organisations, told from capital letters."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nutgraf.language.figures import MONTHS, WEEKDAYS, figures_in
from nutgraf.language.wordlists import word_set

_WORD = re.compile(
    r"""\b(?: (?:[A-Z]\.)+[A-Z]\b\.?
        | (?:[A-ZÀ-ÖØ-Þ] | [a-z](?=[A-Z]) | [Ā-ɏЀ-ӿ]) \w*
          (?: (?:& | ['’](?!(?i:s|t|re|ve|ll|d|m)\b)) \w+ )* )""",
    re.VERBOSE,
)
_LINK = re.compile(r"\.? |-| (?:al|el|bin|de|da|del|van|von|van der)[ -]")
_NO_CAPITAL_DUE = re.compile(r"(?:[\w,;%)]|[,\w][\"”'’]|[A-Z]\w{0,4}\.)[ -]\(?$")
_NEVER_NAMES = frozenset(("I", "NEW", "UPDATE", "UPDATED", "BREAKING", "TV", "OK"))
_FIGURE_OPENINGS = frozenset(
    word[:3].capitalize() for word in (*WEEKDAYS, *MONTHS, *word_set("number-words"))
)
_ABBREVIATION = re.compile(r"[A-Z][a-z]{0,4}")


@dataclass(frozen=True, slots=True)
class NameWord:
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    """A run of capitalised words, with any title: "Mayor Ana Ferreira"."""

    words: tuple[NameWord, ...]

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end


def is_common(word: str) -> bool:
    """Whether a word is usually no name: true of "Mayor" and "Police", but not of "WHO"."""
    is_acronym = len(word) > 1 and word.isupper()
    return not is_acronym and word.lower() in word_set("common-words")


@lru_cache(maxsize=1024)
def names_in(text: str) -> tuple[Name, ...]:
    """The names in one sentence or bullet. An ordinary word that opens it is not taken for one."""
    runs: list[list[NameWord]] = []
    for match in _WORD.finditer(text):
        word, start = match[0], match.start()
        if word.islower() or word in _NEVER_NAMES or _is_figure(word, start, text):
            continue
        if runs and _continues(runs[-1][-1], text, start):
            runs[-1].append(NameWord(start, match.end(), word))
        elif not (is_common(word) or word == "A") or _NO_CAPITAL_DUE.search(
            text, max(0, start - 9), start
        ):
            runs.append([NameWord(start, match.end(), word)])
    return tuple(Name(tuple(run)) for run in runs)


def _is_figure(word: str, start: int, text: str) -> bool:
    return word[:3] in _FIGURE_OPENINGS and start in _figure_starts(text)


@lru_cache(maxsize=64)
def _figure_starts(text: str) -> frozenset[int]:
    return frozenset(figure.start for figure in figures_in(text))


def _continues(last: NameWord, text: str, start: int) -> bool:
    link = _LINK.fullmatch(text, last.end, start)
    return link is not None and (link[0] != ". " or _ABBREVIATION.fullmatch(last.text) is not None)
