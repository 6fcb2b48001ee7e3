"""Which of the cutter's proposals may be made.

Each cut is judged as though it were the only one. Taking more words away cannot break a tie that
each cut respects, so cuts that pass can be combined freely.
"""

from collections.abc import Iterator, Sequence

from nutgraf.shortening.cutter.appraisal import Cut
from nutgraf.shortening.masks import first_of, last_of
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.pairs import paired_cuts
from nutgraf.shortening.reports import Report
from nutgraf.shortening.tree import SUBJECTS
from nutgraf.shortening.vetoes.attribution import attribution_ties
from nutgraf.shortening.vetoes.circumstances import circumstance_ties
from nutgraf.shortening.vetoes.grammar import grammar_ties
from nutgraf.shortening.vetoes.qualifiers import qualifier_ties
from nutgraf.shortening.vetoes.reference import reference_ties
from nutgraf.shortening.vetoes.reversals import reversal_ties
from nutgraf.shortening.vetoes.scope import scope_ties
from nutgraf.shortening.vetoes.seams import is_bad_seam
from nutgraf.shortening.vetoes.shapes import shape_ties
from nutgraf.shortening.vetoes.structure import Structure
from nutgraf.shortening.vetoes.ties import LIKELY, Presumption

_LEAST_CHANCE = 0.03
_LEAST_FOR_AN_ASIDE = 0.015
"""A cut that commas or the like set off seldom breaks the grammar."""
_LEAST_IF_MISREAD = 0.1
"""For such a cut, in a sentence that the parser has not understood."""


class Guard:
    def __init__(self, tree: Outline, report: Report | None, words: int) -> None:
        """`words` are those that tidying has left."""
        self._tree, self._words = tree, words
        self._is_understood = _is_understood(tree)
        self._structure = Structure(tree, words)
        ties = [
            *grammar_ties(tree),
            *qualifier_ties(tree),
            *reversal_ties(tree),
            *circumstance_ties(tree),
            *scope_ties(tree),
            *shape_ties(tree),
            *attribution_ties(tree, report),
            *reference_ties(tree),
        ]
        self._ties = list(filter(all, ties))
        self._firm = [tie for tie in self._ties if not isinstance(tie, Presumption)]

    def passed(self, cuts: Sequence[Cut]) -> Iterator[tuple[Cut, ...]]:
        """Those that may be made, each alone or with the one that it needs."""
        for cut in cuts:
            words = cut.tokens & self._words
            if not words or (
                self._is_likely(words, cut.chance) and self._allows(words, cut.chance)
            ):
                yield (cut,)
        for link, rest in paired_cuts(self._tree, cuts, self._words):
            words = (link.tokens | rest.tokens) & self._words
            if not words & self._tree.quoted and self._respects_ties(words, rest.chance):
                yield link, rest

    def _is_likely(self, cut: int, chance: float) -> bool:
        if not _LEAST_FOR_AN_ASIDE <= chance < LIKELY:
            return chance >= LIKELY
        opening, closing = (
            self._tree.mark_before(first_of(cut)),
            self._tree.mark_after(last_of(cut)),
        )
        is_aside = opening not in ("", "^") and closing in (opening, "$")
        if self._is_understood:
            return is_aside or chance >= _LEAST_CHANCE
        return chance >= _LEAST_IF_MISREAD and bool(opening and closing)

    def _allows(self, cut: int, chance: float) -> bool:
        return (
            cut != self._words
            and self._respects_ties(cut, chance)
            and self._structure.allows(cut, chance)
            and not is_bad_seam(self._tree, cut, self._words & ~cut)
        )

    def _respects_ties(self, cut: int, chance: float) -> bool:
        kept, ties = self._words & ~cut, self._firm if chance >= LIKELY else self._ties
        return not any(needed & cut and keepers & kept for keepers, needed in ties)


def _is_understood(tree: Outline) -> bool:
    """Unlike a fragment, or "The vase, thought to be old, sold" with "thought" as its verb."""
    subject = tree.child(tree.root, *SUBJECTS) or 0
    if tree.mark_before(tree.root) == "," and tree.keys[subject : tree.root].count(",") == 1:
        return False
    return tree.is_clause(tree.root)
