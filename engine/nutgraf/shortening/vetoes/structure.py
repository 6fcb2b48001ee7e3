"""What a cut does to the tree.

It may not take a word that its head cannot do without, such as a subject or an article. Nor may it
leave a word without its head, unless that orphan is an heir, which can take the head's place.
"""

import numpy as np

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS
from nutgraf.shortening.vetoes.heirs import inherits

_ESSENTIAL = (
    *SUBJECTS, *AUXILIARIES, "acomp", "attr", "case", "ccomp", "dative", "det", "dobj", "mark",
    "neg", "nummod", "oprd", "pcomp", "pobj", "poss", "preconj", "predet", "prt", "quantmod",
    "xcomp",
)  # fmt: skip
_GOVERNED = ("acl", "advcl", "attr", "ccomp", "dobj", "pcomp", "pobj", "relcl", "xcomp")
"""Phrases whose sense depends on their head, as a clause's does on "denied"."""
_ADVERBIAL = ("prep", "npadvmod", "advcl", "parataxis")
_OBJECTS = ("dobj", "attr", "ccomp")

_LIKELY, _SURE = 0.2, 0.5
"""The chances at which the cutter, with the writer's punctuation, outvotes the parser."""
_NEARLY_CHOSEN = 0.35


class Structure:
    def __init__(self, tree: Outline, words: int) -> None:
        self._tree, self._words = tree, words
        essential = tree.labelled(*_ESSENTIAL) | tree.tagged("WRB") | 1 << tree.root
        essential |= tree.labelled("npadvmod") & tree.keyed("ago", "earlier", "later", "old") >> 1
        self._essential = essential & ~_dispensable(tree)
        self._claimed = list(tree.offspring)
        """Each word's dependants, with those that the parser nearly gave it."""
        for arc in np.flatnonzero(tree.parse.odds > _NEARLY_CHOSEN).tolist():
            self._claimed[arc % tree.size] |= 1 << arc // tree.size

    def allows(self, cut: int, chance: float) -> bool:
        tree, first, last = self._tree, first_of(cut), last_of(cut)
        # Each word has one head, so these masks do not overlap.
        dependants = orphans = sum(tree.offspring[first : last + 1])
        if chance < _LIKELY:
            for claimed in self._claimed[first : last + 1]:
                orphans |= claimed
        orphans &= self._words & ~cut & ~tree.keyed("according")
        missed = cut & ~dependants & (self._essential | (tree.tags[last] == "CC") << last)
        if (orphans or missed) and chance >= _LIKELY and tree.is_between_marks(first, last):
            if chance >= _SURE and not self._is_governing(first, last, orphans, missed):
                return True
            if first > first_of(self._words) and not cut >> tree.root & 1:
                orphans &= ~tree.labelled(*_ADVERBIAL)
        if not orphans:
            return not missed
        gone = cut | tree.words & ~self._words & run(0, last)
        return any(
            not missed & ~_excused(tree, heir) and inherits(tree, heir, orphans ^ 1 << heir, gone)
            for heir in indices_of(orphans & dependants)
        )

    def _is_governing(self, first: int, last: int, orphans: int, missed: int) -> bool:
        """Whether it would do harm to overrule the parser, should the parser be right."""
        tree = self._tree
        if tree.tags[first] == "IN":
            return bool(orphans & tree.labelled(*_GOVERNED))
        is_named = tree.names >> last + 2 & 1
        lacks_a_subject = missed & tree.labelled(*SUBJECTS) and not is_named
        return bool(lacks_a_subject or orphans & tree.labelled(*_GOVERNED, "appos"))


def _dispensable(tree: Outline) -> int:
    """Words that are not essential, whatever their label."""
    words = tree.fillers | tree.spliced
    words |= tree.labelled("det", "poss") & tree.titles & ~tree.tagged("PRP$")
    if tree.separators:
        spare = indices_of(tree.labelled("nsubj", *_OBJECTS))
        words |= mask_of(index for index in spare if _is_a_comment(tree, index))
    return words


def _is_a_comment(tree: Outline, index: int) -> bool:
    """Whether the parser has taken an aside for a second subject or object."""
    head = tree.heads[index]
    if tree.labels[index] == "nsubj":
        rivals = tree.labelled(*SUBJECTS) & ~run(0, index)
    else:
        rivals = tree.labelled("prep", *_OBJECTS) & run(head, index - 1)
    has_rival = bool(rivals & tree.offspring[head])
    return has_rival and tree.is_set_off(index) and not tree.is_in(head, "speech-verbs")


def _excused(tree: Outline, heir: int) -> int:
    """The words whose place an heir takes, and the one that made it subordinate."""
    openers = tree.offspring[heir] & (tree.labelled("mark") | tree.tagged("WRB"))
    return mask_of(tree.ancestors(heir)) | openers
