"""The one pair of cuts that are sound only together.

From "The vote cheered Ann Lee, who has run the port since May", they leave "Ann Lee has run the
port since May".
"""

from collections.abc import Iterator, Sequence

from nutgraf.shortening.cutter.appraisal import Cut
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.tree import SUBJECTS

_LEAST_CHANCE = 0.03


def relative_cuts(tree: Outline, cuts: Sequence[Cut], words: int) -> Iterator[tuple[Cut, Cut]]:
    """The cut of a relative pronoun, and that of all else but its noun and its clause."""
    for pronoun in indices_of(tree.keyed("who", "which") & tree.labelled(*SUBJECTS)):
        verb = tree.heads[pronoun]
        noun = tree.heads[verb]
        is_beside = tree.key(pronoun - 1) == "," and tree.below[noun] << 2 >> pronoun & 1
        is_definite = tree.names >> noun & 1 or tree.keys[tree.first(noun)] == "the"
        if not (tree.labels[verb] == "relcl" and is_beside and is_definite):
            continue
        is_certain = tree.keys[pronoun] == "who" or tree.labels[noun] in SUBJECTS
        leans = tree.core[verb] & (tree.marked["back-references"] | tree.keyed("also"))
        if is_certain and not leans and not tree.has(noun, "conj") and tree.labels[noun] != "conj":
            likely = {cut.tokens & words: cut for cut in cuts if cut.chance >= _LEAST_CHANCE}
            rest = words & ~tree.below[noun]
            if tree.last(noun) == tree.last(verb) and 1 << pronoun in likely and rest in likely:
                yield likely[1 << pronoun], likely[rest]
