"""Pairs of cuts that are sound only together, since they turn a clause into a sentence."""

from collections.abc import Iterator, Sequence

from nutgraf.shortening.cutter.appraisal import Cut
from nutgraf.shortening.masks import first_of, indices_of
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.tree import SUBJECTS

_LEAST_CHANCE = 0.03
_LEAST_IF_UNSURE = 0.15

_Pairs = Iterator[tuple[int, int, float]]
"""The word that makes a clause subordinate, the other words to cut, and the chance they need."""


def paired_cuts(tree: Outline, cuts: Sequence[Cut], words: int) -> Iterator[tuple[Cut, Cut]]:
    for link, rest, least in (*_relatives(tree), *_concessions(tree, first_of(words))):
        likely = {cut.tokens & words: cut for cut in cuts if cut.chance >= least}
        if 1 << link in likely and rest & words in likely:
            yield likely[1 << link], likely[rest & words]


def _relatives(tree: Outline) -> _Pairs:
    """As in "[The vote cheered] Ann Lee[, who] has run the port since May"."""
    for pronoun in indices_of(tree.keyed("who", "which") & tree.labelled(*SUBJECTS)):
        verb = tree.heads[pronoun]
        noun = tree.heads[verb]
        is_beside = tree.key(pronoun - 1) == "," and tree.below[noun] << 2 >> pronoun & 1
        is_definite = tree.names >> noun & 1 or tree.keys[tree.first(noun)] == "the"
        if not (tree.labels[verb] == "relcl" and is_beside and is_definite):
            continue
        is_certain = tree.keys[pronoun] == "who" or tree.labels[noun] in SUBJECTS
        leans = tree.core[verb] & (tree.marked["back-references"] | tree.keyed("also"))
        is_listed = tree.has(noun, "conj") or tree.labels[noun] == "conj"
        if not (leans or is_listed) and tree.last(noun) == tree.last(verb):
            yield pronoun, ~tree.below[noun], _LEAST_CHANCE if is_certain else _LEAST_IF_UNSURE


def _concessions(tree: Outline, start: int) -> _Pairs:
    """As in "[Although] the port has hired nine pilots[, ships still wait]"."""
    if tree.key(start) in ("although", "though", "while", "whereas"):
        verb = tree.heads[start]
        if tree.labels[verb] == "advcl" and tree.is_clause(verb) and tree.is_set_off(verb):
            yield start, ~tree.below[verb], _LEAST_IF_UNSURE
