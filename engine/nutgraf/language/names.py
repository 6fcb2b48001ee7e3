"""Names of people, places and organisations, told from capital letters."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nutgraf.language.figures import Kind, figures_in
from nutgraf.language.wordlists import word_set

_WORD = re.compile(r"(?:[A-Za-z]\.){2,}|\w+(?:(?:&|['’](?!(?i:s|t|re|ve|ll|d|m)\b))\w+)*")
_LINK = re.compile(r"\.? |-| (?:al|el|bin|de|da|del|van|von|van der)[ -]")
_NO_CAPITAL_DUE = re.compile(r"(?:[\w,;%)]|[,\w][\"”'’]|[A-Z]\w{0,4}\.)[ -]\(?$")
_CALENDAR = (Kind.WEEKDAY, Kind.MONTH, Kind.TIME)
_LONGEST_TITLE = len("Messrs")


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


@lru_cache(maxsize=4096)
def names_in(text: str) -> tuple[Name, ...]:
    """The names in one sentence or bullet. An ordinary word that opens it is not taken for one."""
    dates = {figure.start for figure in figures_in(text) if figure.kind in _CALENDAR}
    runs: list[list[NameWord]] = []
    for match in _WORD.finditer(text):
        word, start = match[0], match.start()
        if word.islower() or not word[0].isalpha() or word == "I" or start in dates:
            continue
        if runs and _continues(runs[-1][-1], text, start):
            runs[-1].append(NameWord(start, match.end(), word))
        elif not is_common(word) or _NO_CAPITAL_DUE.search(text, max(0, start - 9), start):
            runs.append([NameWord(start, match.end(), word)])
    return tuple(Name(tuple(run)) for run in runs)


def _continues(last: NameWord, text: str, start: int) -> bool:
    link = _LINK.fullmatch(text, last.end, start)
    return link is not None and (link[0] != ". " or len(last.text) <= _LONGEST_TITLE)
