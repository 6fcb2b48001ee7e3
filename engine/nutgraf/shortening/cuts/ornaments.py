"""Cuts of single words that add colour."""

from collections.abc import Iterator

from nutgraf.shortening.model import Cut
from nutgraf.shortening.scope import Scope, is_past
from nutgraf.shortening.tree import NAMES, SUBJECTS, Tree

_VOWELS = tuple("aeiou8")
_UNREMARKABLE_AGES = range(21, 70)


def ornament_cuts(tree: Tree, scope: Scope) -> Iterator[Cut]:
    for index in tree.downwards[1:]:
        is_modifier = tree.labels[index] in ("amod", "advmod")
        if (
            is_modifier
            and index < tree.heads[index]
            and _is_ornament(tree, index, scope)
            and _lifts_out(tree, index)
        ):
            yield Cut(1 << index, 0.03)


def _lifts_out(tree: Tree, index: int) -> bool:
    """Whether the words on either side read properly together, "a" and "an" included."""
    if tree.children[index] or tree.mark_before(index) == "," or tree.mark_after(index):
        return False
    article = tree.key(index - 1)
    if article in ("a", "an"):
        if tree.tags[index + 1] == "CD" or tree.tags[tree.heads[index]] == "NNS":
            return False  # "a tumultuous seven days"
        following = tree.tokens[index + 1]
        is_plain = following[1:].islower() and not following.lower().startswith(
            ("u", "eu", "ho", "on")
        )
        return is_plain and following.lower().startswith(_VOWELS) == (article == "an")
    return True


def _is_ornament(tree: Tree, index: int, scope: Scope) -> bool:
    head, key = tree.heads[index], tree.keys[index]
    if tree.labels[index] == "advmod":
        is_light = tree.is_in(index, "light-adverbs") and tree.is_verb(head)
        return is_light and bool(scope.opened >> head & 1)
    if tree.is_in(index, "light-adjectives"):
        is_lower = tree.tokens[index].islower() and tree.tags[index - 1] not in ("RB", "RBS", "RBR")
        is_one_thing = tree.tags[head] == "NN" and tree.labels[head] in SUBJECTS
        holder = tree.heads[head] if is_one_thing and is_past(tree, head) else head
        return is_lower and (tree.tags[head] in NAMES or bool(scope.opened >> holder & 1))
    age, _, rest = key.partition("-")
    is_adult = rest == "year-old" and age.isdecimal() and int(age) in _UNREMARKABLE_AGES
    return is_adult and (tree.is_in(head, "person-nouns") or tree.tags[head] == "NNP")
