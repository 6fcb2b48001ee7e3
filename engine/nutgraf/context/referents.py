"""Who "he" or "she" is, and who speaks in a quotation, where the draft leaves no doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from nutgraf.context.cast import Cast, Mention, Person
from nutgraf.context.people import is_person_noun, person_nouns
from nutgraf.context.quotations import Quoting
from nutgraf.draft.model import Sentence
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set

PRONOUNS = {"he": "he", "him": "he", "his": "he", "himself": "he"} | {
    "she": "she",
    "her": "she",
    "hers": "she",
    "herself": "she",
}
_REACH = 4
"""How many sentences a chain of pronouns may run back."""
_LONGEST_QUOTATION = 40
_BEFORE_A_SUBJECT = frozenset(("although", "though", "while", "when", "but", "and", "as", "after"))
_MAKES_AN_OBJECT = frozenset(
    ("for", "of", "to", "with", "about", "by", "against", "on", "from", "told", "asked", "and")
)


@dataclass(frozen=True, slots=True)
class Referents:
    sentences: Sequence[Sentence]
    quotings: Sequence[Quoting]
    cast: Cast

    def meant_by(self, sentence: Sentence, token: int) -> Person | None:
        """The person whom the pronoun at `token` stands for."""
        pronoun = PRONOUNS[sentence.words.keys[token]]
        if token in self.quotings[sentence.index].quoted:
            return None
        speaks = any(_is_speech_verb(sentence, token + step) for step in (1, 2))
        attributes = speaks and token > 0
        named_here = {mention.person for mention in self._named(sentence) if mention.start > token}
        for index in range(sentence.index, max(sentence.index - _REACH, -1), -1):
            earlier = self.sentences[index]
            end = token if earlier is sentence else len(earlier.words.keys)
            if attributes and earlier is not sentence and (speaker := self._attributed(earlier)):
                return speaker if speaker.pronoun in ("", pronoun) else None
            rivals = self._rivals(earlier, end, pronoun)
            if earlier is not sentence and not speaks and self._talks_of_another(earlier, pronoun):
                return None
            if rivals:
                person = rivals[0] if len(set(rivals)) == 1 else None
                is_shared = earlier is not sentence and self._acts_on_another(earlier, pronoun)
                return None if person in named_here or is_shared else person
            if earlier is not sentence and not self._carries_on(earlier, pronoun):
                break
        return None

    def speaker_of(self, sentence: Sentence) -> Person | None:
        """Who speaks in a sentence that lies wholly inside a quotation."""
        first = last = sentence.index
        while sentence.index - first < _LONGEST_QUOTATION and self._runs_on(first - 1):
            first -= 1
        while last - sentence.index < _LONGEST_QUOTATION and self._runs_on(last):
            last += 1
        for index in (first, last):
            if not self.quotings[index].whole:
                return self._speaker_in(self.sentences[index])
        if first == 0:
            return None
        before = self.sentences[first - 1]
        if before.paragraph == self.sentences[first].paragraph or before.text.endswith(":"):
            return self._speaker_in(before)
        return None

    def _runs_on(self, index: int) -> bool:
        """Whether one quotation runs from this sentence into the next."""
        if not 0 <= index < len(self.sentences) - 1:
            return False
        this, following = self.quotings[index : index + 2]
        return bool(this.unclosed) and 0 in following.quoted

    def _speaker_in(self, sentence: Sentence) -> Person | None:
        quoted = self.quotings[sentence.index].quoted
        for place, key in enumerate(sentence.words.keys):
            if place not in quoted and key in word_set("speech-verbs"):
                if place and sentence.words.keys[place - 1] in ("he", "she"):
                    return self.meant_by(sentence, place - 1)
                break
        return self._attributed(sentence)

    def _attributed(self, sentence: Sentence) -> Person | None:
        """The named subject of a sentence's only verb of speech."""
        keys, quoted = sentence.words.keys, self.quotings[sentence.index].quoted
        verbs = [p for p in range(len(keys)) if p not in quoted and _is_speech_verb(sentence, p)]
        named = self._named(sentence)
        if len(verbs) != 1 or not named:
            return None
        verb = verbs[0]
        inverted = verb > 0 and (keys[verb - 1] in "\"'," and keys[verb] in ("said", "says"))
        for mention in named:
            if mention.end <= verb:
                between = keys[mention.end : verb]
                is_subject = not between or (
                    mention is named[0] and between[0] == between[-1] == ","
                )
            else:
                is_subject = inverted and all(sentence.words.stems[verb + 1 : mention.start])
            if is_subject and not _is_object(sentence, mention):
                return mention.person
        return None

    def _named(self, sentence: Sentence) -> list[Mention]:
        quoted = self.quotings[sentence.index].quoted
        return [m for m in self.cast.mentions(sentence.text) if m.start not in quoted]

    def _rivals(self, sentence: Sentence, end: int, pronoun: str) -> list[Person | None]:
        """Everyone before token `end` whom a pronoun could mean; `None` for each one unnamed."""
        words = sentence.words
        mentions = [m for m in self.cast.mentions(sentence.text) if m.start < end]
        rivals: list[Person | None] = []
        for mention in mentions:
            person = mention.person
            if person is None or person.pronoun in ("", pronoun):
                quoted = mention.start in self.quotings[sentence.index].quoted
                # Beside a "he" that is already someone, a name further on is a second man.
                second = pronoun in words.keys[: mention.start]
                paired = words.keys[mention.end : mention.end + 2] == ("and", "i")
                rivals.append(None if quoted or second or paired else person)
        rivals.extend(
            None
            for place, key in enumerate(words.keys[:end])
            if is_person_noun(key)
            and person_nouns().get(key, "") in ("", pronoun)
            and not any(_describes(words.keys, place, mention) for mention in mentions)
        )
        if end and _opens_with_a_stranger(sentence, mentions):
            rivals.append(None)
        return rivals

    def _talks_of_another(self, sentence: Sentence, pronoun: str) -> bool:
        """Whether a sentence is somebody's words, and so may well be about somebody else."""
        quoted, keys = self.quotings[sentence.index].quoted, sentence.words.keys
        closes_with_attribution = "," in keys and not word_set("speech-verbs").isdisjoint(keys[-4:])
        return closes_with_attribution or any(PRONOUNS.get(keys[p]) == pronoun for p in quoted)

    def _acts_on_another(self, sentence: Sentence, pronoun: str) -> bool:
        """As in "Lee was charged. Judge Kay ordered her held", which leaves two women in view."""
        has_object = ("him" if pronoun == "he" else "her") in sentence.words.keys
        if not (has_object and sentence.index):
            return False
        before = self.sentences[sentence.index - 1]
        here = self._rivals(sentence, len(sentence.words.keys), pronoun)
        return any(
            each not in here for each in self._rivals(before, len(before.words.keys), pronoun)
        )

    def _carries_on(self, sentence: Sentence, pronoun: str) -> bool:
        """Whether a sentence that names nobody leaves the same person in view."""
        return self.quotings[sentence.index].whole or any(
            PRONOUNS.get(key) == pronoun for key in sentence.words.keys
        )


