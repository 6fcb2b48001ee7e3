"""Cuts of detail: when, where, why and how something happened."""

from collections.abc import Iterator

from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.model import Cut
from nutgraf.shortening.needs import Needs
from nutgraf.shortening.scope import is_particular
from nutgraf.shortening.times import is_dated, is_day
from nutgraf.shortening.tree import NAMES, PLURALS, SUBJECTS, Tree

_PLACES = ("in", "at", "near", "outside", "inside", "aboard", "on", "off", "along", "across")
_SETTINGS = ("after", "following", "during", "amid", "despite", "ahead", "while")
_CIRCUMSTANCES = {
    "after": 0.08,
    "as": 0.1,
    "while": 0.1,
    "when": 0.2,
    "because": 0.15,
    "before": 0.15,
}
_CONCESSIONS = ("although", "though", "while")
_NOT_A_PLACE = frozenset(
    (
        "part",
        "favor",
        "favour",
        "case",
        "event",
        "exchange",
        "return",
        "terms",
        "theory",
        "principle",
        "behalf",
        "condition",
        "least",
        "self-defense",
        "error",
        "effect",
        "film",
        "movie",
        "novel",
        "book",
        "episode",
        "dream",
        "poll",
        "survey",
        "study",
        "report",
        "lawsuit",
        "suit",
        "complaint",
        "view",
        "opinion",
        "scenario",
        "simulation",
        "drill",
        "exercise",
    )
)
_VOWELS = tuple("aeiou8")


def adjunct_cuts(tree: Tree, opened: int, needs: Needs) -> Iterator[Cut]:
    for index in tree.downwards[1:]:
        head = tree.heads[index]
        if _is_ornament(tree, index, opened):
            yield Cut(1 << index, 0.04)
            continue
        if tree.is_verb(head):
            risk = _verb_detail_risk(tree, index, is_open=bool(opened >> head & 1))
        elif tree.is_noun(head) and opened >> head & 1 and head < index:
            risk = _noun_detail_risk(tree, index)
        else:
            continue
        if risk and not needs.is_bound(index) and (support := needs.support(index)) is not None:
            yield Cut(tree.below[index], risk, index, leans_on=support)


def _is_ornament(tree: Tree, index: int, opened: int) -> bool:
    """A lone adjective or adverb that adds colour, or an age."""
    head, key = tree.heads[index], tree.keys[index]
    if tree.children[index] or tree.mark_before(index) == "," or tree.mark_after(index):
        return False
    if tree.key(index - 1) in ("a", "an") and (
        tree.key(index + 1).startswith(_VOWELS) != (tree.key(index - 1) == "an")
    ):
        return False
    if tree.labels[index] == "amod" and tree.is_in(index, "light-adjectives"):
        is_lower = tree.tokens[index].islower() and tree.tags[index - 1] not in ("RB", "RBS", "RBR")
        return is_lower and (tree.tags[head] in NAMES or bool(opened >> head & 1))
    if tree.labels[index] == "amod" and key.endswith("-year-old"):
        age = key.partition("-")[0]
        is_adult = age.isdigit() and 21 <= int(age) < 70
        return is_adult and (tree.is_in(head, "person-nouns") or tree.tags[head] == "NNP")
    if tree.labels[index] == "advmod" and tree.is_in(index, "light-adverbs"):
        return tree.is_verb(head) and index < head and bool(opened >> head & 1)
    return False


def _verb_detail_risk(tree: Tree, index: int, *, is_open: bool) -> float:
    """Zero where the phrase has to stay."""
    verb, label = tree.heads[index], tree.labels[index]
    opener = tree.keys[tree.first(index)]
    if label == "advcl" and tree.is_set_off(index) and _is_event(tree, verb):
        if tree.tags[tree.first(index)] == "VBG" and not tree.has(index, *SUBJECTS):
            return 0.08
    if not is_open:
        return 0
    if is_day(tree, index):
        return _day_risk(tree, index)
    if not _is_event(tree, verb):
        return 0
    if label == "advcl" and opener in _CIRCUMSTANCES:
        is_idiom = tree.key(tree.first(index) + 1) in ("if", "though", "long", "well", "soon")
        is_past = tree.tags[tree.tensed(verb) or verb] != "MD"
        return _CIRCUMSTANCES[opener] if is_past and not is_idiom else 0
    if label == "advcl" and opener == "to":
        return 0.2
    if label != "prep":
        return 0
    if opener in _SETTINGS:
        return 0.08 if tree.tags[tree.tensed(verb) or verb] != "MD" else 0
    return 0.12 if _is_place(tree, index) and not _counts(tree, verb) else 0


def _is_event(tree: Tree, verb: int) -> bool:
    if tree.keys[verb] in ("be", "is", "are", "was", "were", "been", "'s", "have", "has", "had"):
        return False
    for clause in (verb, *tree.ancestors(verb)):
        if (tensed := tree.tensed(clause)) is not None:
            if tree.tags[tensed] == "MD":
                return tree.keys[tensed] == "will"
            return tree.tags[tensed] == "VBD" or tensed != clause
    return False


def _day_risk(tree: Tree, index: int) -> float:
    verb = tree.heads[index]
    if tree.labels[verb] == "xcomp" or tree.tags[tree.tensed(verb) or verb] in ("MD", "VBZ", "VBP"):
        return 0.15  # the day of something still to come is news
    return 0.01


def _is_place(tree: Tree, preposition: int) -> bool:
    noun = tree.child(preposition, "pobj")
    if noun is None or tree.keys[preposition] not in _PLACES or tree.has(preposition, "conj"):
        return False
    if tree.keys[noun] in _NOT_A_PLACE or not tree.is_noun(noun):
        return False
    own = 1 << noun | sum(1 << child for child in tree.dependants(noun, "nummod"))
    if is_dated(tree, own):
        return False
    if tree.keys[preposition] in ("on", "off", "along", "across"):
        return tree.is_in(noun, "places")
    return tree.tags[noun] in NAMES or tree.is_in(noun, "places") or tree.is_in(noun, "occasions")


def _counts(tree: Tree, verb: int) -> bool:
    """A figure holds for a place: twelve died in Haiti, and more elsewhere."""
    phrase = 0
    for child in tree.dependants(verb, *SUBJECTS, "dobj", "npadvmod"):
        phrase |= tree.below[child]
    return any(
        tree.labels[index] in ("nummod", "nsubj", "nsubjpass", "dobj")
        for index in indices_of(phrase & tree.figures)
    )


def _noun_detail_risk(tree: Tree, index: int) -> float:
    noun, label = tree.heads[index], tree.labels[index]
    if is_day(tree, index):
        return 0.03
    if tree.labels[noun] in (*SUBJECTS, "attr") or tree.tags[noun] in PLURALS:
        return 0
    if label == "prep" and _is_place(tree, index):
        return 0.12 if is_particular(tree, noun) or tree.has(noun, "poss") else 0.25
    if label == "prep" and tree.keys[index] in _SETTINGS:
        return 0.12
    if label in ("relcl", "acl") and is_particular(tree, noun) and tree.tags[index] != "VB":
        is_described = tree.has(noun, "amod", "compound", "prep") and not tree.has(index, "mark")
        return 0.22 if is_described else 0
    return 0
