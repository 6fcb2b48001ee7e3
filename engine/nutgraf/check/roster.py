"""The names that a draft knows, and which spellings are forms of one name."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from nutgraf.draft.model import Draft, Role
from nutgraf.language.names import Name, is_common, names_in
from nutgraf.language.wordlists import word_list

_WORD = re.compile(r"(?:[A-Z]\.)+[A-Z]\b|[\w&]+(?:['’](?!(?i:s|t|re|ve|ll|d|m)\b)\w+)*")
_DERIVED = re.compile(r"(?<=.{4})(?:ians?|ans?|ese|ern|is?|s)$")
_PLACE_ENDINGS = ("", "a", "e", "o", "y", "ia")
_CLIPPED_LENGTHS = range(1, 6)
_LONGEST_NAME = 8
"""In words. A longer run of capitals is a heading or a list."""


@dataclass(frozen=True, eq=False)
class Roster:
    draft: Draft

    def knows(self, word: str) -> bool:
        """Whether a word of a name is anywhere in the draft, or is too slight to matter."""
        return len(word) < 3 or is_common(word) or self.has(word)

    def has(self, word: str) -> bool:
        return any(appears_in(word, text) for text in self._texts)

    def go_together(self, word: str, other: str) -> bool:
        """Whether the body uses the two in one name, as it would a given name and a surname."""
        return other in self._partners[word]

    def is_used_once(self, word: str) -> bool:
        return self._uses[word] == 1

    def stands_alone(self, word: str) -> bool:
        """Whether the body uses this word as a whole name, as it would a surname."""
        return any(len(name.words) == 1 and name.words[0].text == word for name in self._names)

    @cached_property
    def _texts(self) -> list[str]:
        draft = self.draft
        others = (p.text for p in draft.paragraphs if p.role not in (Role.BODY, Role.CORRECTION))
        return [*(s.text for s in draft.sentences), *others, draft.title or "", draft.author or ""]

    @cached_property
    def _names(self) -> list[Name]:
        return [name for sentence in self.draft.sentences for name in names_in(sentence.text)]

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(word.text for name in self._names for word in name.words)

    @cached_property
    def _partners(self) -> defaultdict[str, set[str]]:
        partners: defaultdict[str, set[str]] = defaultdict(set)
        for name in self._names:
            words = [word.text for word in name.words[-_LONGEST_NAME:]]
            for word in words:
                partners[word].update(words)
        return partners


def appears_in(word: str, text: str) -> bool:
    """Whether `text` has the word, another form of it, or what it abbreviates."""
    forms, initials, clippings = _vocabulary(text)
    letters = word.removesuffix("s").replace(".", "")
    is_initials = len(letters) > 1 and letters.isupper() and letters in initials
    return not forms.isdisjoint(forms_of(word)) or is_initials or word in clippings


@lru_cache(maxsize=8192)
def forms_of(word: str) -> frozenset[str]:
    """What a word may be a form of. "Kenyans" meets "KENYA", but "Maria" never meets "Mario"."""
    key = "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.lower())))
    forms = {key, _aliases().get(key, key)}
    if ending := _DERIVED.search(key):
        root = key[: ending.start()]
        forms.update([root] if ending[0] == "s" else (root + end for end in _PLACE_ENDINGS))
    return frozenset(forms)


@lru_cache(maxsize=1024)
def _vocabulary(text: str) -> tuple[frozenset[str], str, frozenset[str]]:
    """The forms of a text's words, its capitals, and such short forms as "Calif" and "Gov"."""
    words = _WORD.findall(text)
    names = [word for word in words if word[0].isupper()]
    clippings = frozenset(name[:-2][:length] for name in names for length in _CLIPPED_LENGTHS)
    words += (word.text for name in names_in(text) for word in name.words)  # the end of d'Arcy
    return frozenset().union(*map(forms_of, words)), "".join(name[0] for name in names), clippings


@cache
def _aliases() -> dict[str, str]:
    return {word: words[0] for words in map(str.split, word_list("name-aliases")) for word in words}
