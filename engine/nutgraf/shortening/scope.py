"""Where a claim stays true when a detail is taken out of it.

"A man was arrested in Leeds" implies that a man was arrested. Nothing of the kind holds under a
negation ("was not seen in Leeds"), a superlative ("the largest in Leeds"), a rule ("is banned in
Leeds") or a generality ("people in Leeds pay more"). So detail is cut only where every step down
from the main verb is known to be of the first sort.
"""

from dataclasses import dataclass

from nutgraf.shortening.masks import mask_of
from nutgraf.shortening.reports import is_reporting
from nutgraf.shortening.tree import AUXILIARIES, NAMES, PLURALS, SUBJECTS, Tree

_CLOSE = ("det", "predet", "amod", "advmod", "neg", "nummod", "quantmod", "preconj")
_NEAR_NEGATORS = ("hardly", "scarcely", "rarely", "seldom")
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_OBJECTS = ("dobj", "attr", "acomp", "oprd")
_OPEN_ARCS = (
    *_OBJECTS,
    "prep",
    "pobj",
    "pcomp",
    "agent",
    "conj",
    "xcomp",
    "dative",
    "acl",
    "relcl",
)
_FACTUAL_OPENERS = ("after", "when", "as", "while", "because", "following", "amid", "during")
_CLOSED_PREPOSITIONS = (
    "without",
    "except",
    "than",
    "until",
    "unlike",
    "since",
    "per",
    "against",
    "according",
)


@dataclass(frozen=True, slots=True)
class Scope:
    """Masks of tokens. Each is within the one before."""

    reached: int
    """Words that nothing above them negates, limits or supposes."""
    affirmed: int
    """Those that are not negated themselves."""
    opened: int
    """Those whose own details can be left out."""


def scope_of(tree: Tree) -> Scope:
    negating = tree.marked["negators"] | tree.marked["qualifiers"] | tree.keyed(*_NEAR_NEGATORS)
    limiting = tree.marked["quantifiers"] | tree.tagged("JJS", "RBS", "JJR", "RBR")
    limiting |= tree.marked["scoping"] & ~tree.labelled(*SUBJECTS, "amod")
    limiting |= tree.marked["qualifiers"] | _ordinals(tree)
    limiting &= ~tree.names & ~_harmless(tree)
    scope = Scope(0, 0, 0)
    for index in tree.downwards:
        if index == tree.root or _is_reached(tree, index, scope):
            own = _with_modifiers(tree, index)
            for argument in tree.dependants(index, *SUBJECTS, *_OBJECTS):
                own |= _with_modifiers(tree, argument)
            is_affirmed = not own & negating & ~(
                tree.marked["qualifiers"] & 1 << index
            ) and not _says_only(tree, index)
            is_open = is_affirmed and not own & limiting and not _is_general(tree, index)
            scope = Scope(
                scope.reached | 1 << index,
                scope.affirmed | is_affirmed << index,
                scope.opened | is_open << index,
            )
    return scope


def _ordinals(tree: Tree) -> int:
    return mask_of(
        i for i, key in enumerate(tree.keys) if key[0].isdigit() and key[-2:] in _ORDINAL_ENDINGS
    )


def _says_only(tree: Tree, verb: int) -> bool:
    """In "paid only after she sued", the circumstance is the point."""
    return any(tree.keys[tree.first(child)] == "only" for child in tree.children[verb])


def _harmless(tree: Tree) -> int:
    """Words that compare nothing: "at least 14", "last week", "second seed Ann Lee"."""
    harmless = 0
    for index in tree.downwards:
        if tree.labels[index] == "nummod" and tree.keys[tree.first(index)] != "fewer":
            harmless |= tree.below[index]
        elif tree.labels[index] == "amod" and tree.tags[tree.heads[index]] in NAMES:
            harmless |= (tree.labels[tree.heads[index]] in SUBJECTS) << index
        elif tree.keys[index] in ("earlier", "later"):
            harmless |= 1 << index
    return harmless


def _with_modifiers(tree: Tree, index: int) -> int:
    words = 1 << index
    for child in tree.dependants(index, *_CLOSE):
        words |= tree.below[child] & ~sum(tree.below[p] for p in tree.dependants(child, "prep"))
    return words


def _is_reached(tree: Tree, index: int, scope: Scope) -> bool:
    label, head, first = tree.labels[index], tree.heads[index], tree.first(index)
    if label == "parataxis" or (label in ("relcl", "appos") and tree.mark_before(first) == ","):
        return True
    if label == "conj" and tree.is_clause(index):
        return bool(scope.reached >> head & 1) and not tree.has(head, "mark")
    if label == "advcl" and tree.keys[first] == "after" and tree.is_clause(index):
        return is_over(tree, index)
    if not scope.affirmed >> head & 1 or (tree.keys[first] == "while" and index < head):
        return False
    if _is_taken_as_fact(tree, index):
        return True
    if not scope.opened >> head & 1:
        return False
    if label == "advcl":
        return tree.keys[first] in ("to", "before")
    if label == "pcomp" and tree.keys[head] == "by":
        return False  # "broke the rules by smoking in the hall"
    return label in _OPEN_ARCS and tree.keys[index] not in _CLOSED_PREPOSITIONS


def _is_taken_as_fact(tree: Tree, index: int) -> bool:
    """Whether a phrase stands on its own feet, even under a verb such as "banned" or "rose"."""
    label, head, first = tree.labels[index], tree.heads[index], tree.first(index)
    if label == "ccomp":
        mark = tree.child(index, "mark")
        is_statement = tree.tensed(index) is not None and (
            mark is None or tree.keys[mark] == "that"
        )
        return is_statement and is_reporting(tree, head)
    if label == "advcl" and tree.tags[first] == "VBG":
        return tree.is_set_off(index)
    if label == "dobj":
        is_ranked = (
            tree.has(index, "amod") and _with_modifiers(tree, index) & tree.marked["quantifiers"]
        )
        return is_particular(tree, index) and is_past(tree, head) and not is_ranked
    is_background = label in ("advcl", "prep") and tree.keys[first] in _FACTUAL_OPENERS
    return is_background and is_past(tree, head)


def is_past(tree: Tree, index: int) -> bool:
    """Whether the clause that holds a word tells of something done, or under way."""
    for clause in (index, *tree.ancestors(index)):
        if (tensed := tree.tensed(clause)) is not None:
            if tree.tags[tensed] in ("VBD", "MD"):
                return tree.tags[tensed] == "VBD"
            is_perfect = tensed != clause and tree.keys[tensed] in ("has", "have")
            return is_perfect or tree.tags[clause] == "VBG"
    return False


def is_over(tree: Tree, clause: int) -> bool:
    """Whether a clause is in the past tense. "After it has rained" may state a condition."""
    tensed = tree.tensed(clause)
    return tensed is not None and tree.tags[tensed] == "VBD"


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


def has_count(tree: Tree, verb: int) -> bool:
    """A figure holds for a place and a time: twelve died in Haiti, and more elsewhere."""
    phrases = 0
    for child in tree.dependants(verb, *SUBJECTS, "dobj", "npadvmod"):
        if tree.tags[child] not in NAMES:
            phrases |= tree.below[child]
    return bool(phrases & tree.figures & tree.labelled("nummod", "nsubj", "nsubjpass", "dobj"))
