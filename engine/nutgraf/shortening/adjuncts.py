"""Cuts of detail: when, where, why and how something happened.

Each function here gives the risk of cutting a phrase, which is zero where the phrase has to stay.
"""

from collections.abc import Iterator

from nutgraf.shortening.masks import indices_of, mask_of
from nutgraf.shortening.model import Cut
from nutgraf.shortening.needs import Needs
from nutgraf.shortening.scope import Scope, is_particular, is_past
from nutgraf.shortening.times import is_dated, is_day, is_recent
from nutgraf.shortening.tree import NAMES, PLURALS, SUBJECTS, Tree

_PLACES = ("in", "at", "near", "outside", "inside", "aboard")
_SURFACES = ("on", "off", "along", "across")
_BACKGROUND = {
    "after": 0.08,
    "following": 0.06,
    "amid": 0.04,
    "despite": 0.08,
    "ahead of": 0.08,
    "in the wake": 0.04,
    "in response to": 0.08,
    "in a bid": 0.06,
    "in an effort": 0.06,
    "in an attempt": 0.06,
    "in a move": 0.04,
    "in what": 0.08,
    "as part of": 0.08,
    "thanks to": 0.08,
}
_CIRCUMSTANCES = {"during": 0.08, "while": 0.12, "when": 0.2, "because": 0.15, "due to": 0.15}
_PREAMBLES = ("although ", "though ", "even though ", "even as ", "now that ", "in the wake ")
_ATTEMPTS = ("failed", "tried", "attempted", "managed")
_AIMED = ("launch", "fir", "aim", "shoot", "shot", "thr", "look", "direct", "point", "lash", "yell")
_NO_BACKGROUND = ("if", "though", "long", "well", "soon", "much", "many", "far", "opposed", "all")
_COMPARING = (
    "given",
    "based",
    "compared",
    "adjusted",
    "taken",
    "measured",
    "left",
    "asked",
    "used",
)
_FORMS_OF_BE = ("be", "is", "are", "was", "were", "been", "'s", "have", "has", "had")


def adjunct_cuts(tree: Tree, scope: Scope, needs: Needs) -> Iterator[Cut]:
    for index in tree.downwards[1:]:
        head = tree.heads[index]
        if tree.labels[index] not in ("prep", "advcl", "advmod", "npadvmod", "acl", "relcl"):
            continue
        risk = _background_risk(tree, index, scope) if scope.reached >> head & 1 else 0
        risk = risk or _anywhere_risk(tree, index, scope)
        if not risk and scope.opened >> head & 1:
            if tree.is_verb(head):
                risk = _verb_detail_risk(tree, index)
            elif tree.is_noun(head) and head < index:
                risk = _noun_detail_risk(tree, index)
        if not risk or (index < head and _dates_the_claim(tree, index)):
            continue
        if tree.is_set_off(index):
            yield Cut(tree.below[index], risk, index)
        elif not needs.is_bound(index) and (support := needs.support(index)) is not None:
            yield Cut(tree.below[index], risk, index, leans_on=support)


def _dates_the_claim(tree: Tree, index: int) -> bool:
    """An opening phrase such as "On leaving in 2009," says when the rest was so."""
    phrase = tree.below[index]
    return (
        is_dated(tree, phrase & tree.figures)
        or "ago" in tree.keys[tree.first(index) : tree.last(index) + 1]
    )


def _is_last(tree: Tree, index: int) -> bool:
    return tree.heads[index] < index and bool(tree.mark_after(tree.last(index)))


def _opening_risk(tree: Tree, index: int, risks: dict[str, float]) -> float:
    """Look a phrase up by its first words, which may follow a lapse of time: "days after"."""
    marker = tree.child(index, "mark")
    for start in (tree.first(index), index if marker is None else marker):
        for size in (1, 2, 3):
            if risk := risks.get(" ".join(tree.keys[start : start + size])):
                return risk
    return 0


