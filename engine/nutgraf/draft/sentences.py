"""Sentence boundaries: Punkt decides each full stop, within a few conventions of news copy."""

import re
from functools import cache, lru_cache

from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

from nutgraf.draft.datelines import MONTH, WEEKDAY
from nutgraf.language.wordlists import word_set

_CLOSERS = "\"'”’)]»"
_OPENERS = "\"'“‘([«¿¡"
_STOP = re.compile(r"""([.?!…])(?<![.?!…].)[.?!…]*+(?:\ \.(?!\w))*+(["'”’)\]]*+(?:\ [”’])?)\ """)
_SPEAKER = r"(?:[A-Z][\w.'’-]*\ ){1,4}"
_ATTRIBUTION = re.compile(
    _SPEAKER + r"(?:asked|asks|said|says|shouted|yelled|wrote|tweeted|replied|joked|exclaimed"
    r"|added|wondered|cried|screamed|recalled)(?:\.|,\ [a-z]|\ (?:in|on|at|as|with|of|during)\ )"
)
_ENUMERATOR = re.compile(r"\(?(?:\d{1,2}|[A-Za-z]|[IVX]{1,4})")
# After a quotation, its source: `(Voss 12).` or `— Ada Voss`.
_CITATION = re.compile(r"\([^()]{1,30}[^().?!]\)\.|[-–—]{1,2} ?[A-Z][^.?!]{1,80}\.?$")
_OPENING_TIME = re.compile(r"\W?(?:At|By|Around|About|Before|After|From|Until|Shortly|Just|On)\b")
_REST_OF_TIME = re.compile(
    rf"{WEEKDAY}|{MONTH}|Eastern|Central|Pacific|Mountain|Christmas|New Year|Election Day"
    r"|(?:\w+ ){1,3}[Tt]ime\b"
)
_LONGEST_WORD = 40


def ends_sentence(text: str) -> bool:
    """Whether text ends in the punctuation that ends a sentence."""
    return text.rstrip(_CLOSERS).endswith((".", "?", "!", "…"))


def sentence_bounds(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence in one clean paragraph."""
    bounds, start = [], 0
    for stop in _STOP.finditer(text):
        if _is_boundary(text, start, stop):
            bounds.append((start, stop.end() - 1))
            start = stop.end()
    return [*bounds, (start, len(text))] if start < len(text) else bounds


def _is_boundary(text: str, start: int, stop: re.Match[str]) -> bool:
    before = text[max(start, stop.start() - _LONGEST_WORD) : stop.start()]
    word = before.rpartition(" ")[2].lstrip(_OPENERS)
    after = text[stop.end() : stop.end() + _LONGEST_WORD].partition(" ")[0]
    following = after.lstrip(_OPENERS)
    marks, closers = text[stop.start() : stop.start(2)], stop[2]
    if not before or after[:1] in ",;:." or (closers and _CITATION.match(text, stop.end())):
        return False
    if following[:1].islower() and following.islower():
        return marks == "." and not closers and _is_plain_word(word)
    if marks[-1] in "?!":
        if closers:
            return following[:1].isalnum() and not _ATTRIBUTION.match(text, stop.end())
        return f"{word}{marks}" not in word_set("exclaimed-names") or _opens_sentence(following)
    if marks != ".":
        dots = marks.count(".")
        return bool(closers) or (dots == 4 and following[:1].isupper()) or dots == 2
    if closers:
        if closers[0] not in ")]":
            return True
        return not _ENUMERATOR.fullmatch(before) and _is_break(word, following)
    if word.lower() in ("a.m", "p.m") and after[:1].isupper() and after[1:2].islower():
        opens_with_it = len(before) < _LONGEST_WORD and _OPENING_TIME.match(before)
        return not (opens_with_it or _REST_OF_TIME.match(text, stop.end())) or _opens_sentence(
            after
        )
    return not _ENUMERATOR.fullmatch(before) and _is_break(word, following, after != following)


def _is_plain_word(word: str) -> bool:
    return len(word) > 4 and word.isalpha() and word.lower() not in _parameters().abbrev_types


def _opens_sentence(word: str) -> bool:
    return _first_word(word).lower() in _parameters().sent_starters


def _first_word(text: str) -> str:
    return re.split(r"[^\w.-]", text, maxsplit=1)[0]


@lru_cache(maxsize=1024)
def _is_break(word: str, following: str, opens_quotation: bool = False) -> bool:
    """Whether the stop after `word` ends a sentence."""
    word = re.split(r"[^\w.&'’°]", word)[-1]
    key = word.lower()
    if word in word_set("titles-before-names"):
        return False
    if key in word_set("abbreviations-before-figures") and following[:1].isdigit():
        return False
    if re.fullmatch(r"(?:[A-Za-z]\.)+[A-Za-z]|[A-Z]", word):
        word = "U.S"  # Punkt knows only the initials that it was trained on.
    elif key not in _parameters().abbrev_types or (
        key in word_set("abbreviations-also-words") and not word.istitle()
    ):
        return True
    if opens_quotation and following[:1].isupper() and _opens_sentence(following):
        return True
    return bool(_punkt().text_contains_sentbreak(f"{word}. {_first_word(following)}"))


@cache
def _parameters() -> PunktParameters:
    parameters = PunktParameters()
    parameters.abbrev_types = {
        "u.s",
        *word_set("abbreviations"),
        *word_set("abbreviations-also-words"),
    }
    parameters.sent_starters = word_set("sentence-starters")
    return parameters


@cache
def _punkt() -> PunktSentenceTokenizer:
    return PunktSentenceTokenizer(_parameters())
