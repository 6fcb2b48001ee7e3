"""What goes from every version: party tags, and words that tie the sentence to the one before."""

import re

from nutgraf.shortening.lexicon import is_connective
from nutgraf.shortening.masks import first_of, indices_of, run
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.tree import Tree
from nutgraf.syntax.parser import FINITE

_PARTY_TAG = re.compile(r"[DR]-[A-Z][A-Za-z.]*")
_LONGEST_CONNECTIVE = 4
_NEED_NO_COMMA = ("but", "and", "meanwhile", "moreover", "furthermore", "nevertheless")
_NEED_A_SUBJECT = ("yet", "so", "still", "instead", "however", "also", "indeed", "thus")
_SUBJECT_TAGS = ("DT", "PRP", "PRP$", "NNP", "NNPS", "NNS", "EX", "WRB")
_MID_SENTENCE = ("also", "however", "meanwhile", "nevertheless", "nonetheless", "therefore")


def loose_ties(surface: Surface) -> int:
    """The tokens to drop."""
    ties = 0
    while (rest := surface.words & ~ties) and (opener := _opener(surface, first_of(rest))):
        if not rest & ~opener:
            break
        ties |= opener
    if isinstance(surface, Tree):
        ties |= _inner_ties(surface) | _party_tags(surface)
    return ties


def _party_tags(tree: Tree) -> int:
    """As in "Ann Lee (D-Ohio)". Commas that might have another job are left to the cutter."""
    starts = indices_of(tree.keyed(",", "(") << 1 & tree.words & ~tree.quoted)
    starts = [index for index in starts if _PARTY_TAG.fullmatch(tree.tokens[index])]
    tags = 0
    for index in starts:
        ends = tree.keyed(",", ")") & ~run(0, index)
        end = first_of(ends) if ends else tree.size - 1
        if any(tree.spaced[index + 1 : end + 1]):
            continue
        if tree.keys[index - 1] == "(":
            tags |= run(index - 1, end)
        elif len(starts) == 1 and (not ends or tree.tagged("WP", *FINITE) >> end + 1 & 1):
            tags |= run(index - 1, end - bool(ends))
    return tags


def _opener(surface: Surface, start: int) -> int:
    if surface.quoted >> start & 1 and surface.keys[start] not in ("but", "and"):
        return 0
    for end in range(start, min(start + _LONGEST_CONNECTIVE, surface.size)):
        if surface.key(end + 1) == "," and is_connective(surface.keys[start : end + 1]):
            return run(start, end + 1)
    key, following = surface.keys[start], surface.key(start + 1)
    if key in _NEED_NO_COMMA:
        return 0 if (key, following) == ("but", "for") and _is_unreal(surface) else 1 << start
    if key == "also" and following == "on":
        return 1 << start
    if key in _NEED_A_SUBJECT and isinstance(surface, Tree) and following not in ("", "another"):
        is_free = surface.heads[start] != start + 1 and surface.is_verb(surface.heads[start])
        return (is_free and surface.tags[start + 1] in _SUBJECT_TAGS) << start
    return 0


def _is_unreal(surface: Surface) -> bool:
    """In "But for the rain, they would have won", the first word is no connective."""
    return "have" in surface.keys and not {"would", "could", "might"}.isdisjoint(surface.keys)


def _inner_ties(tree: Tree) -> int:
    """Connectives of the main clause: "The mayor, however, also said"."""
    ties = 0
    for verb in (tree.root, *tree.dependants(tree.root, "ccomp")):
        for child in tree.dependants(verb, "advmod", "prep", "intj"):
            phrase = tree.below[child]
            if phrase & tree.quoted or tree.first(child) == 0 or _links_clauses(tree, child):
                continue
            keys = tuple(tree.keys[index] for index in indices_of(phrase))
            is_aside = tree.is_set_off(child) and is_connective(keys)
            if is_aside or (len(keys) == 1 and keys[0] in _MID_SENTENCE and child <= verb + 1):
                ties |= phrase
    return ties


def _links_clauses(tree: Tree, index: int) -> bool:
    """Whether a connective may refer to an earlier part of this sentence."""
    return ";" in tree.keys[:index] or "only" in tree.keys[:index]