def _background_risk(tree: Tree, index: int, scope: Scope) -> float:
    """What went before, or on around, an event is a second fact and does not limit the first."""
    head, label, first = tree.heads[index], tree.labels[index], tree.first(index)
    if is_day(tree, index) and tree.tensed(head) is not None and is_past(tree, head):
        is_week = tree.keys[tree.last(index)] == "week"
        risk = 0.06 * (not _counts(tree, head)) if is_week else 0.01
        return risk if scope.affirmed >> head & 1 else 0
    if label not in ("advcl", "prep") or tree.key(first + 1) in _NO_BACKGROUND:
        return 0
    if label == "advcl" and tree.is_set_off(index) and (risk := _participle_risk(tree, index)):
        return risk if scope.affirmed >> head & 1 or is_past(tree, head) else 0
    if _is_preamble(tree, index):
        return 0.08
    if not scope.affirmed >> head & 1:
        return 0
    is_fact = tree.is_clause(index) and is_past(tree, index)
    is_fact = is_fact or (tree.tags[head] == "VBZ" and _has_named_subject(tree, head))
    if not is_fact and not is_past(tree, head) and tree.keys[first] not in ("amid", "despite"):
        return 0
    if tree.keys[first] == "as" and tree.is_clause(index):
        return 0 if tree.is_in(index, "speech-verbs") else 0.08
    if tree.keys[first] == "with" and tree.mark_before(first) == "," and head < index:
        return 0.12
    return _opening_risk(tree, index, _BACKGROUND)


def _has_named_subject(tree: Tree, verb: int) -> bool:
    return any(tree.tags[subject] == "NNP" for subject in tree.dependants(verb, *SUBJECTS))


def _anywhere_risk(tree: Tree, index: int, scope: Scope) -> float:
    """A few phrases comment on the whole sentence, however low the parser hangs them."""
    head = tree.heads[index]
    if tree.labels[index] == "prep" and tree.keys[index] in ("amid", "despite"):
        return 0.1 if tree.mark_after(tree.last(index)) else 0
    if tree.keys[index : index + 3] == ("as", "part", "of"):
        is_role = tree.has(head, "dobj") or tree.keys[head] in ("seen", "described", "viewed")
        return 0.1 if scope.affirmed >> head & 1 and not is_role else 0
    is_attempt = tree.labels[head] == "xcomp" and tree.keys[tree.heads[head]] in _ATTEMPTS
    return (
        0.04 if is_attempt and scope.affirmed >> tree.heads[head] & 1 and is_day(tree, index) else 0
    )


def _is_preamble(tree: Tree, index: int) -> bool:
    """An opening clause that sets the scene or concedes a point: "As the vote nears,"."""
    head, first = tree.heads[index], tree.first(index)
    if index > head or not tree.is_set_off(index) or tree.tensed(head) is None:
        return False
    opening = " ".join(tree.keys[first : first + 3]) + " "
    if opening.startswith(("as ", "while ")):
        return tree.is_clause(index) and not tree.is_in(index, "speech-verbs")
    return opening.startswith(_PREAMBLES)


def _participle_risk(tree: Tree, index: int) -> float:
    """Clauses such as "killing two" and "born in Rome", between commas."""
    if tree.has(index, *SUBJECTS, "mark") or tree.keys[index] in _COMPARING:
        return 0
    if any(tree.tags[word] != "RB" for word in range(tree.first(index), index)):
        return 0
    return {"VBG": 0.06, "VBN": 0.1}.get(tree.tags[index], 0)


def _verb_detail_risk(tree: Tree, index: int) -> float:
    verb, label = tree.heads[index], tree.labels[index]
    opener, past = tree.keys[tree.first(index)], is_past(tree, tree.heads[index])
    if is_day(tree, index):
        # The day of something still to come is news, and may be all the news: "opens Friday".
        return 0.15 if tree.has(verb, "dobj") else 0
    if tree.keys[verb] in _FORMS_OF_BE or not (past or _is_future(tree, verb)):
        return 0
    if past and is_recent(tree, index):
        return 0 if _counts(tree, verb) else 0.08
    if past and label in ("advcl", "prep") and (risk := _opening_risk(tree, index, _CIRCUMSTANCES)):
        is_point = tree.keys[index : index + 2] == ("came", "to") or tree.tags[verb] == "VBG"
        return (
            0
            if (opener == "when" and is_point) or (opener == "during" and _counts(tree, verb))
            else risk
        )
    if label == "advcl":
        return {"to": 0.2, "before": 0.15 * past}.get(opener, 0)
    if label != "prep" or _counts(tree, verb) or _is_contrasted(tree, verb):
        return 0
    if _is_place(tree, index):
        return 0.1
    if opener == "by" and tree.has(index, "pcomp"):
        return 0.12
    return (
        0.3
        if _is_last(tree, index) and opener in ("with", "in", "on") and _is_plain(tree, index)
        else 0
    )


