"""Details that narrow a word, and so can go only where `scope` finds that word open.

Each function gives the risk of cutting a phrase, which is zero where the phrase has to stay.
"""

from nutgraf.shortening.cuts.background import opening_risk
from nutgraf.shortening.masks import mask_of, run
from nutgraf.shortening.reports import is_reporting
from nutgraf.shortening.scope import has_count, is_over, is_particular, is_past
from nutgraf.shortening.times import is_dated, is_day, is_recent
from nutgraf.shortening.tree import NAMES, PLURALS, SUBJECTS, Tree

_PLACES = ("in", "at", "near", "outside", "inside", "aboard")
_SURFACES = ("on", "off", "along", "across")
_LOOSE = ("with", "for", "from", "by", "on", "over", "about", "in", "at")
_ASSAULTS = ("attack", "bombing", "massacre", "raid", "rampage", "shooting")
_CIRCUMSTANCES = {"during": 0.08, "while": 0.12, "when": 0.2, "because": 0.15, "due to": 0.15}
_AIMED = ("launch", "fir", "aim", "shoot", "shot", "thr", "look", "direct", "point", "lash", "yell")
_STATES = ("be", "is", "are", "was", "were", "been", "'s", "have", "has", "had", "mattered")
_UNKNOWN_KIND = 0.3


def detail_risk(tree: Tree, index: int) -> float:
    head = tree.heads[index]
    if tree.is_verb(head):
        return _verb_detail_risk(tree, head, index)
    return _noun_detail_risk(tree, head, index) if tree.is_noun(head) and head < index else 0


def recollection_risk(tree: Tree, index: int) -> float:
    """In any scope, "before the crash" means the same with or without "that killed nine"."""
    noun, first = tree.heads[index], tree.first(index)
    is_event = tree.is_in(noun, "mishaps") or tree.keys[noun] in _ASSAULTS
    if not is_event or (tree.labels[index], tree.labels[noun]) != ("relcl", "pobj"):
        return 0
    ranking = tree.marked["quantifiers"] | tree.tagged("JJS", "RBS", "JJR")
    is_the_one = tree.keys[tree.first(noun)] == "the" and tree.tags[noun] == "NN"
    is_told = tree.child(index, *SUBJECTS) == first and is_over(tree, index)
    is_plain = not (run(tree.first(noun), first) & ranking or tree.has(index, "conj"))
    return 0.2 if is_the_one and is_told and is_plain else 0


def _verb_detail_risk(tree: Tree, verb: int, index: int) -> float:
    if is_day(tree, index):
        if tree.labels[verb] == "acl" and tree.tags[verb] == "VBN":
            return 0.03
        # The day of something still to come is news, and may be all the news: "opens Friday".
        return 0.15 if tree.has(verb, "dobj") else 0
    past, tensed = is_past(tree, verb), tree.tensed(verb)
    is_future = tensed is not None and tree.keys[tensed] == "will"
    if tree.keys[verb] in _STATES or not (past or is_future):
        return 0
    if past and is_recent(tree, index):
        return 0 if has_count(tree, verb) else 0.08
    label, opener = tree.labels[index], tree.keys[tree.first(index)]
    if past and label in ("advcl", "prep") and (risk := opening_risk(tree, index, _CIRCUMSTANCES)):
        return 0 if _is_the_point(tree, verb, index) else risk
    if opener == "to" and tree.keys[verb] in ("take", "takes", "taken", "taking", "took"):
        return 0  # "took a week to answer"
    if label == "advcl" or (opener == "before" and tree.has(index, "pcomp")):
        return {"to": 0.2, "before": 0.15 * past}.get(opener, 0)
    if label != "prep" or has_count(tree, verb) or _is_contrasted(tree, verb):
        return 0
    if tree.keys[verb] in ("charged", "indicted") and opener == "in":
        return 0  # "was charged in the farmer's death"
    if _is_place(tree, index):
        return 0.1
    return _UNKNOWN_KIND if opener in ("in", "on") and _trails(tree, index) else 0


