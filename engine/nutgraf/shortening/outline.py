"""Which parts of a parsed sentence carry its claim, and which only stand beside it."""

from nutgraf.shortening.masks import first_of, indices_of, mask_of, run
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS, Tree
from nutgraf.syntax.parser import Parse

_MAY_BE_ASIDES = ("appos", "relcl", "acl", "advcl", "prep", "npadvmod", "amod", "dep", "advmod")
_BEFORE_A_NOUN = ("amod", "advmod", "compound", "nmod", "nummod")
_RESTRICTING = ("in", "on", "at", "among", "for", "under", "without", "by", "since", "if", "when")


class Outline(Tree):
    def __init__(self, text: str, parse: Parse) -> None:
        super().__init__(text, parse)
        self.asides = self._asides()
        """The heads of the phrases that punctuation sets apart from the claim."""
        self.in_asides = self.phrases(self.asides)
        self.spliced = mask_of(filter(self._is_spliced, indices_of(self.labelled("ccomp"))))
        """The verbs of clauses that a semicolon or the like joins to the next."""
        seconds = indices_of(self.labelled("conj") & self.verbs)
        self._level = self.spliced | mask_of(v for v in seconds if self.tensed(v) is not None)
        self.core = self._cores()
        """The phrase that each word heads, less its asides and the clauses joined on to it."""
        self.days = self._days()
        """The words of phrases such as "on Tuesday"."""
        self.people = self._people()
        """Surnames."""
        self.titles = 0
        """The words before them."""
        for name in indices_of(self.people):
            self.titles |= self.below[name] & run(0, name - 1)
        self.fillers = self._fillers()
        """The "that" of "said that", and the "who were" of "men who were hurt"."""
        self.trimmings = self.fillers | self.titles | self.marked["ornaments"] | self._wrappings()
        """Words that narrow nothing, wherever they stand."""

    def phrases(self, heads: int) -> int:
        words = 0
        for head in indices_of(heads):
            words |= self.below[head]
        return words

    def is_person(self, index: int) -> bool:
        return bool(self.people >> index & 1)

    def is_title(self, index: int) -> bool:
        return self.is_in(index, "person-nouns")

    def heirs(self, noun: int) -> int:
        """The words that could take a noun's place: a name beside it, or after "the city of"."""
        following = self.key(noun + 1)
        is_cited = self.keys[self.heads[self.heads[noun]]] == "according"
        if (following == "of" and self.is_in(noun, "containers")) or (
            following in ("from", "by") and is_cited and self.tags[noun] in ("NN", "NNS")
        ):
            heirs = self.offspring[noun + 1] & self.labelled("pobj")
            return heirs & self.names if self.is_in(noun, "places") else heirs
        names = self.offspring[noun] & self.names & self.labelled("appos")
        is_one = self.tags[noun] == "NN" or (self.tags[noun] == "NNP" and self.is_title(noun))
        is_one |= self.tags[noun] == "NNS" and bool(names >> noun + 1 & 1)  # "rivals Marlow"
        if self.tags[noun] == "NNP" and following == "," and self.key(noun + 2) in ("a", "an"):
            return self.offspring[noun] & self.labelled("appos") & self.marked["person-nouns"]
        return names if names and is_one and not self.has(first_of(names), "conj") else 0

    def modified_by(self, index: int) -> int:
        """The last word of "former city judge", whichever the parser says is former."""
        return next(
            (i for i in self.ancestors(index) if self.labels[i] not in _BEFORE_A_NOUN), index
        )

    def with_partners(self, verb: int) -> int:
        """A verb and those joined on to it, which share its date and its terms."""
        return 1 << verb | self.offspring[verb] & self.labelled("conj")

    def own_words(self, verb: int) -> int:
        """A clause, less those that only describe its nouns or give its reasons."""
        inner = self.labelled("relcl", "acl", "advcl", "pcomp") & self.core[verb] & ~(1 << verb)
        return self.core[verb] & ~self.phrases(inner)

    def clause_of(self, index: int) -> int:
        """The nearest verb above a word."""
        return next((i for i in self.ancestors(index) if self.verbs >> i & 1), self.root)

    def statement_of(self, index: int) -> int:
        """The words of the smallest part around a word that makes a claim of its own."""
        for above in self.ancestors(index):
            is_aside = self.asides >> above & 1 and self.heads[above] < above
            is_level = self._level >> above & 1 and self.has(above, *SUBJECTS)
            if is_aside or is_level or self.labels[above] == "relcl":
                return self.below[above]
        return self.words

    def _asides(self) -> int:
        heads = self.labelled("parataxis") | self.labelled("appos") & self.names
        marks = self.separators | self.keyed("(")
        if not marks:
            return heads
        after_marks = marks << 1 | (marks << 1 & ~self.words) << 1
        for index in indices_of(self.labelled(*_MAY_BE_ASIDES)):
            phrase, head = self.below[index], self.heads[index]
            if head < index:
                heads |= bool(phrase & -phrase & after_marks) << index
            elif self.verbs >> head & 1 and self.keys[first_of(phrase)] not in _RESTRICTING:
                heads |= self.is_set_off(index) << index
        return heads

    def _is_spliced(self, clause: int) -> bool:
        """The parser calls the first of two clauses a complement of the second."""
        head = self.heads[clause]
        is_first = clause < head and self.mark_after(self.last(clause)) in (";", ":", "--")
        return is_first and not self.is_in(head, "speech-verbs")

    def _cores(self) -> list[int]:
        apart = self.asides | self._level
        for verb in indices_of(self._level):
            apart |= self.offspring[self.heads[verb]] & self.labelled("cc")
        cores = list(self.below)
        for index in indices_of(apart):
            for above in self.ancestors(index):
                cores[above] &= ~self.below[index]
        return cores

    def _days(self) -> int:
        near = indices_of(self.marked["days"] | self.keyed("week"))
        heads = {head for index in near for head in (index, self.heads[index])}
        return self.phrases(mask_of(head for head in heads if is_day(self, head)))

    def _people(self) -> int:
        marked = self.marked
        signs = marked["given-names"] & self.names | marked["person-nouns"]
        named = indices_of(signs & self.labelled("compound", "nmod"))
        nouns = marked["institution-nouns"] | marked["places"] | marked["person-nouns"]
        return mask_of(self.heads[index] for index in named) & self.names & ~nouns

    def _wrappings(self) -> int:
        """The words before the name in "the northern city of Dunmore"."""
        words = 0
        for noun in indices_of(self.marked["containers"] & self.keyed("of") >> 1):
            if self.heirs(noun):
                words |= run(self.first(noun), noun + 1)
        return words

    def _fillers(self) -> int:
        marks = indices_of(self.keyed("that") & self.labelled("mark"))
        words = mask_of(index for index in marks if self.labels[self.heads[index]] == "ccomp")
        be = self.keyed("is", "are", "was", "were") & self.labelled(*AUXILIARIES)
        for pronoun in indices_of(self.tagged("WP", "WDT") & be >> 1):
            if not self.has(self.heads[pronoun], "conj", "neg"):
                words |= 0b11 << pronoun
        return words
