"""Where a claim stays true when a detail is taken out of it.

"A man was arrested in Leeds" implies that a man was arrested. Nothing of the kind holds under a
negation ("was not seen in Leeds"), a superlative ("the largest in Leeds"), a rule ("is banned in
Leeds") or a generality ("people in Leeds pay more"). So detail is cut only where every step down
from the main verb is known to be of the first sort.
"""

from nutgraf.shortening.attribution import is_reporting
from nutgraf.shortening.masks import mask_of
from nutgraf.shortening.tree import AUXILIARIES, PLURALS, SUBJECTS, Tree

_CLOSE = ("det", "predet", "amod", "advmod", "neg", "nummod", "quantmod", "compound", "preconj")
_ARGUMENTS = (*SUBJECTS, "dobj", "attr", "acomp", "oprd")
_OPEN_ARCS = (*_ARGUMENTS, "prep", "pobj", "pcomp", "agent", "conj", "xcomp", "dative", "acl")
_FACTUAL_MARKS = ("after", "when", "as", "while", "because", "before")
_CLOSED_PREPOSITIONS = ("without", "except", "than", "until", "unlike", "despite", "since", "per")


def open_words(tree: Tree) -> int:
    """The words whose details can be left out."""
    limiting = tree.marked["negators"] | tree.marked["scoping"] | tree.marked["qualifiers"]
    limiting |= tree.tagged("JJS", "RBS", "JJR", "RBR")
    limiting &= ~tree.names & ~_bounds(tree)
    opened = 0
    for index in tree.downwards:
        head = tree.heads[index]
        if index != tree.root and not _is_reached(tree, index, head_open=bool(opened >> head & 1)):
            continue
        own = _with_modifiers(tree, index)
        for argument in tree.dependants(index, *_ARGUMENTS):
            own |= _with_modifiers(tree, argument)
        if not own & limiting and not _is_general(tree, index):
            opened |= 1 << index
    return opened


def _bounds(tree: Tree) -> int:
    """In "at least 14" and "more than 200", the words compare nothing."""
    bounds = 0
    for index in tree.downwards:
        if tree.labels[index] == "nummod":
            bounds |= tree.below[index]
    return bounds & ~mask_of(i for i, key in enumerate(tree.keys) if key in ("only", "no", "fewer"))


def _with_modifiers(tree: Tree, index: int) -> int:
    words = 1 << index
    for child in tree.dependants(index, *_CLOSE):
        words |= tree.below[child]
    return words


def _is_reached(tree: Tree, index: int, *, head_open: bool) -> bool:
    label, head = tree.labels[index], tree.heads[index]
    if label == "relcl":
        return head_open or tree.mark_before(tree.first(index)) == ","
    if label == "parataxis":
        return True
    if not head_open:
        return False
    if label == "ccomp":
        mark = tree.child(index, "mark")
        return is_reporting(tree, head) and (mark is None or tree.keys[mark] == "that")
    if label == "advcl":
        opener = tree.first(index)
        return tree.keys[opener] in (*_FACTUAL_MARKS, "to") or tree.tags[opener] == "VBG"
    if label in SUBJECTS:
        return is_particular(tree, index)
    return label in _OPEN_ARCS and tree.keys[index] not in _CLOSED_PREPOSITIONS


def is_particular(tree: Tree, noun: int) -> bool:
    """Whether a noun stands for some particular thing, as in "a man" and "two men"."""
    determiner = tree.child(noun, "det")
    if determiner is not None:
        return tree.keys[determiner] in ("a", "an", "several")
    return tree.tags[noun] in PLURALS and tree.has(noun, "nummod")


def _is_general(tree: Tree, verb: int) -> bool:
    """Whether a clause tells what can, must or tends to happen, and not what happened."""
    tensed = tree.tensed(verb)
    if tensed is None or is_reporting(tree, verb):
        return False
    if tree.tags[tensed] == "MD":
        return tree.keys[tensed] not in ("will", "'ll") or _has_general_subject(tree, verb)
    is_simple_present = tree.tags[tensed] != "VBD" and not tree.has(verb, *AUXILIARIES)
    return (is_simple_present or tree.keys[tensed] in ("is", "are")) and (
        tree.tags[verb] != "VBG" and _has_general_subject(tree, verb)
    )


def _has_general_subject(tree: Tree, verb: int) -> bool:
    subject = tree.child(verb, *SUBJECTS)
    if subject is None:
        return True
    if tree.tags[subject] == "NNP" or tree.keys[subject] in ("he", "she", "who"):
        return False
    return not tree.has(subject, "det", "poss", "nummod")
