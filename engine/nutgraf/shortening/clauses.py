"""Cuts that leave one of two joined clauses."""

from collections.abc import Iterator

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS, Tree

_CARRY_OVER = frozenset(
    (
        "then",
        "later",
        "so",
        "too",
        "also",
        "instead",
        "again",
        "others",
        "another",
        "other",
        "one",
        "more",
        "there",
        "that",
        "this",
        "those",
        "these",
        "both",
        "some",
        "many",
        "most",
        "rest",
    )
)
_OBJECT_PRONOUNS = frozenset(
    ("it", "them", "him", "her", "its", "their", "his", "they", "he", "she")
)


def clause_cuts(tree: Tree, main: int, opened: int) -> Iterator[Cut]:
    """`main` is the verb of the sentence's claim, which may be a reported one."""
    for verb in tree.downwards:
        is_asserted = verb in (main, tree.root) or opened >> verb & 1
        if tree.is_verb(verb) and is_asserted and tree.has(verb, "conj"):
            yield from _conjuncts(tree, verb, is_main=verb == main)
    yield from _semicolon(tree)


def _conjuncts(tree: Tree, first: int, *, is_main: bool) -> Iterator[Cut]:
    joiners, seconds = tree.dependants(first, "cc"), tree.dependants(first, "conj")
    if len(joiners) != 1 or len(seconds) != 1 or tree.has(first, "preconj"):
        return
    joiner, second = joiners[0], seconds[0]
    if not tree.is_verb(second) or tree.labels[first] == "conj":
        return
    tail = tree.below[second] | 1 << joiner
    is_whole = tree.is_clause(second)
    if tree.keys[joiner] == "and" and _is_complete(tree, first, second, joiner):
        if is_whole or not tree.has(first, "neg"):
            yield Cut(tail, 0.05 if is_main else 0.12, second, leans_on=1 << first)
    if not is_main or tree.keys[joiner] not in ("and", "but") or _looks_back(tree, second):
        return
    start = _start_of_cut(tree, first, second)
    if start is not None:
        yield Cut(run(start, tree.first(second) - 1), 0.12, leans_on=1 << second)


def _is_complete(tree: Tree, first: int, second: int, joiner: int) -> bool:
    """In "arrested and charged him", the first verb borrows from the second."""
    if tree.last(first) > tree.last(second) and tree.mark_after(tree.last(second)) != ",":
        return False
    own = [child for child in tree.children[first] if first < child < joiner]
    return any(tree.labels[child] not in ("prt", "advmod") for child in own) and (
        tree.tags[joiner - 1] not in ("IN", "TO")
    )


def _looks_back(tree: Tree, second: int) -> bool:
    """Whether a clause needs the one before it to be understood."""
    keys = {tree.keys[index] for index in indices_of(tree.below[second])}
    has_complement = any(child > second for child in tree.children[second])
    return not (
        has_complement and keys.isdisjoint(_CARRY_OVER | _OBJECT_PRONOUNS) and "the" not in keys
    )


def _start_of_cut(tree: Tree, first: int, second: int) -> int | None:
    """Where the first clause's own words start: those before are shared with the second."""
    subject = tree.child(first, *SUBJECTS)
    if subject is None or tree.has(second, "mark") or tree.has(first, "ccomp"):
        return None
    if tree.below[first] & run(0, second) & (tree.marked["hedges"] | tree.marked["speech-verbs"]):
        return None
    if tree.is_clause(second):
        opening = [c for c in tree.children[first] if c < subject and tree.labels[c] != "cc"]
        return None if opening else tree.first(subject)
    if tree.tensed(second) is None or tree.tensed(first) is None:
        return None
    if tree.has(first, *AUXILIARIES) and not tree.has(second, *AUXILIARIES):
        return None
    return first_of(tree.words & run(tree.last(subject) + 1, first))


def _semicolon(tree: Tree) -> Iterator[Cut]:
    """The parser makes the second of two such clauses the root, and the first its complement."""
    if tree.keys.count(";") != 1:
        return
    mark = tree.keys.index(";")
    before = tree.child(tree.root, "ccomp")
    if before is None or not tree.last(before) < mark < tree.root or not tree.is_clause(before):
        return
    after = run(mark, last_of(tree.words))
    if tree.first(before) == first_of(tree.words) and tree.is_clause(tree.root):
        turns = {"but", "however", "though", "yet", "instead"}
        if turns.isdisjoint(tree.keys[mark:]) and not after & tree.marked["negators"]:
            yield Cut(after, 0.1)
