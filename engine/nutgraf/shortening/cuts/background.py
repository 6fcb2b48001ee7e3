"""What went before an event, or on around it, is a second fact and does not limit the first.

Each function gives the risk of cutting a phrase, which is zero where it does not allow the cut.
"""

from collections.abc import Mapping

from nutgraf.shortening.cuts.asides import is_causing
from nutgraf.shortening.reports import is_reporting
from nutgraf.shortening.scope import Scope, has_count, is_over, is_past
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import SUBJECTS, Tree

_BACKGROUND = {
    "after": 0.08,
    "ahead of": 0.08,
    "as a result": 0.08,
    "following": 0.06,
    "in a bid": 0.06,
    "in a move": 0.04,
    "in an attempt": 0.06,
    "in an effort": 0.06,
    "in connection with": 0.12,
    "in hopes of": 0.08,
    "in order to": 0.1,
    "in response to": 0.08,
    "in the wake": 0.04,
    "in what": 0.08,
    "thanks to": 0.08,
    "with the aim": 0.08,
    "with the goal": 0.08,
}
_PREAMBLES = (
    "along with ", "although ", "as a result ", "even as ", "even though ", "in addition to ",
    "in the wake ", "like ", "now that ", "though ",
)  # fmt: skip
_ATTEMPTS = ("failed", "tried", "attempted", "managed")
_REGARDING = ("see", "saw", "describ", "view", "regard", "count", "treat", "recogni", "claim")
# "As long as", "as if", "after all".
_IDIOMS = ("if", "though", "long", "well", "soon", "much", "many", "far", "opposed", "all")


def background_risk(tree: Tree, index: int, scope: Scope) -> float:
    if is_day(tree, index):
        return _day_risk(tree, index, scope)
    if tree.labels[index] not in ("advcl", "prep"):
        return 0
    if tree.keys[index] in ("amid", "despite"):  # these comment on the whole, wherever they hang
        return 0.06 if tree.mark_after(tree.last(index)) else 0
    head = tree.heads[index]
    while tree.labels[head] == "xcomp" and tree.is_set_off(index) and tree.tags[index] == "VBG":
        head = tree.heads[head]  # ", bringing the toll to nine" follows from the whole clause
    if not scope.reached >> head & 1:
        return 0
    is_affirmed = bool(scope.affirmed >> head & 1)
    if risk := _participle_risk(tree, index):
        return risk if is_affirmed or is_past(tree, head) else 0
    if _is_preamble(tree, index) or _is_afterthought(tree, index):
        return 0.08
    return _setting_risk(tree, index) if is_affirmed else 0


def opening_risk(tree: Tree, index: int, risks: Mapping[str, float]) -> float:
    """Look a phrase up by its first words, which may follow a lapse of time: "days after"."""
    marker = tree.child(index, "mark")
    for start in dict.fromkeys((tree.first(index), index if marker is None else marker)):
        for size in (1, 2, 3):
            if risk := risks.get(" ".join(tree.keys[start : start + size])):
                return risk
    return 0


def _day_risk(tree: Tree, index: int, scope: Scope) -> float:
    verb = tree.heads[index]
    is_one_thing = tree.has(verb, "det") or tree.tags[verb] == "NNP"
    if tree.labels[verb] == "pobj" and is_one_thing and tree.mark_after(tree.last(index)):
        verb = tree.heads[tree.heads[verb]]  # the parser often hangs a last day on the last noun
    if tree.labels[verb] == "xcomp" and tree.keys[tree.heads[verb]] in _ATTEMPTS:
        verb = tree.heads[verb]
    if not scope.affirmed >> verb & 1 or tree.tensed(verb) is None or not is_past(tree, verb):
        return 0
    if tree.keys[tree.last(index)] == "week":
        return 0 if has_count(tree, verb) else 0.06
    return 0.01


def _participle_risk(tree: Tree, index: int) -> float:
    """Clauses such as "killing two" and "born in Rome", between commas."""
    if tree.labels[index] != "advcl" or not tree.is_set_off(index):
        return 0
    if tree.has(index, *SUBJECTS, "mark") or tree.is_in(index, "provisos"):
        return 0
    if "only" in tree.keys[tree.first(index) : index + 3]:
        return 0  # "upheld the law, striking down only its fines" states an exception
    is_late = tree.heads[index] < tree.first(index) < index  # "first aired" may be a main verb
    if tree.tags[index] == "VBN" and (is_late or is_causing(tree, tree.heads[index])):
        return 0
    if any(tree.tags[word] != "RB" for word in range(tree.first(index), index)):
        return 0
    return {"VBG": 0.06, "VBN": 0.1}.get(tree.tags[index], 0)


def _is_preamble(tree: Tree, index: int) -> bool:
    """An opening clause that sets the scene or concedes a point: "As the vote nears,"."""
    head, first = tree.heads[index], tree.first(index)
    if index > head or not tree.is_set_off(index) or tree.tensed(head) is None:
        return False
    opening = " ".join(tree.keys[first : first + 3]) + " "
    if opening.startswith(("as ", "while ")):
        return _is_second_event(tree, index)
    if opening.startswith(("in a ", "in an ")):  # "In a rare display of unity,"
        is_framed = tree.below[index] & (tree.marked["frames"] | tree.marked["hedges"])
        return is_over(tree, head) and not (
            is_framed or has_count(tree, head) or is_reporting(tree, head)
        )
    return opening.startswith(_PREAMBLES)


def _is_afterthought(tree: Tree, index: int) -> bool:
    """After a comma, a reason explains the claim and does not limit it."""
    first = tree.first(index)
    is_reason = tree.keys[first] in ("as", "because", "so") and tree.key(first + 1) != "that"
    is_trailing = tree.heads[index] < index and tree.is_set_off(index)
    return is_reason and is_trailing and _is_second_event(tree, index)


def _is_second_event(tree: Tree, clause: int) -> bool:
    """Whether a clause with "as" tells of what happened meanwhile, unlike "as she says"."""
    is_idiom = tree.key(tree.first(clause) + 1) in _IDIOMS
    return tree.is_clause(clause) and not is_idiom and not tree.is_in(clause, "speech-verbs")


def _setting_risk(tree: Tree, index: int) -> float:
    head, first = tree.heads[index], tree.first(index)
    if tree.keys[first : first + 3] == ("as", "part", "of"):
        is_role = tree.keys[head].startswith(_REGARDING)
        return 0 if is_role else 0.1
    if tree.keys[first] == "in" and tree.below[index] & tree.keyed("as"):
        return 0  # "was questioned in connection with it as a witness"
    # Before something still to come, "after" states a condition.
    is_named = any(tree.tags[subject] == "NNP" for subject in tree.dependants(head, *SUBJECTS))
    has_happened = is_past(tree, head) or is_over(tree, index)
    if not has_happened and not (is_named and tree.tags[head] == "VBZ"):
        return 0
    if tree.keys[first] == "as":
        return 0.08 if _is_second_event(tree, index) else 0
    return 0 if tree.key(first + 1) in _IDIOMS else opening_risk(tree, index, _BACKGROUND)