def _is_contrasted(tree: Tree, verb: int) -> bool:
    """In "While it grew at home, it shrank abroad", the places are the point."""
    clauses = (verb, *tree.dependants(verb, "advcl"))
    return any(tree.keys[tree.first(clause)] in ("while", "whereas") for clause in clauses)


def _is_future(tree: Tree, verb: int) -> bool:
    tensed = tree.tensed(verb)
    return tensed is not None and tree.keys[tensed] == "will"


def _is_plain(tree: Tree, preposition: int) -> bool:
    """Whether a phrase names a thing, and not a time, an amount or the terms of the claim."""
    noun = tree.child(preposition, "pobj")
    if noun is None or not tree.is_noun(noun) or tree.has(preposition, "conj"):
        return False
    own = 1 << noun | mask_of(tree.dependants(noun, "nummod"))
    if own & (tree.marked["frames"] | tree.marked["days"] | tree.figures) or is_dated(tree, own):
        return False
    return tree.tags[noun] in NAMES or tree.has(noun, "det", "poss") or tree.is_in(noun, "places")


def _is_place(tree: Tree, preposition: int) -> bool:
    noun = tree.child(preposition, "pobj")
    if noun is None or not _is_plain(tree, preposition):
        return False
    if tree.keys[preposition] == "at" and tree.keys[tree.heads[preposition]].startswith(_AIMED):
        return False
    if tree.keys[preposition] in _SURFACES:
        return tree.is_in(noun, "places")
    return tree.keys[preposition] in _PLACES and (
        tree.tags[noun] in NAMES or tree.is_in(noun, "places") or tree.is_in(noun, "occasions")
    )


def _counts(tree: Tree, verb: int) -> bool:
    """A figure holds for a place and a time: twelve died in Haiti, and more elsewhere."""
    phrase = 0
    for child in tree.dependants(verb, *SUBJECTS, "dobj", "npadvmod"):
        if tree.tags[child] not in NAMES:
            phrase |= tree.below[child]
    return any(
        tree.labels[index] in ("nummod", "nsubj", "nsubjpass", "dobj")
        for index in indices_of(phrase & tree.figures)
    )


def _noun_detail_risk(tree: Tree, index: int) -> float:
    noun, label = tree.heads[index], tree.labels[index]
    if is_day(tree, index) or (is_recent(tree, index) and tree.tags[noun] not in PLURALS):
        return 0.03
    if tree.labels[noun] in (*SUBJECTS, "attr") or tree.is_in(noun, "periods"):
        return 0
    is_described = tree.has(noun, "amod", "compound") or tree.key(noun + 1) == "of"
    is_known = is_particular(tree, noun) or tree.has(noun, "poss")
    if label in ("relcl", "acl"):
        is_relative = tree.tags[index] != "VB" and (label == "relcl" or not tree.has(index, "mark"))
        if tree.keys[tree.heads[noun]] == "with" and label == "acl":
            return 0  # "with a vote set for May"
        has_content = is_described or noun + 1 < tree.first(index)
        return 0.24 if is_relative and has_content and is_particular(tree, noun) else 0
    if label != "prep" or (tree.tags[noun] in PLURALS and not is_known):
        return 0
    if _is_place(tree, index):
        return 0.1 if is_known or (is_described and tree.has(noun, "det")) else 0
    if tree.keys[index] == "during":
        return 0.1
    is_loose = tree.keys[index] in ("with", "for", "from", "by", "on", "over", "about", "in", "at")
    return (
        0.3
        if _is_last(tree, index)
        and is_loose
        and is_known
        and is_described
        and _is_plain(tree, index)
        else 0
    )