def _is_the_point(tree: Tree, verb: int, index: int) -> bool:
    """As in "was driving when the tyre burst", "when it came to tax", "six died during May"."""
    opener = tree.keys[tree.first(index)]
    if opener == "when":
        is_idiom = tree.keys[index : index + 2] == ("came", "to")
        is_negative = bool(tree.below[index] & tree.marked["negators"])
        return index < verb or tree.tags[verb] == "VBG" or is_idiom or is_negative
    if opener == "while":
        return is_reporting(tree, index)  # the other side's account
    return opener == "during" and has_count(tree, verb)


def _is_contrasted(tree: Tree, verb: int) -> bool:
    """In "While it grew at home, it shrank abroad", the places are the point."""
    clauses = (verb, *tree.dependants(verb, "advcl"))
    return any(tree.keys[tree.first(clause)] in ("while", "whereas") for clause in clauses)


def _noun_detail_risk(tree: Tree, noun: int, index: int) -> float:
    if is_day(tree, index) or (is_recent(tree, index) and tree.tags[noun] not in PLURALS):
        return 0.03
    role = tree.labels[tree.heads[noun] if tree.labels[noun] == "conj" else noun]
    if role in (*SUBJECTS, "attr", "appos", "oprd") or tree.is_in(noun, "periods"):
        return 0
    if tree.key(tree.first(noun) - 1) == "of" and tree.figures >> tree.heads[tree.heads[noun]] & 1:
        return 0  # "11 of 18 seats that were tested"
    is_described = tree.has(noun, "amod", "compound") or tree.key(noun + 1) == "of"
    is_known = is_particular(tree, noun) or tree.has(noun, "poss")
    if tree.labels[index] in ("relcl", "acl"):
        has_content = is_described or tree.has(noun, "prep")
        return 0.24 if has_content and is_particular(tree, noun) and _describes(tree, index) else 0
    if tree.labels[index] != "prep" or (tree.tags[noun] in PLURALS and not tree.has(noun, "poss")):
        return 0
    if _is_place(tree, index):
        if tree.key(tree.first(noun)) in ("its", "their"):
            return 0  # a firm that shuts "its branch in Leeds" has others
        return 0.1 if is_known or (is_described and tree.has(noun, "det")) else 0
    if tree.keys[index] == "during":
        return 0.1
    is_loose = tree.keys[index] in _LOOSE and _trails(tree, index)
    return _UNKNOWN_KIND if is_loose and is_known and is_described else 0


def _describes(tree: Tree, clause: int) -> bool:
    """Unlike the clauses of "a plan to sell", "a claim that he lied", "with a vote set for May"."""
    if tree.labels[clause] == "relcl":
        return tree.tags[clause] != "VB" and not tree.has(clause, "mark")
    follows_with = tree.keys[tree.heads[tree.heads[clause]]] == "with"
    return tree.tags[clause] != "VB" and not tree.has(clause, "mark") and not follows_with


def _trails(tree: Tree, preposition: int) -> bool:
    is_last = tree.heads[preposition] < preposition and tree.mark_after(tree.last(preposition))
    return bool(is_last) and _thing_after(tree, preposition) is not None


def _thing_after(tree: Tree, preposition: int) -> int | None:
    """Its noun, if that is a thing and not a time, an amount or the terms of the claim."""
    noun = tree.child(preposition, "pobj")
    if noun is None or not tree.is_noun(noun) or tree.has(preposition, "conj"):
        return None
    own = 1 << noun | mask_of(tree.dependants(noun, "nummod"))
    if own & (tree.marked["frames"] | tree.marked["days"] | tree.figures) or is_dated(tree, own):
        return None
    if tree.is_in(noun, "occasions") and is_reporting(tree, tree.heads[preposition]):
        return None  # `attribution` judges those
    is_thing = (
        tree.tags[noun] in NAMES or tree.has(noun, "det", "poss") or tree.is_in(noun, "places")
    )
    return noun if is_thing else None


def _is_place(tree: Tree, preposition: int) -> bool:
    noun, key = _thing_after(tree, preposition), tree.keys[preposition]
    if noun is None or (key == "at" and tree.keys[tree.heads[preposition]].startswith(_AIMED)):
        return False
    if key == "off" and tree.has(tree.heads[preposition], "dobj"):
        return False  # "took his name off the school"
    if tree.is_in(noun, "places"):
        return key in _PLACES or key in _SURFACES
    return key in _PLACES and (tree.tags[noun] in NAMES or tree.is_in(noun, "occasions"))
