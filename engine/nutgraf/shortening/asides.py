"""Cuts of what the writer set apart, with brackets, dashes or commas, as not essential."""

from collections.abc import Iterator

from nutgraf.language.wordlists import word_set
from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.times import is_dated
from nutgraf.shortening.tree import NAMES, SUBJECTS, Tree

_RELATIVES = ("who", "which", "whose", "whom", "where")
_EXAMPLES = ("including", "such", "among", "mostly", "especially", "particularly")
_TURNS = ("but", "though", "although", "yet", "or", "not", "only", "at", "even", "as", "so", "for")
_NAME_PARTS = ("compound", "nmod", "amod", "det", "nummod", "poss")


def aside_cuts(tree: Tree) -> Iterator[Cut]:
    yield from _brackets(tree)
    yield from _dashes(tree)
    for index in tree.downwards[1:]:
        if tree.tags[index] in NAMES and tree.labels[index] not in ("compound", "nmod"):
            yield from _title(tree, index)
        if tree.labels[index] == "appos":
            yield from _apposition(tree, index)
        elif tree.is_set_off(index) and (risk := _comma_aside_risk(tree, index)):
            yield Cut(tree.below[index], risk, index)


def _brackets(tree: Tree) -> Iterator[Cut]:
    for pair in tree.brackets:
        first, last = first_of(pair.mask), last_of(pair.mask)
        inside = tree.tokens[first + 1 : last]
        is_used_later = len(inside) == 1 and inside[0] in tree.tokens[last:]
        is_doubt = pair.mask & (tree.marked["negators"] | tree.marked["hedges"])
        if tree.keys[first] == "(" and tree.spaced[first] and not (is_used_later or is_doubt):
            if tree.key(first + 1) not in _TURNS:
                yield Cut(pair.mask, 0.01)


def _dashes(tree: Tree) -> Iterator[Cut]:
    dashes = [i for i in indices_of(tree.separators) if tree.keys[i] in ("--", "-")]
    if not 1 <= len(dashes) <= 2 or tree.root > dashes[0] and len(dashes) == 1:
        return
    aside = run(dashes[0], dashes[1] if len(dashes) == 2 else last_of(tree.words))
    words = aside & tree.words
    if not words or words >> tree.root & 1 or tree.keys[first_of(words)] in _TURNS:
        return
    tops = [index for index in indices_of(words) if not words >> tree.heads[index] & 1]
    needed = (*SUBJECTS, "dobj", "attr", "ccomp", "xcomp", "pobj", "acomp")
    if not any(tree.labels[top] in needed for top in tops):
        if len(dashes) == 2:
            yield Cut(aside, 0.04)
        elif not words & (tree.marked["negators"] | tree.marked["hedges"]):
            yield Cut(aside, 0.15, tops[0])


def _comma_aside_risk(tree: Tree, index: int) -> float:
    """Zero unless the phrase is a clause or list that only adds to what it follows."""
    label, head, first = tree.labels[index], tree.heads[index], tree.first(index)
    if tree.mark_before(first) != "," or head > index:
        return 0
    opening = tree.keys[first : first + 3]
    if label in ("relcl", "advcl") and opening[0] in _RELATIVES:
        return 0.03
    if label == "relcl" and ("which" in opening or "whom" in opening):
        return 0.04
    if label in ("prep", "advmod") and opening[0] in _EXAMPLES:
        return 0.03
    if label == "npadvmod" and tree.tags[index] == "CD" and tree.tags[head] in NAMES:
        return 0.01
    if tree.tags[head] in NAMES and label in ("acl", "amod", "prep") and opening[0] != "according":
        return 0.05
    if label == "acl" and tree.tags[index] == "VBN":
        return 0.1
    return 0


def _apposition(tree: Tree, second: int) -> Iterator[Cut]:
    """Of "the mayor, Ann Lee," either half can stand for both."""
    first = tree.heads[second]
    phrase = tree.below[second]
    if first > second or tree.mark_before(tree.first(second)) != "," or not tree.is_set_off(second):
        return
    if tree.tags[second] == "CD" and phrase == 1 << second:
        if len(tree.keys[second]) <= 2 and not is_dated(tree, 1 << first):  # an age
            yield Cut(phrase, 0.01, second)
        return
    if _may_be_a_list(tree, second) or tree.keys[tree.first(second)] in _TURNS:
        return
    is_named, is_name = tree.tags[first] in NAMES, _is_bare_name(tree, second)
    if is_named and is_name and not tree.is_in(first, "person-nouns"):
        if _is_party(tree, second):
            yield Cut(phrase, 0.01, second)
        return  # "Paris, Texas"
    if tree.has(second, "conj") and not is_named:
        return
    description = tree.below[first] & run(0, tree.first(second) - 1)
    if not is_name:
        yield Cut(phrase, 0.03 if is_named else 0.1, second, leans_on=1 << first)
    elif tree.is_in(first, "person-nouns") or tree.has(first, "poss"):
        if tree.has(first, "poss", "prep") or (tree.names & description):
            yield Cut(phrase, 0.06, second, leans_on=1 << first)
        commas = 1 << tree.first(second) - 1
        if tree.last(first) == tree.last(second) and tree.labels[first] in SUBJECTS:
            commas |= 1 << tree.last(second) + 1
            if phrase.bit_count() > 1 and commas & tree.separators == commas:
                yield Cut(description | commas, 0.06, leans_on=1 << second)


def _is_bare_name(tree: Tree, index: int) -> bool:
    return tree.tags[index] in NAMES and not (
        tree.has(index, "det", "poss") or tree.is_in(index, "person-nouns")
    )


def _is_party(tree: Tree, index: int) -> bool:
    """A member of Congress's party and state: "R-Ohio"."""
    return tree.tokens[tree.first(index)][:2] in ("R-", "D-", "I-")


def _may_be_a_list(tree: Tree, second: int) -> bool:
    """In "a lawyer, a nurse and a priest", the parser may take the nurse for the lawyer."""
    following = tree.last(second) + 2
    if tree.key(following) in ("and", "or") and tree.tags[tree.heads[second]] not in NAMES:
        return True
    return tree.has(second, "cc") and not tree.tags[tree.heads[second]] in NAMES


def _title(tree: Tree, surname: int) -> Iterator[Cut]:
    """What stands before a full name: "former Health Secretary" in front of "Ann Lee"."""
    if tree.is_in(surname, "person-nouns") or tree.keys[surname] in word_set("institution-nouns"):
        return
    start = surname
    while start and tree.tags[start - 1] == "NNP" and not tree.is_in(start - 1, "person-nouns"):
        start -= 1
    role = start - 1
    if not 1 <= surname - start <= 2 or role < 0 or not tree.is_in(role, "person-nouns"):
        return
    if tree.keys[start] not in _given_names():
        return
    top = role if tree.heads[surname] == role else surname
    title = tree.below[top] & run(0, role)
    parts = [child for child in tree.children[top] if child < role]
    if title >> role & 1 and all(tree.labels[part] in _NAME_PARTS for part in parts):
        if not title & mask_of(tree.dependants(top, "poss", "det")) and not tree.has(top, "conj"):
            yield Cut(title, 0.06, leans_on=1 << surname)


def _given_names() -> frozenset[str]:
    return word_set("given-names")
