"""Cuts of the phrases that say when, where, why and how."""

from collections.abc import Iterator

from nutgraf.shortening.cuts.background import background_risk
from nutgraf.shortening.cuts.details import detail_risk, recollection_risk
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.model import Cut
from nutgraf.shortening.needs import Needs
from nutgraf.shortening.scope import Scope
from nutgraf.shortening.times import is_dated
from nutgraf.shortening.tree import Tree


def adjunct_cuts(tree: Tree, scope: Scope, needs: Needs) -> Iterator[Cut]:
    """The rules say whether the claim survives a cut, and `needs` whether the grammar does."""
    adjuncts = tree.labelled("prep", "advcl", "advmod", "npadvmod", "acl", "relcl") & tree.words
    for index in indices_of(adjuncts):
        head, phrase = tree.heads[index], tree.below[index]
        risk = background_risk(tree, index, scope) or recollection_risk(tree, index)
        if not risk and scope.opened >> head & 1:
            risk = detail_risk(tree, index)
        if not risk or (index < head and _dates_the_claim(tree, phrase)):
            continue
        if _moves_the_scene(tree, index) or _is_a_term(tree, index):
            continue
        if tree.is_set_off(index) and tree.keys[tree.first(index)] != "to":
            yield Cut(phrase, risk, index)
        elif not needs.is_bound(index) and (support := needs.support(index)) is not None:
            yield Cut(phrase, risk, index, leans_on=support)


def _moves_the_scene(tree: Tree, index: int) -> bool:
    """An opening "In Ohio," is there because the story was somewhere else."""
    is_opening = index < tree.heads[index] and tree.keys[index] in ("in", "at")
    return is_opening and any(tree.names >> noun & 1 for noun in tree.dependants(index, "pobj"))


def _is_a_term(tree: Tree, index: int) -> bool:
    """As in "half were still working after five years"."""
    return tree.keys[index] == "after" and any(
        tree.is_in(noun, "periods") and tree.has(noun, "nummod") and not tree.has(noun, "prep")
        for noun in tree.dependants(index, "pobj")
    )


def _dates_the_claim(tree: Tree, opening: int) -> bool:
    """A phrase such as "On leaving in 2009," says when the rest was so."""
    return is_dated(tree, opening & tree.figures) or bool(opening & tree.keyed("ago"))
