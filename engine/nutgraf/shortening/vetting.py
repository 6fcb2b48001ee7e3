"""The checks that every cut must pass, whatever rule proposed it."""

from dataclasses import replace

from nutgraf.shortening.attribution import attributing_words
from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import AUXILIARIES, FINITE, SUBJECTS, Tree

_NOUN_STARTS = ("DT", "PRP", "PRP$", "NN", "NNS", "NNP", "NNPS", "CD", "POS")
_PERSON = frozenset(("he", "him", "his", "she", "her"))
_GROUP = frozenset(("they", "them", "their"))
_THING = frozenset(("it", "its"))


class Vetting:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._attributing = attributing_words(tree)
        self._nouns = tree.tagged("NN", "NNS", "NNP", "NNPS") & ~tree.marked["days"]
        self._pinned = self._attributing | tree.marked["qualifiers"] & ~tree.names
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
        if cut.words & self._lost_claim or (cut.top is not None and self._is_half_a_pair(cut)):
            return None
        if self._reattaches(cut) or (
            cut.top is not None and _leaves_a_seam(self._tree, cut, cut.top)
        ):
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

    def _reattaches(self, cut: Cut) -> bool:
        """Whether what follows might be about the cut words, and would pass to those before."""
        tree, last = self._tree, last_of(cut.words)
        later = tree.words & run(last + 1, tree.size)
        if not later or cut.top is None or not cut.words & self._nouns:
            return False
        start = first_of(later)
        is_detail = tree.tags[start] == "IN" and tree.keys[start] != "according"
        is_clause = any(map(tree.is_verb, indices_of(cut.words)))
        if is_detail and is_clause and tree.heads[cut.top] < cut.top and tree.root < last:
            return True
        for phrase in (start, *tree.ancestors(start)):
            if tree.first(phrase) != start:
                break
            if tree.labels[phrase] in ("relcl", "appos") and tree.heads[phrase] < last:
                return True
            is_midway = tree.mark_after(tree.last(phrase)) == "," and tree.mark_before(start) == ","
            if is_midway and self._attributing >> phrase & 1 and phrase != tree.root:
                return tree.mark_before(first_of(cut.words)) != "^"
        return False

    def _is_half_a_pair(self, cut: Cut) -> bool:
        """As in "not after the vote, but before it", or a date that "the same day" refers to."""
        tree, first, last = self._tree, first_of(cut.words), last_of(cut.words)
        if "not" in (tree.key(first - 1), tree.keys[first]):
            return True
        if (
            tree.mark_after(last) == "--"
            and "--" in tree.keys[last + 2 :]
            and tree.mark_before(first)
        ):
            return True
        if "same" in tree.keys[last + 1 :] or "again" in tree.keys[last + 1 :]:
            return True
        joiner = last + 2 if tree.key(last + 1) == "," else last + 1
        is_joined = tree.key(joiner) in ("but", "and", "or") and joiner + 1 < tree.size
        return is_joined and {tree.tags[first], tree.tags[joiner + 1]} <= {"IN", "WRB"}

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


def _leaves_a_seam(tree: Tree, cut: Cut, top: int) -> bool:
    """Whether the words on either side show that the parser has mistaken the phrase."""
    first, last = first_of(cut.words), last_of(cut.words)
    if tree.heads[top] > top or is_day(tree, top):
        return False
    before = first - 1
    if tree.tags[before] in ("IN", "TO", "DT") and tree.labels[before] != "prt":
        return True
    later = tree.words & run(last + 1, tree.size)
    if not later:
        return False
    after = first_of(later)
    if tree.tags[after] in FINITE and not tree.is_in(after, "speech-verbs"):
        verb = tree.heads[after] if tree.labels[after] in AUXILIARIES else after
        subject = tree.child(verb, *SUBJECTS)
        return subject is None or not tree.below[subject] >> top & 1
    starts_a_noun = (
        tree.tags[after] in _NOUN_STARTS and tree.labels[tree.heads[after]] != "npadvmod"
    )
    return starts_a_noun and not tree.mark_after(last) and not tree.is_in(after, "days")


def _lost_claim(tree: Tree) -> int:
    """The "that" after a "said" or "told" for which the parser found nothing said."""
    for verb in indices_of(tree.marked["speech-verbs"]):
        if tree.is_verb(verb) and not tree.has(verb, "ccomp") and tree.labels[verb] != "parataxis":
            return tree.below[verb] & run(verb, tree.size) & (tree.labelled("mark") | tree.quoted)
    return 0
