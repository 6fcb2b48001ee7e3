"""The names that a draft knows, in a form that lets their spellings be compared."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from nutgraf.draft.model import Draft, Role
from nutgraf.language.names import Name, is_common, names_in
from nutgraf.language.wordlists import word_list

_WORD = re.compile(r"(?:\w\.){2,}|[\w&]+(?:['’]\w{3,})?")
_ENDING = re.compile(r"(?<=.{4})(?:ia|ian|an|ese|[aeioy])?s?$")


@dataclass(frozen=True, eq=False)
class Roster:
    draft: Draft

    def knows(self, word: str) -> bool:
        """Whether a word of a name is anywhere in the draft, in any of its forms."""
        return (
            len(word) < 3 or is_common(word) or any(appears_in(word, text) for text in self._texts)
        )

    def go_together(self, root: str, other: str) -> bool:
        """Whether the body uses the two in one name, as it would a given name and a surname."""
        return other in self._partners[root]

    def is_used_once(self, root: str) -> bool:
        return self._uses[root] == 1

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
        return Counter(root for name in self._names for root in roots_of(name))

    @cached_property
    def _partners(self) -> defaultdict[str, set[str]]:
        partners: defaultdict[str, set[str]] = defaultdict(set)
        for name in self._names:
            roots = [root_of(word.text) for word in name.words]
            for place, root in enumerate(roots):
                partners[root].update(roots[max(0, place - 4) : place + 5])
        return partners


def appears_in(word: str, text: str) -> bool:
    """Whether `text` has the word, another form of it, or what it abbreviates."""
    if word in text and re.search(rf"\b{re.escape(word)}(?!\w)", text):
        return True
    roots, initials = _vocabulary(text)
    root = root_of(word)
    if root in roots:
        return True
    if word.removesuffix("s").isupper():
        return len(root) > 1 and word.removesuffix("s").replace(".", "") in initials
    return len(root) < 6 and any(
        other.startswith(root) for name in names_in(text) for other in roots_of(name)
    )


@lru_cache(maxsize=8192)
def root_of(word: str) -> str:
    """One form for "Kenya", "Kenyans" and "KENYAN", and for "José" and "Jose"."""
    key = "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.lower())))
    return _aliases().get(key) or _ENDING.sub("", key[:40], count=1)


def roots_of(name: Name) -> frozenset[str]:
    return frozenset(root_of(word.text) for word in name.words)


@lru_cache(maxsize=4096)
def _vocabulary(text: str) -> tuple[frozenset[str], str]:
    words = _WORD.findall(text)
    capitals = "".join(word[0] for word in words if word[0].isupper())
    return frozenset(map(root_of, words)), capitals


@cache
def _aliases() -> dict[str, str]:
    return {word: words[0] for words in map(str.split, word_list("name-aliases")) for word in words}
