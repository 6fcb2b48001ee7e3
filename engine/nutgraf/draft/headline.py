"""Finding the headline, which plain text does not mark and a half-typed sentence can resemble."""

import re
from collections.abc import Sequence
from itertools import islice

from nutgraf.draft.datelines import dateline_end
from nutgraf.draft.furniture import byline_author, dangles, reports_the_past
from nutgraf.draft.layout import Passage, paragraph_cache
from nutgraf.draft.model import Role
from nutgraf.draft.parts import divide
from nutgraf.draft.sentences import ends_sentence
from nutgraf.language.wordlists import word_set

_MASTHEAD_DEPTH = 12
_MOST_WORDS = 22
_MOST_WORDS_UNSUPPORTED = 16
_NUMBERED = re.compile(r"\d+[.)] ")
_KICKER = re.compile(r"(?i:opinion|analysis|explainer|timeline|video|watch|in pictures): ")
# Headlines drop the articles, auxiliaries and relative clauses that sentences keep.
_SENTENCE_LIKE = re.compile(
    r"""^(?:An?|The|It|He|She|They|There|I|We|In|On|At|For|When|While|After|As|If|With|Last)\b
      | \b(?:an?|the)\ .*\b(?:an?|the)\b
      | ,\ (?:an?|and|the|who|which|\w+ing)\b
      | \b(?:has|have)\ \w+e[dn]\b
      | ed\ (?:an?|the|his|her|its|their|that)\b
      | \b(?:is|are)\ \w+ing\b""",
    re.VERBOSE,
)
_HEADLINE_VERB = re.compile(
    r"""\ (?: [a-z]+s | [a-z]+ed(?=$|,|\ (?:in|on|at|by|for|with|as|of|off|up)\b)
            | to|will|may|could|can|is|are|after|amid|over|shut|hit|cut|set|held|found|dead)\b
      | :\ | ^(?:[A-Z][a-z]+s|Police)\ [a-z]""",
    re.VERBOSE,
)


def find_headline(passages: Sequence[Passage], title: str | None) -> Passage | None:
    """With a `title` known from elsewhere, only a marked headline or that title counts."""
    content = (passage for passage in passages if passage.role is not Role.BOILERPLATE)
    top = list(islice(content, _MASTHEAD_DEPTH))
    for passage in top:
        text = passage.prose.text
        if passage.role is Role.HEADLINE or (text == title and not text.endswith(".")):
            return passage
        if passage.role is None and ends_sentence(text) and _has_sentences(text):
            break
    if title is not None:
        return None
    for place, passage in enumerate(top):
        text = passage.prose.text
        if passage.role is Role.SUBHEAD and (_has_sentences(text) or _KICKER.match(text)):
            return None if byline_author(text) or _NUMBERED.match(text) else passage
        if passage.role is None and (_has_sentences(text) or _KICKER.match(text)):
            below = top[place + 1].prose.text if place + 1 < len(top) else None
            in_the_open = not (passage.listed or passage.quoted)
            return passage if below and in_the_open and _heads(text, below) else None
    return None


@paragraph_cache
def is_headline_like(text: str) -> bool:
    """Whether a line reads as a headline by itself, rather than as the start of a sentence."""
    words = text.split()
    if dangles(text) or text.endswith((":", ".")) or len(words) > _MOST_WORDS_UNSUPPORTED:
        return False
    last = words[-1]
    if last.isalpha() and (last.islower() or len(words) < 4) and _is_fragment(last.lower()):
        return False
    long_words = [word for word in words if len(word) > 3]
    if not any(word.islower() for word in long_words):
        # Capitals all through are title case, unless they are only somebody's title and name.
        return len(long_words) > 1 and not last.islower() and not _is_name(words)
    if ends_sentence(text) or text[0] in '"“':
        return False
    is_sentence = reports_the_past(text) or _SENTENCE_LIKE.search(text)
    return not is_sentence and bool(_HEADLINE_VERB.search(text))


def _is_fragment(word: str) -> bool:
    return word not in word_set("common-words") or (len(word) < 3 and word not in ("up", "go"))


def _is_name(words: Sequence[str]) -> bool:
    first = words[0].removesuffix(".")
    titled = first in word_set("titles-before-names") or first in ("President", "Former", "Mayor")
    return titled and len(words) < 5


def _has_sentences(text: str) -> bool:
    return any(part.sentences for part in divide(text, False).parts)


def _heads(text: str, below: str) -> bool:
    if text.count(" ") >= _MOST_WORDS or byline_author(text) or dateline_end(text)[1]:
        return False
    if text.endswith(".") and not re.search(r"\.\w\.$", text):
        return False
    if byline_author(below) or dateline_end(below)[0] or _KICKER.match(text):
        return True
    return not dateline_end(text)[0] and is_headline_like(text.removesuffix("."))
