"""Cuts within the naming of someone or something: a title, an age, or half of an apposition."""

from collections.abc import Iterator

from nutgraf.shortening.masks import first_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.times import is_dated
from nutgraf.shortening.tree import NAMES, SUBJECTS, Tree

_NAME_PARTS = ("compound", "nmod", "amod", "nummod")
_MOUTHPIECES = ("spokesman", "spokeswoman", "spokesperson")
_NOT_A_DESCRIPTION = ("but", "or", "not", "only", "at", "even", "albeit", "up", "down")


def naming_cuts(tree: Tree) -> Iterator[Cut]:
    for index in tree.downwards[1:]:
        if tree.tags[index] == "NNP" and tree.labels[index] not in ("compound", "nmod", "poss"):
            yield from _title(tree, index)
            yield from _affiliation(tree, index)
        if tree.tokens[index] in ("city", "town") and tree.labels[index] == "pobj":
            yield from _place_label(tree, index)
        is_apposed = tree.labels[index] == "appos" and tree.heads[index] < index
        if is_apposed and tree.mark_before(tree.first(index)) == "," and tree.is_set_off(index):
            yield from _apposition(tree, tree.heads[index], index)


def _apposition(tree: Tree, first: int, second: int) -> Iterator[Cut]:
    """Of "the mayor, Ann Lee," either half can stand for both."""
    phrase = tree.below[second]
    if tree.tags[second] == "CD" and phrase == 1 << second:
        if len(tree.keys[second]) <= 2 and not is_dated(tree, 1 << first):  # an age
            yield Cut(phrase, 0.01, second)
    elif tree.tokens[tree.first(second)][:2] in ("R-", "D-", "I-"):  # party and state
        yield Cut(phrase, 0.01, second)
    elif _may_be_a_list(tree, first, second) or _may_be_needed(tree, first, second):
        return
    elif not _is_bare_name(tree, second):
        is_named = tree.tags[first] in NAMES
        yield Cut(phrase, 0.04 if is_named else 0.1, second, leans_on=1 << first)
        is_role = tree.is_in(second, "person-nouns") and tree.has(second, "det", "poss")
        if is_named and is_role and tree.is_in(tree.heads[first], "speech-verbs"):
            yield from _second_alone(tree, first, second, 0.1)
    elif tree.is_in(first, "person-nouns") or (
        tree.has(first, "poss") and tree.tags[first] == "NN"
    ):
        description = tree.below[first] & ~phrase
        if tree.has(first, "poss", "prep") or tree.names & description:
            yield Cut(phrase, 0.06, second, leans_on=1 << first)
        if phrase.bit_count() > 1:
            yield from _second_alone(tree, first, second, 0.1)


def _second_alone(tree: Tree, first: int, second: int, risk: float) -> Iterator[Cut]:
    if tree.last(first) != tree.last(second) or tree.labels[first] not in SUBJECTS:
        return
    closing = tree.last(second) + 1
    commas = 1 << closing if tree.key(closing) == "," and first < tree.heads[first] else 0
    before = run(tree.first(first), tree.first(second) - 1)
    if not tree.has(first, "conj") and not before & tree.marked["hedges"]:
        yield Cut(before | commas, risk, leans_on=1 << second, trusts=(first, second))


def _is_bare_name(tree: Tree, index: int) -> bool:
    """The Texas of "Paris, Texas" is one, and has to stay."""
    if tree.is_in(index, "person-nouns") and tree.is_in(index + 1, "given-names"):
        return True  # the next in a list of people
    return tree.tags[index] in NAMES and not (
        tree.has(index, "det", "poss") or tree.is_in(index, "person-nouns")
    )


def _may_be_needed(tree: Tree, first: int, second: int) -> bool:
    """It may be no apposition: "a Leeds, Ohio, teacher"."""
    if tree.keys[tree.first(second)] in _NOT_A_DESCRIPTION or (
        tree.tags[first] in ("CD", "DT") and first < tree.root
    ):
        return True
    is_bare = tree.tags[second] == "NN" and not tree.has(second, "det", "poss")
    is_role = tree.is_in(second, "person-nouns") or tree.key(second + 1) in ("of", "to", "for")
    return is_bare and (not is_role or tree.key(tree.first(first)) in ("a", "an"))