def _is_speech_verb(sentence: Sentence, place: int) -> bool:
    return not word_set("speech-verbs").isdisjoint(sentence.words.keys[place : place + 1])


def _opens_with_a_stranger(sentence: Sentence, mentions: Sequence[Mention]) -> bool:
    """Whether the subject is a lone name that the cast lacks, which may be a person's."""
    words = sentence.words
    start = int(words.keys[0] in _BEFORE_A_SUBJECT and len(words.keys) > 1)
    first, *rest = words.tokens[start : start + 2]
    is_name = first.istitle() and bool(words.stems[start]) and not is_common(first)
    is_alone = any(token.isalpha() and token.islower() for token in rest)
    return is_name and is_alone and all(mention.start > 3 for mention in mentions)


def _is_object(sentence: Sentence, mention: Mention) -> bool:
    """As in "a lawyer for Mayor Ana Reyes" or "Reyes's lawyer"."""
    words, start = sentence.words, mention.start
    while (
        start and words.stems[start - 1] and words.keys[start - 1] not in word_set("speech-verbs")
    ):
        start -= 1
    before = words.keys[start - 1] if start else ""
    in_title = before == "of" and start > 1 and words.tokens[start - 2] == "Secretary"
    possessive = words.keys[mention.end : mention.end + 1] in (("'s",), ("'",))
    return possessive or (before in _MAKES_AN_OBJECT and not in_title)


def _describes(keys: Sequence[str], noun: int, mention: Mention) -> bool:
    """Whether a noun is the title before a name, or the description after it."""
    if noun < mention.end:
        return mention.start - noun <= 2 and "," not in keys[noun : mention.start]
    return (
        keys[mention.end] == ","
        and noun - mention.end < 7
        and "," not in keys[mention.end + 1 : noun]
    )
