"""Find a draft's nouns and names without a tagger, which would cost more than all the rest."""

from collections.abc import Iterator
from dataclasses import dataclass

from nutgraf.concepts.hierarchy import Hierarchy, Use
from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.names import is_common, names_in
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import token_spans

_DETERMINERS = frozenset(("a", "an", "the", "my", "our", "your", "his", "its", "their"))
_BEFORE_VERB = frozenset(
    ("i", "we", "you", "he", "she", "they", "who", "n't", "not", "will", "would", "could", "can")
)


@dataclass(frozen=True, slots=True, order=True)
class Mention:
    sentence: int
    start: int
    end: int
    """The tokens of the sentence."""
    text: str
    noun: str
    """The same for every mention of one thing: WordNet's noun, or the fullest form of a name."""


def mentions_in(draft: Draft, hierarchy: Hierarchy) -> Iterator[Mention]:
    full_names: dict[str, str] = {}
    for sentence in draft.sentences:
        spans = token_spans(sentence.text)
        places = {start: place for place, (start, _) in enumerate(spans)}
        named: set[int] = set()
        for name in names_in(sentence.text):
            if tokens := [places[word.start] for word in name.words if word.start in places]:
                named.update(tokens)
                text = sentence.text[name.start : name.end]
                full = full_names.setdefault(name.words[-1].text, text)
                noun = full if full.endswith(text) else text
                yield Mention(sentence.index, tokens[0], tokens[-1] + 1, text, noun)
        yield from _common_nouns(sentence, named, hierarchy)


def _common_nouns(sentence: Sentence, named: set[int], hierarchy: Hierarchy) -> Iterator[Mention]:
    words = sentence.words
    free = [
        bool(stem) and place not in named and (token.islower() or is_common(token))
        for place, (token, stem) in enumerate(zip(words.tokens, words.stems, strict=True))
    ]
    end = 0
    for start, key in enumerate(words.keys):
        if start < end or not free[start] or not key[0].isalpha():
            continue
        before = words.keys[start - 1] if start else ""
        end = start + 2
        noun = hierarchy.noun_of(" ".join(words.keys[start:end]))
        if not (noun and end <= len(free) and free[start + 1]):
            end = start + 1
            noun = _single_noun(key, before, hierarchy)
        if noun and noun not in word_set("vague-concepts"):
            yield Mention(sentence.index, start, end, " ".join(words.tokens[start:end]), noun)


def _single_noun(key: str, before: str, hierarchy: Hierarchy) -> str | None:
    noun = hierarchy.noun_of(key) or hierarchy.noun_of(key.replace("-", " "))
    if noun is None:
        return key if key.isalpha() and not is_common(key) else None
    if before in _BEFORE_VERB:
        return None
    use = hierarchy.use_of(noun)
    return noun if use == Use.NOUN or (use == Use.VERB and before in _DETERMINERS) else None
