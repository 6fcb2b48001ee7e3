"""What a cut does to the tree.

It may not take a word that its head cannot do without, such as a subject or an article. Nor may it
leave a word without its head, unless that orphan is an heir, which can take the head's place.
"""

import numpy as np

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS
from nutgraf.shortening.vetoes.heirs import inherits
from nutgraf.shortening.vetoes.ties import LIKELY
from nutgraf.syntax.parser import FINITE

_ESSENTIAL = (
    *SUBJECTS, *AUXILIARIES, "acomp", "attr", "case", "ccomp", "dative", "det", "dobj", "mark",
    "neg", "nummod", "oprd", "pcomp", "pobj", "poss", "preconj", "predet", "prt", "quantmod",
    "xcomp",
)  # fmt: skip
_GOVERNED = ("acl", "advcl", "attr", "ccomp", "dobj", "pcomp", "pobj", "relcl", "xcomp")
"""Phrases whose sense depends on their head, as a clause's does on "denied"."""
_ADVERBIAL = ("prep", "npadvmod", "advcl", "parataxis")
_SETTINGS = ("in", "on", "at", "during", "over")
_RESUMING = ("about", "for", "with", "when", "after", "by")
_OBJECTS = ("dobj", "attr", "ccomp")

_SLIGHT, _FAIR, _SURE = 0.08, 0.2, 0.5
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
        if chance >= _SLIGHT and _is_a_parenthesis(tree, first, last):
            return True
        # Each word has one head, so these masks do not overlap.
        dependants = orphans = sum(tree.offspring[first : last + 1])
        if chance < _FAIR:
            for claimed in self._claimed[first : last + 1]:
                orphans |= claimed
        orphans &= self._words & ~cut & ~tree.keyed("according")
        missed = cut & ~dependants & (self._essential | (tree.tags[last] == "CC") << last)
        if (orphans or missed) and chance >= _FAIR and self._is_set_off(first, last):
            if chance >= _SURE and not self._is_governing(first, last, orphans, missed):
                return True
            if first > first_of(self._words) and not cut >> tree.root & 1:
                orphans &= ~tree.labelled(*_ADVERBIAL)
        if chance >= LIKELY and _is_a_setting(tree, cut):
            orphans &= ~_loosely_hung(tree, last)
        if chance >= LIKELY and tree.tags[tree.word_after(last) or 0] == "NNP":
            missed &= ~_epithets(tree, cut)
        if not orphans:
            return not missed
        gone = cut | tree.words & ~self._words & run(0, last)
        return any(
            not missed & ~_excused(tree, heir) and inherits(tree, heir, orphans ^ 1 << heir, gone)
            for heir in indices_of(orphans & dependants)
        )

    def _is_set_off(self, first: int, last: int) -> bool:
        is_opening = first == first_of(self._words)
        return bool((is_opening or self._tree.mark_before(first)) and self._tree.mark_after(last))

    def _is_governing(self, first: int, last: int, orphans: int, missed: int) -> bool:
        """Whether it would do harm to overrule the parser, should the parser be right."""
        tree = self._tree
        rest = self._words & ~run(first, last)
        if tree.tags[first_of(rest)] == "CC" or not rest & tree.labelled(*SUBJECTS):
            return True
        if tree.tags[first] == "IN":
            return bool(orphans & tree.labelled(*_GOVERNED))
        following = run(last + 2, first_of(tree.separators & ~run(0, last + 1)))
        is_named = tree.names >> last + 2 & 1 and not following & tree.marked["speech-verbs"]
        lacks_a_subject = missed & tree.labelled(*SUBJECTS) and not is_named
        return bool(lacks_a_subject or orphans & tree.labelled(*_GOVERNED, "appos"))


def _is_a_parenthesis(tree: Outline, first: int, last: int) -> bool:
    """Whether a run stands between two dashes, or between a subject and its verb."""
    opening, closing = tree.mark_before(first), tree.mark_after(last)
    if opening != closing or tree.separators & ~tree.keyed(",") & run(first, last):
        return False
    if opening == "--":
        return (
            tree.separators & ~tree.keyed(",")
        ).bit_count() == 2 and not first <= tree.root <= last
    is_after_subject = tree.nouns << 2 >> first & 1 and not tree.verbs & run(0, first - 1)
    is_before_verb = tree.tagged(*FINITE, "VBN") >> last + 2 & 1
    is_one = not tree.separators & run(0, first - 2) and not tree.is_in(last + 2, "speech-verbs")
    return bool(opening == "," and is_after_subject and is_before_verb and is_one)


def _is_a_setting(tree: Outline, cut: int) -> bool:
    """Such as "on his show" or "during the debate"."""
    first, last = first_of(cut), last_of(cut)
    is_whole = (
        tree.keys[first] in _SETTINGS and tree.is_noun(last) and tree.is_verb(tree.heads[first])
    )
    return is_whole and not cut & tree.verbs


def _loosely_hung(tree: Outline, last: int) -> int:
    """The phrase after a setting, if it may as well belong to the verb."""
    after = tree.word_after(last)
    if after is None or tree.keys[after] not in _RESUMING:
        return 0
    return mask_of(tree.phrases_from(after))


def _epithets(tree: Outline, cut: int) -> int:
    """The first word of "[Malta's] Ana Lind" or "[the 70-year-old] Lind"."""
    owners = tree.labelled("poss") & tree.names if tree.tags[last_of(cut)] == "POS" else 0
    is_described = tree.tags[last_of(cut)] in ("JJ", "NN") and tree.tags[first_of(cut)] == "DT"
    return owners | is_described << first_of(cut)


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
