"""The concept wavefront: count concepts, and descend to those that no one child dominates."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from nutgraf.concepts.hierarchy import ROOT, Hierarchy, load_hierarchy
from nutgraf.concepts.nouns import Mention, mentions_in
from nutgraf.draft.model import Draft
from nutgraf.language.wordlists import word_set

BRANCH_RATIO = 0.68
START_DEPTH = 4

# Every sense starts with this much support for each noun of the draft, since in a long draft any
# sense finds some company by chance. Support is squared, so that one neighbour is not enough.
_CHANCE_SUPPORT = 0.015
_STEP_DISCOUNT = 0.7


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    mentions: tuple[Mention, ...]
    fused: bool
    """Whether it joins different nouns, rather than counting one."""

    @property
    def sentences(self) -> set[int]:
        return {mention.sentence for mention in self.mentions}

    @property
    def words(self) -> tuple[str, ...]:
        """Each of its nouns as first written, commonest first."""
        counts = Counter(mention.noun for mention in self.mentions)
        spellings = {mention.noun: mention.text for mention in reversed(self.mentions)}
        return tuple(spellings[noun] for noun, _ in counts.most_common())


def find_concepts(
    draft: Draft, *, branch_ratio: float = BRANCH_RATIO, start_depth: int = START_DEPTH
) -> list[Concept]:
    """The concepts on the wavefront, and the nouns that WordNet lacks, most mentioned first.

    The descent stops at a concept that is at least `start_depth` below the root, is not vague, and
    has less than `branch_ratio` of its mentions under any one child.
    """
    hierarchy = load_hierarchy()
    by_noun: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in mentions_in(draft, hierarchy):
        by_noun[mention.noun].append(mention)
    senses = _choose_senses(hierarchy, [noun for noun in by_noun if noun in hierarchy])
    concepts = [_concept(by_noun[noun]) for noun in by_noun if noun not in senses]

    below: defaultdict[int, list[Mention]] = defaultdict(list)
    children: defaultdict[int, set[int]] = defaultdict(set)
    for noun, sense in senses.items():
        lineage = hierarchy.lineage(sense)
        if not any(f"{hierarchy.names[node]} *" in word_set("vague-concepts") for node in lineage):
            for node in lineage:
                below[node] += by_noun[noun]
            for node in lineage[:-1]:
                children[hierarchy.parents[node]].add(node)

    def descend(node: int, depth: int) -> Iterator[Concept]:
        largest = max((len(below[child]) for child in children[node]), default=0)
        own = dict.fromkeys(m.noun for m in below[node] if senses[m.noun] == node)
        if (
            depth >= start_depth
            and largest < branch_ratio * len(below[node])
            and not _is_vague(hierarchy, node)
        ):
            # The draft's own word for a concept is plainer than WordNet's.
            yield _concept(below[node], next(iter(own), hierarchy.names[node]))
            return
        yield from (_concept(by_noun[noun]) for noun in own)
        for child in children[node]:
            yield from descend(child, depth + 1)

    concepts += descend(ROOT, 0)
    return sorted(concepts, key=lambda concept: (-len(concept.mentions), concept.mentions[0]))


def _concept(mentions: list[Mention], fuser: str = "") -> Concept:
    fused = len({mention.noun for mention in mentions}) > 1
    return Concept(fuser if fused else mentions[0].noun, tuple(sorted(mentions)), fused)


def _is_vague(hierarchy: Hierarchy, concept: int) -> bool:
    return hierarchy.names[concept] in word_set("vague-concepts")


def _choose_senses(hierarchy: Hierarchy, nouns: list[str]) -> dict[str, int]:
    """Weigh each sense's prior against the company that it has among the draft's other nouns."""
    priors = {noun: hierarchy.senses(noun) for noun in nouns}
    ancestors = {sense: _near(hierarchy, sense) for senses in priors.values() for sense in senses}
    own: dict[str, defaultdict[int, float]] = {noun: defaultdict(float) for noun in nouns}
    everyone: defaultdict[int, float] = defaultdict(float)
    for noun, senses in priors.items():
        for sense, prior in senses.items():
            for node, closeness in ancestors[sense]:
                own[noun][node] += prior * closeness
                everyone[node] += prior * closeness

    def best(noun: str) -> int:
        def fit(sense: int) -> float:
            support = sum((everyone[n] - own[noun][n]) * near for n, near in ancestors[sense])
            return priors[noun][sense] * (_CHANCE_SUPPORT * len(nouns) + support**2)

        return max(priors[noun], key=fit)

    return {noun: best(noun) for noun in nouns}


def _near(hierarchy: Hierarchy, sense: int) -> list[tuple[int, float]]:
    """A sense and its ancestors, with their closeness. To share a vague one shows nothing."""
    lineage = enumerate(hierarchy.lineage(sense))
    return [(n, _STEP_DISCOUNT**steps) for steps, n in lineage if not _is_vague(hierarchy, n)]
