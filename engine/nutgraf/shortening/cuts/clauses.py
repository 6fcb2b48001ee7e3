"""Cuts that leave one of two clauses."""

from collections.abc import Iterator

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.scope import Scope, is_over, is_past
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS, Tree

_DEATHS = ("dead", "died", "dies", "gunned", "kill", "killed", "killing", "murdered", "slain")
_TURNS = ("but", "however", "though", "yet", "instead")


def clause_cuts(tree: Tree, main: int, scope: Scope) -> Iterator[Cut]:
    """`main` is the verb of the sentence's claim, which may be a reported one."""
    for verb in tree.downwards:
        if tree.is_verb(verb) and scope.reached >> verb & 1 and tree.has(verb, "conj"):
            yield from _conjuncts(tree, verb, is_main=verb == main, scope=scope)
    yield from _semicolon(tree)
    if scope.affirmed >> main & 1 and not _is_hedged(tree, tree.below[main]):
        yield from _background_alone(tree, main)
        if main == tree.root and not (
            tree.has(main, "parataxis") or _tells_of_death(tree, 1 << main)
        ):
            yield from _relative_alone(tree, main)


def _conjuncts(tree: Tree, first: int, *, is_main: bool, scope: Scope) -> Iterator[Cut]:
    joiners, seconds = tree.dependants(first, "cc"), tree.dependants(first, "conj")
    if len(joiners) != 1 or len(seconds) != 1 or tree.has(first, "preconj"):
        return
    joiner, second = joiners[0], seconds[0]
    if joiner < first or not tree.is_verb(second) or tree.labels[first] == "conj":
        return
    is_separate = tree.keys[joiner] == "and" and _is_second_fact(tree, first, second, scope)
    if is_separate and _is_complete(tree, first, second, joiner):
        tail = tree.below[second] | 1 << joiner
        yield Cut(tail, 0.05 if is_main else 0.1, second, leans_on=1 << first, trusts=(second,))
    if is_main and tree.keys[joiner] in ("and", "but"):
        start = _start_of_cut(tree, first, second)
        is_next = tree.first(second) == joiner + 1
        if start is None or not is_next or _tells_of_death(tree, run(start, joiner)):
            return
        if _stands_alone(tree, second, run(start, joiner)):
            trusts = (second, *tree.dependants(first, *SUBJECTS), *tree.children[second])
            yield Cut(run(start, joiner), 0.12, leans_on=1 << second, trusts=trusts)


def _is_second_fact(tree: Tree, first: int, second: int, scope: Scope) -> bool:
    """Unlike the ends of "must sign and pay", "went and told her" or "was shot and killed"."""
    tail = tree.below[second]
    if tail & tree.keyed("but", "each", "every", "per"):
        return False
    objects = {tree.keys[word] for word in tree.dependants(second, "dobj")}
    if objects & {"it", "them"} or {tree.keys[first], tree.keys[second]} == {"won", "lost"}:
        return False  # one change or one result, told in two halves
    if tree.labels[first] == "relcl" and not (tree.is_set_off(first) or is_over(tree, first)):
        return False  # "troops who are at home and are off duty"
    if _tells_of_death(tree, tail) and not _tells_of_death(tree, tree.below[first] & ~tail):
        return False
    if tree.is_clause(second):
        return tree.tensed(first) is not None
    return bool((scope.opened if tree.tensed(second) is None else scope.affirmed) >> first & 1)


def _is_complete(tree: Tree, first: int, second: int, joiner: int) -> bool:
    """In "arrested and charged him", the first verb borrows from the second."""
    if tree.last(first) > tree.last(second) and tree.mark_after(tree.last(second)) != ",":
        return False
    earlier = (c for c in tree.dependants(first, "ccomp", "advcl", "dep") if c < first)
    if not tree.has(first, *SUBJECTS) and any(earlier):
        return False  # the "and" may end a list of verbs
    listed = last_of(tree.words & run(0, joiner - 1))
    if tree.labels[listed] in ("conj", "appos") and tree.key(tree.first(listed) - 1) == ",":
        return False  # the "and" may end a list of nouns
    if tree.tags[tree.first(first)] in ("WRB", "WP") and tree.mark_before(tree.first(first)) == ",":
        return False  # or a list of questions
    own = [child for child in tree.children[first] if first < child < joiner]
    is_passive = tree.has(first, "auxpass") and tree.has(second, *SUBJECTS)
    has_complement = any(tree.labels[child] not in ("prt", "advmod") for child in own)
    return (has_complement or is_passive) and tree.tags[joiner - 1] not in ("IN", "TO")


