"""The names that a draft knows, and which spellings are forms of one name."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from nutgraf.draft.model import Draft, Role
from nutgraf.language.names import Name, is_common, names_in
from nutgraf.language.wordlists import word_list

_WORD = re.compile(r"(?:\w\.){2,}|[\w&]+(?:['’]\w{3,})?")
_DERIVED = re.compile(r"(?<=.{4})(?:ians?|ans?|ese|ern|is?|s)$")
_PLACE_ENDINGS = ("", "a", "e", "o", "y", "ia")
_LONGEST_CLIPPING = 5
_LONGEST_NAME = 8
"""In words. A longer run of capitals is a heading or a list."""


@dataclass(frozen=True, eq=False)
class Roster:
    draft: Draft

    def knows(self, word: str) -> bool:
        """Whether a word of a name is anywhere in the draft, or is too slight to matter."""
        is_slight = len(word) < 3 or is_common(word)
        return is_slight or any(appears_in(word, text) for text in self._texts)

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
    if word in text and re.search(rf"\b{re.escape(word)}(?!\w)", text):
        return True
    forms, initials = _vocabulary(text)
    if not forms.isdisjoint(forms_of(word)):
        return True
    letters = word.removesuffix("s").replace(".", "")
    if letters.isupper():
        return len(letters) > 1 and letters in initials
    # "Calif." and "Barca"
    return len(word) <= _LONGEST_CLIPPING and bool(re.search(rf"\b{re.escape(word)}\w\w", text))


@lru_cache(maxsize=8192)
def forms_of(word: str) -> frozenset[str]:
    """What a word may be a form of. "Kenyans" meets "KENYA", but "Maria" never meets "Mario"."""
    key = "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.lower())))
    forms = {key, _aliases().get(key, key)}
    if ending := _DERIVED.search(key):
        root = key[: ending.start()]
        forms.update([root] if ending[0] == "s" else (root + end for end in _PLACE_ENDINGS))
    return frozenset(forms)


@lru_cache(maxsize=2048)
def _vocabulary(text: str) -> tuple[frozenset[str], str]:
    words = _WORD.findall(text)
    capitals = "".join(word[0] for word in words if word[0].isupper())
    return frozenset().union(*map(forms_of, words)), capitals


@cache
def _aliases() -> dict[str, str]:
    return {word: words[0] for words in map(str.split, word_list("name-aliases")) for word in words}
