"""The one tokeniser. Every model is trained on its output, so a change means retraining."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nltk.stem.porter import PorterStemmer

from nutgraf.language.wordlists import word_set

FORMS_OF_SAY = ("said", "says", "say")
"""A bullet may have one of these where its source has another."""

_TOKEN = re.compile(
    r"""
      [A-Za-z]+(?=[ ,])                      # most words, matched early for speed
    | (?:[A-Za-z]\.){2,}(?:-\w+)*            # U.S.   a.m.   U.S.-led
    | \w+(?=[nN]['’][tT]\b) | [nN]['’][tT]\b # did n't
    | (?<=[\w.])['’](?i:s|re|ve|ll|d|m)\b    # 's   're
    | \w+ (?: (?: [-&] | (?<=\d)[.,:/](?=\d) | \.(?=[a-z]{2})
                | ['’](?!(?i:s|re|ve|ll|d|m)\b) ) \w+ )*
          (?: (?<=[A-Za-z])\.(?=[ ][^.]|,) )?  # inside a sentence, a stop ends an abbreviation
    | --+ | \.\.\.+ | \S
    """,
    re.VERBOSE,
)
_FOLD = str.maketrans("“”„«»‘’", '"""""\'\'')
_DASHES = frozenset(("—", "–", "―", "---"))
_STEMMER = PorterStemmer()


@dataclass(frozen=True, slots=True)
class Words:
    """The tokens of one sentence, punctuation included, in parallel tuples."""

    tokens: tuple[str, ...]
    """As written."""
    keys: tuple[str, ...]
    """In lower case, with straight quotes and `--` for any dash: what word lists are matched on."""
    stems: tuple[str, ...]
    """The stem of each content word, and `""` for stop words and punctuation."""


@lru_cache(maxsize=1024)
def words_of(text: str) -> Words:
    """Tokenise one sentence, headline or bullet."""
    forms = list(map(token_forms, _TOKEN.findall(text)))
    return Words(*zip(*forms, strict=True)) if forms else Words((), (), ())


def stems_in(*texts: str) -> set[str]:
    """The stems of the content words in any of `texts`."""
    return {stem for text in texts for stem in words_of(text).stems if stem}


def token_spans(text: str) -> list[tuple[int, int]]:
    """Where each token of `words_of(text)` stands in `text`."""
    spans, end = [], 0
    for token in words_of(text).tokens:
        start = text.index(token, end)  # Only spaces stand between tokens.
        end = start + len(token)
        spans.append((start, end))
    return spans


@lru_cache(maxsize=16384)
def token_forms(token: str) -> tuple[str, str, str]:
    """One token, its key and its stem, as `Words` has them."""
    key = "--" if token in _DASHES else token.lower().translate(_FOLD)
    is_acronym = len(token) > 1 and token.isupper()  # US, WHO
    if not key[0].isalnum() or (key in word_set("stop-words") and not is_acronym):
        return token, key, ""
    return token, key, _STEMMER.stem(key if key[0].isdigit() else key.replace(".", ""))
