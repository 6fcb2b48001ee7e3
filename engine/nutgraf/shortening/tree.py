"""A parsed sentence, with the questions that the rules ask of it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, pairwise

from nutgraf.shortening.lexicon import WordClass, phrases, word_classes
from nutgraf.shortening.masks import Places, first_of, last_of
from nutgraf.shortening.surface import Surface
from nutgraf.syntax.parser import FINITE, Parse

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
AUXILIARIES = ("aux", "auxpass")
NAMES = ("NNP", "NNPS")
PLURALS = ("NNS", "NNPS")


class Tree(Surface):
    def __init__(self, text: str, parse: Parse) -> None:
        super().__init__(text)
        self.parse = parse
        self.tags, self.heads, self.labels = parse.tags, parse.heads, parse.labels
        self.tagged, self.labelled = Places(self.tags).of, Places(self.labels).of
        self.root = next(index for index, head in enumerate(self.heads) if head == index)
        self.children: list[list[int]] = [[] for _ in self.heads]
        """The words that depend on each token, in order. Punctuation is left out."""
        self.offspring = [0] * self.size
        """The same, as masks."""
        self.marked: dict[WordClass, int] = defaultdict(int)
        """The tokens in each class of words. A phrase is marked at its first word."""
        classes = word_classes()
        for index, head in enumerate(self.heads):
            if head != index and self.words >> index & 1:
                self.children[head].append(index)
                self.offspring[head] |= 1 << index
            for name in classes.get(self.keys[index], ()):
                self.marked[name] |= 1 << index
        for index in compress(range(self.size), map(phrases().get, pairwise(self.keys))):
            for phrase in phrases()[self.keys[index : index + 2]]:
                if self.keys[index : index + len(phrase)] == phrase:
                    for name in classes["_".join(phrase)]:
                        self.marked[name] |= 1 << index
        self.downwards = [self.root]
        """The words, each after its head."""
        for index in self.downwards:
            self.downwards += self.children[index]
        self.below = [1 << index for index in range(self.size)]
        """The phrase that each word heads: itself, and the words that depend on it."""
        for index in self.downwards[:0:-1]:
            self.below[self.heads[index]] |= self.below[index]
        self.names = self.tagged(*NAMES)
        self.figures = self.tagged("CD")
        self.nouns = self.names | self.tagged("NN", "NNS")
        self.verbs = self.tagged("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")

    def is_in(self, index: int, name: WordClass) -> bool:
        return bool(self.marked[name] >> index & 1)

    def first(self, index: int) -> int:
        return first_of(self.below[index])

    def last(self, index: int) -> int:
        return last_of(self.below[index])

    def child(self, index: int, *labels: str) -> int | None:
        for child in self.children[index]:
            if self.labels[child] in labels:
                return child
        return None

    def has(self, index: int, *labels: str) -> bool:
        return self.child(index, *labels) is not None

    def dependants(self, index: int, *labels: str) -> list[int]:
        return [child for child in self.children[index] if self.labels[child] in labels]

    def ancestors(self, index: int) -> Iterator[int]:
        while index != self.root:
            index = self.heads[index]
            yield index

    def phrases_from(self, start: int) -> list[int]:
        """The heads of the phrases that begin at a word, from the smallest."""
        return [index for index in (start, *self.ancestors(start)) if self.first(index) == start]

    def is_verb(self, index: int) -> bool:
        return self.tags[index].startswith("VB")

    def is_noun(self, index: int) -> bool:
        return self.tags[index].startswith("NN")

    def tensed(self, verb: int) -> int | None:
        """The word that carries a verb's tense: itself or its first auxiliary."""
        for index in (*self.dependants(verb, *AUXILIARIES), verb):
            if self.tags[index] in FINITE:
                return index
        return None

    def is_clause(self, verb: int) -> bool:
        """Whether a word heads something that could be a sentence."""
        return self.is_verb(verb) and self.tensed(verb) is not None and self.has(verb, *SUBJECTS)

    def is_set_off(self, index: int) -> bool:
        """Whether a phrase has punctuation, or an end of the sentence, on both sides."""
        return self.is_between_marks(self.first(index), self.last(index))

    def is_past(self, index: int) -> bool:
        """Whether the clause that holds a word tells of something done, or under way."""
        for clause in (index, *self.ancestors(index)):
            if (tensed := self.tensed(clause)) is not None:
                if self.tags[tensed] in ("VBD", "MD"):
                    return self.tags[tensed] == "VBD"
                is_perfect = tensed != clause and self.keys[tensed] in ("has", "have")
                return is_perfect or self.tags[clause] == "VBG"
        return False