def _stands_alone(tree: Tree, verb: int, earlier: int) -> bool:
    """Whether a clause can be understood without the `earlier` words."""
    clause = tree.below[verb]
    if tree.last(verb) == verb or tree.keys[verb] in ("do", "does", "did"):
        return False
    relatives = tree.tagged("WDT", "IN")
    if clause & tree.marked["back-references"] & ~relatives:
        return False
    seen = {tree.stems[index] for index in indices_of(earlier)}
    for index in indices_of(clause):
        noun = tree.heads[index]
        is_definite = tree.keys[index] == "the" and not tree.below[noun] & tree.names
        is_explained = tree.has(noun, "prep", "relcl", "compound") and tree.stems[noun] not in seen
        if is_definite and not is_explained:
            return False
    subject = tree.child(verb, *SUBJECTS)
    return subject is None or tree.is_noun(subject)


def _tells_of_death(tree: Tree, words: int) -> bool:
    """To keep the lesser half of "killed nine and wounded 20" would mislead."""
    return bool(words & tree.keyed(*_DEATHS))


def _is_hedged(tree: Tree, words: int) -> bool:
    return bool(words & (tree.marked["hedges"] | tree.marked["speech-verbs"]))


def _start_of_cut(tree: Tree, first: int, second: int) -> int | None:
    """Where the first clause's own words start: those before are shared with the second."""
    subject = tree.child(first, *SUBJECTS)
    if subject is None or tree.has(second, "mark") or tree.has(first, "ccomp"):
        return None
    if _is_hedged(tree, tree.below[first] & run(0, tree.first(second) - 1)):
        return None
    if tree.is_clause(second):
        opening = [c for c in tree.children[first] if c < subject and tree.labels[c] != "cc"]
        return None if opening else tree.first(subject)
    if tree.tensed(second) is None or tree.tensed(first) is None or subject > first:
        return None
    if tree.has(first, *AUXILIARIES) and not tree.has(second, *AUXILIARIES):
        return None
    predicate = tree.words & run(tree.last(subject) + 1, first)
    return first_of(predicate) if predicate else None  # a misread subject may reach past its verb


def _background_alone(tree: Tree, main: int) -> Iterator[Cut]:
    """From "Six were hurt when a crane fell on a bus", the crane's clause."""
    subject = tree.child(main, *SUBJECTS)
    for clause in tree.dependants(main, "advcl"):
        opener = tree.first(clause)
        if subject is None or clause < main or tree.keys[opener] not in ("after", "when", "as"):
            continue
        tensed, actor = tree.tensed(clause), tree.child(clause, *SUBJECTS)
        if tensed is None or actor is None or tree.first(actor) != opener + 1:
            continue
        earlier = run(tree.first(subject), opener)
        is_simple = tree.last(clause) == tree.last(main) and tree.first(main) == tree.first(subject)
        is_done = tree.tags[tensed] == "VBD" and is_past(tree, main)
        if is_simple and is_done and _stands_alone(tree, clause, earlier):
            yield Cut(earlier, 0.25, leans_on=1 << clause, trusts=(clause, actor))


def _relative_alone(tree: Tree, main: int) -> Iterator[Cut]:
    """From "Ann Lee, who founded the firm, has retired", "Ann Lee founded the firm"."""
    subject = tree.child(main, *SUBJECTS)
    clause = None if subject is None else tree.child(subject, "relcl")
    if subject is None or clause is None or tree.first(subject) != tree.first(main):
        return
    pronoun = tree.first(clause)
    is_its_subject = tree.child(clause, *SUBJECTS) == pronoun and tree.tensed(clause) is not None
    if not is_its_subject or not tree.is_set_off(clause) or pronoun != subject + 2:
        return
    if not tree.below[clause] & tree.keyed("also", "later"):
        rest = run(tree.last(clause) + 1, last_of(tree.words))
        yield Cut(
            run(pronoun - 1, pronoun) | rest, 0.2, leans_on=1 << clause, trusts=(subject, clause)
        )


def _semicolon(tree: Tree) -> Iterator[Cut]:
    """The parser makes the second of two such clauses the root, and the first its complement."""
    if tree.keys.count(";") != 1:
        return
    mark = tree.keys.index(";")
    before = tree.child(tree.root, "ccomp")
    if before is None or not tree.last(before) < mark < tree.root or not tree.is_clause(before):
        return
    after = run(mark, last_of(tree.words))
    turns = any(key in _TURNS for key in tree.keys[mark:]) or after & tree.marked["negators"]
    if tree.first(before) == first_of(tree.words) and not turns:
        yield Cut(after, 0.1)
