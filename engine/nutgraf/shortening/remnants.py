"""Cuts that are sound in themselves, but leave words that mislead or say nothing."""

from nutgraf.shortening.masks import first_of, last_of, run
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import SUBJECTS, Tree

_LIGHT_VERBS = ("make", "made", "making", "issu", "roll", "unveil", "introduc", "offer")
_EMPTY_ACTS = ("act", "intervene", "react", "respond")
_LEAVE = ("able", "allowed", "permitted")
_SIDE_EFFECTS = ("accidentally", "automatically", "inadvertently", "unwittingly")


def spoils_the_rest(tree: Tree, words: int, top: int) -> bool:
    """`top` heads the `words` that would go."""
    first = first_of(words)
    if is_day(tree, top):  # "an interview broadcast [Friday]", "versus 90% [today]"
        is_compared = bool(tree.keyed("versus", "vs.", "compared") & run(0, first))
        lacks_a_comma = tree.key(last_of(words) + 1) == "according" and tree.root < first
        return is_compared or lacks_a_comma or tree.key(first - 1) == "broadcast"
    if first == first_of(tree.words):
        return _opening_is_needed(tree, words, top)
    return (
        _unbalances(tree, words, top)
        or _says_how(tree, first, top)
        or (tree.heads[top] < top and _takes_the_news(tree, first, top))
    )


def _opening_is_needed(tree: Tree, words: int, top: int) -> bool:
    if tree.keys[first_of(words)] == "after":  # It says who "the new chief" is, and when.
        subjects = tree.dependants(tree.heads[top], *SUBJECTS)
        return any(tree.keys[tree.first(s)] == "the" and tree.tags[s] == "NN" for s in subjects)
    # The comma may only end the first of a list: "Amid the bills, letters and maps, the box".
    following = tree.keys[last_of(words) + 2 : last_of(words) + 7]
    return tree.tags[top] == "IN" and "and" in following and "," in tree.keys[last_of(words) + 2 :]


def _unbalances(tree: Tree, words: int, top: int) -> bool:
    """As in "[more] than before", or "Lee[, who won,] and Kay, who lost"."""
    last = last_of(words)
    later = run(last + 1, tree.size)
    if words & tree.tagged("JJR", "RBR") and not words & tree.keyed("than"):
        return bool(later & tree.keyed("than"))
    is_paired = tree.labels[top] == "relcl" and tree.key(last + 2) in ("and", "or")
    return is_paired and bool(later & tree.keyed("who", "which"))


def _says_how(tree: Tree, first: int, top: int) -> bool:
    """The terms of a permission, or the side effect for which an act is mentioned."""
    if tree.keys[first : first + 2] == ("as", "part"):
        return any(tree.keys[above] in _LEAVE for above in tree.ancestors(top))
    return tree.tags[top] == "VBG" and tree.keys[first] in _SIDE_EFFECTS


def _takes_the_news(tree: Tree, first: int, top: int) -> bool:
    """What would be left is "issued a decree", "ate in a cafe" or "was moved to act"."""
    head = tree.heads[top]
    if tree.key(first - 2) == "to" and tree.key(first - 1) in _EMPTY_ACTS:
        return True
    if tree.is_noun(head):
        return tree.labels[top] == "prep" and first == head + 1 and _is_any_one(tree, head)
    return tree.keys[head].startswith(_LIGHT_VERBS) and any(
        _is_any_one(tree, noun) for noun in tree.dependants(head, "dobj")
    )


def _is_any_one(tree: Tree, noun: int) -> bool:
    before = tree.keys[tree.first(noun) : noun]
    return before in (("a",), ("an",), ("a", "new")) and tree.key(noun + 1) != "of"