def _may_be_a_list(tree: Tree, first: int, second: int) -> bool:
    """In "a lawyer, a nurse and a priest", the parser may take the nurse for the lawyer."""
    if ":" in tree.keys[:first] and "and" in tree.keys[tree.last(second) :]:
        return True
    if tree.tags[first] in NAMES and tree.tags[second] not in NAMES:
        following = tree.last(second) + 2
        if tree.key(following) == "and" and tree.key(following + 1) in ("a", "an"):
            return True
        return any(tree.tags[other] in NAMES for other in tree.dependants(second, "conj"))
    is_body = tree.tags[second] in NAMES and not tree.is_in(second, "person-nouns")
    if tree.has(second, "conj") or (is_body and tree.below[second] & tree.keyed("and")):
        return True
    return tree.key(tree.last(second) + 2) in ("and", "or")


def _title(tree: Tree, surname: int) -> Iterator[Cut]:
    """What stands before a full name: "former Health Secretary" in front of "Ann Lee"."""
    if tree.is_in(surname, "person-nouns") or tree.is_in(surname, "institution-nouns"):
        return
    role = surname - 1
    while role >= 0 and tree.tags[role] == "NNP" and not tree.is_in(role, "person-nouns"):
        role -= 1
    if not 2 <= surname - role <= 3 or role < 0 or not tree.is_in(role, "person-nouns"):
        return
    top = role if tree.heads[surname] == role else surname
    title = tree.below[top] & run(0, role)
    parts = [child for child in tree.children[top] if child < role]
    if not title >> role & 1 or any(tree.labels[part] not in _NAME_PARTS for part in parts):
        return
    if _may_start_earlier(tree, first_of(title)) or _names_another(tree, title):
        return
    if tree.keys[role] in _MOUTHPIECES and parts and not tree.has(surname, "appos", "relcl"):
        if tree.labels[top] in SUBJECTS and tree.is_in(tree.heads[top], "speech-verbs"):
            yield Cut(run(role + 1, surname), 0.06, leans_on=1 << role)
    elif tree.is_in(role + 1, "given-names") or tree.tokens[role].islower():
        is_dated_title = any(
            key.startswith(("then", "late")) for key in tree.keys[first_of(title) : role + 1]
        )
        if not is_dated_title and tree.labels[top] != "conj":
            yield Cut(title, 0.2, leans_on=1 << surname)


def _names_another(tree: Tree, title: int) -> bool:
    """As in "Lind and Senate leader Ann Lee"."""
    return bool(title & tree.keyed("and") & (tree.names & ~tree.marked["person-nouns"]) << 1)


def _may_start_earlier(tree: Tree, start: int) -> bool:
    """The parser can break a long title, as in "House of | Commons Speaker"."""
    before = start - 2 if tree.key(start - 1) in ("of", "and", "for", ",", "&") else start - 1
    if start and tree.tags[start - 1] in ("VBG", "JJ") and tree.mark_before(start - 1):
        return True
    return before >= 0 and tree.tokens[before][0].isupper() and (before > 0 or tree.is_noun(0))


def _affiliation(tree: Tree, surname: int) -> Iterator[Cut]:
    """What follows a title and a full name: "Sen. Ann Lee [of Ohio]"."""
    of = surname + 1
    if surname < 2 or tree.key(of) != "of" or tree.heads[of] != surname:
        return
    if tree.is_in(surname - 1, "given-names") and tree.is_in(surname - 2, "person-nouns"):
        is_ruler = tree.keys[surname - 2] in ("president", "minister", "king", "queen", "leader")
        if not is_ruler and tree.tags[tree.last(of)] in NAMES:
            yield Cut(tree.below[of], 0.08, of)


def _place_label(tree: Tree, noun: int) -> Iterator[Cut]:
    """What stands before a place's name: "the northern city of"."""
    of = noun + 1
    name = tree.child(of, "pobj") if tree.key(of) == "of" else None
    if name is None or tree.tags[name] != "NNP" or tree.key(tree.first(noun)) != "the":
        return
    if all(token.islower() for token in tree.tokens[tree.first(noun) + 1 : of]):
        yield Cut(run(tree.first(noun), of), 0.04, leans_on=1 << name)
