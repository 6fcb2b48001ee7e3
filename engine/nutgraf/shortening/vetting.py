"""The checks that every cut must pass, whatever rule proposed it."""

from dataclasses import replace

from nutgraf.shortening.attribution import attributing_words
from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.tree import Tree

_PERSON = frozenset(("he", "him", "his", "she", "her"))
_GROUP = frozenset(("they", "them", "their"))
_THING = frozenset(("it", "its"))


class Vetting:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._pinned = attributing_words(tree) | tree.marked["qualifiers"] & ~tree.names
        self._lost_claim = _lost_claim(tree)
        self._subjects = tree.labelled("nsubj", "nsubjpass")
        plurals = tree.tagged("NNS", "NNPS")
        referents = (
            (_PERSON, tree.tagged("NNP") & ~tree.marked["days"] | tree.marked["person-nouns"]),
            (_GROUP, plurals | tree.names & self._subjects),
            (_THING, tree.tagged("NN", "NNP") & ~tree.marked["days"]),
        )
        heads = ~tree.labelled("compound")
        self._pronouns = [
            (index, nouns & heads & run(0, index))
            for index, key in enumerate(tree.keys)
            for pronouns, nouns in referents
            if key in pronouns
        ]
        """Each pronoun, with the earlier nouns that it could stand for."""

    def passed(self, cut: Cut) -> Cut | None:
        """The cut with the punctuation that goes with it, or None if it is unsafe."""
        if cut.words & self._pinned or self._strands_a_pronoun(cut):
            return None
        if self._tree.mark_after(last_of(cut.words)) in (":", ";") and not cut.leans_on:
            return None
        if cut.words & self._lost_claim:
            return None
        if cut.top is not None and not self._tree.is_unbroken(cut.words):
            return None
        return self.with_marks(cut)

    def with_marks(self, cut: Cut) -> Cut | None:
        """None if the cut would break into a quotation or a bracket."""
        tree, words = self._tree, cut.words
        if tree.is_unbroken(words):
            words |= run(first_of(words), last_of(words))
        for pair in (*tree.quotations, *tree.brackets):
            if inside := pair.mask & words & tree.words:
                if inside != pair.mask & tree.words:
                    return None
                words |= pair.mask & ~tree.separators
        if tree.key(last_of(words) + 1) == "'" and not tree.quoted >> last_of(words) + 1 & 1:
            return None
        return replace(cut, words=words)

    def _strands_a_pronoun(self, cut: Cut) -> bool:
        if cut.leans_on & self._tree.names:  # the name stays
            return False
        return any(
            nouns & cut.words & self._subjects or (nouns & cut.words and not nouns & ~cut.words)
            for index, nouns in self._pronouns
            if not cut.words >> index & 1
        )

    def certainty(self, cut: Cut) -> float:
        """How sure the parser is that the phrase ends where it does, and that no word left behind
        belongs to it."""
        tree, odds = self._tree, self._tree.parse.odds
        if cut.top is None:
            return min((float(odds[word, tree.heads[word]]) for word in cut.trusts), default=1.0)
        inside = indices_of(cut.words & tree.words)
        within = odds[:, inside[0] : inside[-1] + 1].sum(axis=1).tolist()
        is_fenced = tree.mark_before(inside[0]) and tree.mark_after(inside[-1])
        doubt = max(
            (0 if is_fenced else 1 - within[index]) if cut.words >> index & 1 else within[index]
            for index in indices_of(tree.words)
            if index != cut.top
        )
        return float(1 - doubt)


def _lost_claim(tree: Tree) -> int:
    """The "that" after a "said" or "told" for which the parser found nothing said."""
    for verb in indices_of(tree.marked["speech-verbs"]):
        if tree.is_verb(verb) and not tree.has(verb, "ccomp") and tree.labels[verb] != "parataxis":
            return tree.below[verb] & run(verb, tree.size) & (tree.labelled("mark") | tree.quoted)
    return 0
