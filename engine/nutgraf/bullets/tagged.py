"""A bullet's tokens with their parts of speech, for the rules that look around a word."""

from collections.abc import Sequence

from nutgraf.context.cast import Cast
from nutgraf.context.quotations import quoting_of
from nutgraf.language.figures import WEEKDAYS
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of


class Tagged:
    """`key` and `tag` give the empty string beyond either end."""

    def __init__(self, text: str, tags: Sequence[str], cast: Cast | None = None) -> None:
        words = words_of(text)
        self.text, self.tokens, self.keys, self.stems = text, words.tokens, words.keys, words.stems
        # To a reader, "Monday" is no name.
        self.tags = [
            "DAY" if t in WEEKDAYS else tag for t, tag in zip(self.tokens, tags, strict=True)
        ]
        self.quoted = quoting_of(text).quoted
        mentions = cast.mentions(text) if cast else ()
        self.people = {each.end - 1: each.person.pronoun for each in mentions if each.person}
        """The last token of each known person's name, with the pronoun that fits, if known."""

    def key(self, place: int) -> str:
        return self.keys[place] if 0 <= place < len(self.keys) else ""

    def tag(self, place: int) -> str:
        return self.tags[place] if 0 <= place < len(self.tags) else ""

    def is_speech(self, place: int) -> bool:
        return self.key(place) in word_set("speech-verbs")

    def name_start(self, place: int) -> int:
        """Where the run of proper nouns that ends at `place` starts."""
        while self.tag(place - 1) == "NNP":
            place -= 1
        return place
