"""Whether a bullet can be understood without the sentences around its source."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from nutgraf.context.people import given_names, is_person_noun, person_nouns
from nutgraf.context.quotations import quoting_of
from nutgraf.context.referents import PRONOUNS
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import token_spans, words_of
from nutgraf.syntax.parser import parse

_PLURALS = frozenset(("they", "them", "their", "theirs", "themselves"))
_SPEAKERS = frozenset(("i", "me", "my", "we", "us", "our", "ours", "you", "your"))
_PERIODS = frozenset(
    "week weekend month year season summer winter spring fall autumn morning afternoon evening"
    " century decade term session quarter country days past coming monday tuesday wednesday"
    " thursday friday saturday sunday".split()
)
_HINTS = frozenset(
    "also too another similar such same then there here again either instead both other others"
    " later earlier additional elsewhere likewise otherwise".split()
)
_EMPTY_IT = frozenset(
    "unclear clear known possible impossible likely unlikely time illegal legal hard difficult easy important necessary early late unknown".split()
)
_NOUN_PARTS = frozenset(("NN", "NNS", "JJ", "JJR", "JJS", "CD", "NNP", "NNPS"))
_COMPLETES_A_NOUN = frozenset(
    (
        "of",
        "that",
        "who",
        "which",
        "to",
        "between",
        "against",
        "whose",
        "where",
        "for",
        "by",
        "from",
        "at",
        "on",
        "in",
        "with",
        "over",
        "about",
        "behind",
    )
)
_LONGEST_CONNECTIVE = 4


class Lean(Enum):
    PERSON = auto()
    """A "he" or "she" with nobody to stand for."""
    LOOSE = auto()
    """Any other word that points outside the bullet: "But", "this", "they"."""
    SUBJECT = auto()
    """An opening such as "The report", which an earlier bullet may explain."""
    NOUN = auto()
    """The like further on, or with a less vague noun."""
    HINT = auto()
    """A word such as "also", which suggests that something came before."""


@dataclass(frozen=True, slots=True)
class Leaning:
    lean: Lean
    token: int


def dangling_words(text: str) -> tuple[int, int] | None:
    """The first word of a bullet that points to something which the bullet does not say."""
    [tree] = parse([text])
    for leaning in leanings(text, tree.tags) if tree.tags else ():
        if leaning.lean in (Lean.PERSON, Lean.LOOSE):
            return token_spans(text)[leaning.token]
    return None


def leanings(text: str, tags: Sequence[str], *, labelled: bool = False) -> Iterator[Leaning]:
    """Each word that leans on other sentences. Under a label, "I" and "we" have a speaker."""
    bullet = _Bullet(text, tags)
    keys = bullet.keys
    first = next((place for place, key in enumerate(keys) if key[0].isalnum()), 0)
    if bullet.opens_with_connective(first):
        yield Leaning(Lean.LOOSE, first)
    has_speaker = labelled or ":" in keys[:6]
    for place, key in enumerate(keys):
        if key == "the":
            yield from bullet.bare_noun(place)
        elif (
            place > first
            and bullet.tokens[place][0].isupper()
            and key != "i"
            and place - 1 not in bullet.quoted
        ):
            continue
        elif key in _SPEAKERS:
            if not (has_speaker or place in bullet.quoted or bullet.tokens[place] == "US"):
                yield Leaning(Lean.LOOSE, place)
        elif lean := bullet.lean_of(place):
            yield Leaning(lean, place)


class _Bullet:
    def __init__(self, text: str, tags: Sequence[str]) -> None:
        words = words_of(text)
        self.tokens, self.keys, self.stems, self.tags = words.tokens, words.keys, words.stems, tags
        self.quoted = quoting_of(text).quoted

    def key(self, place: int) -> str:
        return self.keys[place] if 0 <= place < len(self.keys) else ""

    def tag(self, place: int) -> str:
        return self.tags[place] if 0 <= place < len(self.tags) else ""

    def opens_with_connective(self, first: int) -> bool:
        keys = self.keys[first : first + _LONGEST_CONNECTIVE]
        if keys[:2] == ("so", "far") or (
            keys[:1] in (("both",), ("neither",)) and not {"and", "nor"}.isdisjoint(self.keys[:8])
        ):
            return False
        return any(
            " ".join(keys[:length]) in word_set("connectives") for length in range(1, len(keys) + 1)
        )

    def lean_of(self, place: int) -> Lean | None:
        key = self.keys[place]
        if key in PRONOUNS:
            return None if self._has_person(place) else Lean.PERSON
        if key in _PLURALS:
            return None if self._has_plural(place) else Lean.LOOSE
        if key in ("it", "its"):
            return None if self._has_thing(place) or self._is_empty_it(place) else Lean.LOOSE
        if key in ("this", "these", "those", "that"):
            return Lean.LOOSE if self._points(place) else None
        return Lean.HINT if key in _HINTS and self._hints(place) else None

    def bare_noun(self, place: int) -> Iterator[Leaning]:
        """A noun after "the" that no name and no later words pin down."""
        end = place + 1
        while self.tag(end) in _NOUN_PARTS and not (
            self.tag(end - 1) in ("NN", "NNS") and self.tag(end) not in ("NN", "NNS")
        ):
            end += 1
        noun, phrase = end - 1, self.tags[place + 1 : end]
        if (
            not phrase
            or self.tags[noun] not in ("NN", "NNS", "CD")
            or self.keys[noun] in word_set("unique-nouns")
        ):
            return
        if (
            "NNP" in phrase
            or "JJS" in phrase
            or self.tag(end) == "NNP"
            and self.tokens[end][-3:] != "day"
            or self.key(end) in ("of", "that", "who", '"')
        ):
            return
        vague = self.keys[noun] in word_set("vague-nouns") or is_person_noun(
            self.keys[noun].removesuffix("s")
        )
        completed = (
            self.key(end) in _COMPLETES_A_NOUN
            and self.tag(end + 1) != ""
            and (place == 0 or not vague)
        )
        if completed or self.stems[noun] in self.stems[:place]:
            return
        if place == 0 and (vague or len(phrase) == 1):
            yield Leaning(Lean.SUBJECT, noun)
        elif vague or place == 0:
            yield Leaning(Lean.NOUN, noun)
        elif len(phrase) == 1:
            yield Leaning(Lean.HINT, noun)

    def _scope(self, place: int) -> range:
        """Where a pronoun's referent may stand: before it, or after an opening "In her speech,"."""
        fronted = self.tags[0] in ("IN", "VBG") and "," in self.keys[place : place + 9]
        if fronted and "," not in self.keys[:place]:
            return range(min(self.keys.index(",", place) + 5, len(self.keys)))
        return range(place)

    def _has_person(self, place: int) -> bool:
        pronoun = PRONOUNS[self.keys[place]]
        people = sum(self._could_be(other, pronoun) for other in self._scope(place))
        # In "Reyes praised her", the pronoun cannot be Reyes.
        is_object = self.keys[place] == "him" or (
            self.keys[place] == "her" and self.tags[place] == "PRP"
        )
        verbs = sum(
            tag[0] == "V" and bool(stem or tag == "VBD")
            for tag, stem in zip(self.tags[:place], self.stems, strict=False)
        )
        return people > (is_object and verbs < 2)

    def _could_be(self, place: int, pronoun: str) -> bool:
        """Whether a token ends a name or a noun for someone whom `pronoun` could mean."""
        key, token = self.keys[place], self.tokens[place]
        if self.tag(place + 1) in ("NNP", "NN") and self.tokens[place + 1][-3:] != "day":
            return False
        if is_person_noun(key):
            return person_nouns().get(key, "") in ("", pronoun)
        if (
            self.tags[place] != "NNP"
            or token.isupper()
            or token.endswith("day")
            or key in word_set("institution-nouns")
        ):
            return False
        start = place
        while self.tag(start - 1) == "NNP":
            start -= 1
        known = [
            given_names()[name] for name in self.tokens[start : place + 1] if name in given_names()
        ]
        if known:
            return known[0] in ("", pronoun)
        return not is_common(token) and self.key(start - 1) not in ("the", "in", "at", "near")

    def _has_plural(self, place: int) -> bool:
        for other in self._scope(place):
            if self.tags[other] in ("NNS", "NNPS") or self.keys[other] in (
                "and",
                "family",
                "couple",
                "team",
                "group",
                "anyone",
                "everyone",
                "many",
                "some",
            ):
                # "Police said they fled" is not about the police, though "they would" may be.
                reports = (
                    self.key(other + 1) in ("said", "say")
                    and other + 2 == place
                    and self.tag(place + 1) == "VBD"
                    and self.keys[other] in ("police", "officials", "authorities", "prosecutors")
                )
                if not reports:
                    return True
        return False

    def _has_thing(self, place: int) -> bool:
        for other in self._scope(place):
            key = self.keys[other]
            if (
                self.tags[other] == "NN"
                and not is_person_noun(key)
                and self.tag(other + 1) not in ("NN", "NNP", "NNS")
            ):
                return True
            if (
                self.tags[other] == "NNP"
                and self.tag(other + 1) != "NNP"
                and not key.endswith("day")
            ):
                start = other
                while self.tag(start - 1) == "NNP":
                    start -= 1
                is_person = any(
                    is_person_noun(k) or t in given_names()
                    for k, t in zip(
                        self.keys[start : other + 1], self.tokens[start : other + 1], strict=True
                    )
                )
                own = (
                    self.keys[place] == "its"
                    or self.key(place + 1) in ("would", "will", "had", "has", "plans", "could")
                    or self.key(start - 1) == "the"
                )
                if not is_person and (own or self.key(other + 1) not in word_set("speech-verbs")):
                    return True
        return False

    def _is_empty_it(self, place: int) -> bool:
        """As in "It is unclear whether", where "it" stands for what follows."""
        following = self.keys[place + 1 : place + 12]
        return (
            self.keys[place] == "it"
            and not _EMPTY_IT.isdisjoint(following[:4])
            and not {
                "to",
                "that",
                "whether",
                "if",
                "how",
                "why",
                "what",
                "when",
                "who",
                "for",
            }.isdisjoint(following[1:6])
        )

    def _points(self, place: int) -> bool:
        key, following = self.keys[place], self.key(place + 1)
        if key == "that":
            return self.tags[place] == "DT" or place == 0
        if key == "those":
            return self.tag(place + 1) not in ("WP", "IN", "VBN", "VBG", "WDT") or place == 0
        return following not in _PERIODS or place == 0

    def _hints(self, place: int) -> bool:
        key = self.keys[place]
        if key == "there":
            return self.tags[place] != "EX"
        if key in ("too", "such", "earlier", "later"):
            return self.key(place + 1) not in ("as", "this") and self.tag(place + 1) not in (
                "JJ",
                "RB",
            )
        return "and" not in self.keys and self.key(place - 1) != "each"
