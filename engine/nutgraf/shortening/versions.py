"""Every safe version of a sentence: propose cuts, vet them, and combine those that pass."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest

from nutgraf.shortening.cuts.adjuncts import adjunct_cuts
from nutgraf.shortening.cuts.asides import aside_cuts
from nutgraf.shortening.cuts.attribution import (
    dispensable_attribution,
    occasion_cuts,
    provenance_cuts,
)
from nutgraf.shortening.cuts.clauses import clause_cuts
from nutgraf.shortening.cuts.naming import naming_cuts
from nutgraf.shortening.cuts.ornaments import ornament_cuts
from nutgraf.shortening.masks import indices_of
from nutgraf.shortening.model import Cut, Version
from nutgraf.shortening.needs import Needs
from nutgraf.shortening.reports import Report, find_report, present_tense
from nutgraf.shortening.scope import scope_of
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.tidying import loose_ties
from nutgraf.shortening.tree import SUBJECTS, Tree
from nutgraf.shortening.vetting import Vetting
from nutgraf.shortening.wording import Rewrite, Wording
from nutgraf.syntax.parser import parse

_LEAST_SOUNDNESS = 0.55
_LEAST_CERTAINTY = 0.6
_USUAL_RELUCTANCE = 0.7
_LEAST_RELUCTANCE = 0.6
_FEWEST_WORDS = 5
_PER_LENGTH = 3


def versions_of(texts: Sequence[str]) -> list[tuple[Version, ...]]:
    """The versions of each sentence, longest first. The first is the whole sentence, tidied."""
    parse(texts)  # one batch is much quicker than a call for each
    return [_versions(text) for text in texts]


@lru_cache(maxsize=128)
def _versions(text: str) -> tuple[Version, ...]:
    (parsed,) = parse([text])
    surface = Tree(text, parsed) if parsed.heads else Surface(text)
    whole = surface.everything & ~loose_ties(surface)
    length = (whole & surface.counted).bit_count()
    if not isinstance(surface, Tree) or not _is_statement(surface):
        return (Version(whole, length, 1.0, 1.0, Wording(surface)),)
    tree, report, needs = surface, find_report(surface), Needs(surface)
    rewrite = present_tense(tree, report) if report else None
    wording = Wording(tree, rewrite)
    cuts = [
        (cut, _soundness(cut, needs, sure)) for cut, sure in _cuts(tree, report, rewrite, needs)
    ]
    if not cuts:
        return (Version(whole, length, 1.0, 1.0, wording),)
    found = _combine(tree, whole, cuts, needs.worth())
    return tuple(Version(mask, *scores, wording) for mask, scores in found)


def _is_statement(tree: Tree) -> bool:
    """A question or a fragment is left whole, and so is "The vase, thought to be old, sold"."""
    subject = tree.child(tree.root, *SUBJECTS) or 0
    if tree.mark_before(tree.root) == "," and tree.keys[subject : tree.root].count(",") == 1:
        return False
    return tree.is_clause(tree.root) and not tree.keyed("?") & ~tree.quoted


def _cuts(
    tree: Tree, report: Report | None, rewrite: Rewrite | None, needs: Needs
) -> Iterator[tuple[Cut, float]]:
    """The cuts that pass, each with the parser's certainty of it."""
    vetting = Vetting(tree)
    proposed = [*aside_cuts(tree), *provenance_cuts(tree)]
    # Punctuation or wording vouches for those. Every other cut depends on knowing the main verb.
    if is_understood := tree.parse.odds[tree.root, tree.root] > 0.5:
        scope = scope_of(tree)
        proposed += naming_cuts(tree)
        proposed += clause_cuts(tree, report.claim if report else tree.root, scope)
        proposed += adjunct_cuts(tree, scope, needs)
        proposed += ornament_cuts(tree, scope)
        proposed += occasion_cuts(tree, report, rewrite) if report else ()
    for cut in filter(None, map(vetting.passed, proposed)):
        if (certainty := vetting.certainty(cut)) >= _LEAST_CERTAINTY:
            yield cut, certainty
    frame = dispensable_attribution(tree, report) if is_understood else None
    if frame and (marked := vetting.with_marks(frame)):
        yield marked, 1.0


def _soundness(cut: Cut, needs: Needs, certainty: float) -> float:
    """The more reluctant people are to drop this phrase, the greater its kind's risk."""
    reluctance = 1.0 if cut.top is None else (1 - needs.droppable[cut.top]) / _USUAL_RELUCTANCE
    return max(1 - cut.risk * max(reluctance**2, _LEAST_RELUCTANCE), 0) * (2 + certainty) / 3


def _combine(
    tree: Tree, whole: int, cuts: list[tuple[Cut, float]], worth: list[float]
) -> list[tuple[int, tuple[int, float, float]]]:
    """Apply the cuts in every combination, keeping the best few versions of each length."""
    total = sum(worth[index] for index in indices_of(whole)) or 1.0
    found = {whole: ((whole & tree.counted).bit_count(), 1.0, 1.0)}
    losses: dict[int, float] = {}
    for cut, soundness in sorted(cuts, key=lambda pair: -pair[0].words.bit_count()):
        for mask, (_, sound, gist) in list(found.items()):
            gone, rest = mask & cut.words, mask & ~cut.words
            length = (rest & tree.counted).bit_count()
            if not gone & tree.words or (cut.leans_on and not rest & cut.leans_on):
                continue
            if length < _FEWEST_WORDS or sound * soundness < _LEAST_SOUNDNESS:
                continue
            if gone not in losses:
                losses[gone] = sum(worth[index] for index in indices_of(gone)) / total
            scores = (length, sound * soundness, max(gist - losses[gone], 0.0))
            found[rest] = max(scores, found.get(rest, scores))
        found = _best(found)
    return sorted(found.items(), key=lambda item: item[1], reverse=True)


def _best(found: dict[int, tuple[int, float, float]]) -> dict[int, tuple[int, float, float]]:
    by_length = defaultdict(list)
    for mask, (length, soundness, gist) in found.items():
        by_length[length].append((soundness * gist, mask))
    return {
        mask: found[mask]
        for group in by_length.values()
        for _, mask in nlargest(_PER_LENGTH, group)
    }
