"""The checks that every cut must pass, whatever rule proposed it.

Many of them read the words beside the cut and not the tree, since it is the tree that may be wrong.
"""

from dataclasses import replace

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.remnants import spoils_the_rest
from nutgraf.shortening.reports import attributing_words
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS, Tree
from nutgraf.syntax.parser import FINITE

_DATES = ("anniversary", "birthday", "deadline", "eve")
_LAPSES = ("shortly", "soon", "just", "long", "right", "hours", "days", "weeks", "months", "years")
_TWO_OBJECTS = ("mak", "made", "call", "nam", "declar", "consider", "giv", "gave", "award", "deem")
_RANGING = ("range", "ranges", "ranged", "vary", "varies", "varied")
_CALLING = ("call", "calls", "called", "asked", "arranged", "waited", "waiting")
_RUN_ONS = ("DT", "PRP", "PRP$", "NN", "NNS", "NNP", "NNPS", "CD", "POS", "JJ", "VBG")


class Vetting:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._attributing = attributing_words(tree)
        self._pinned = self._attributing | tree.marked["qualifiers"] & ~tree.names
        self._pinned |= _lost_claim(tree) | _second_objects(tree) | _disclaimers(tree)
        self._pinned |= _promised(tree)
        self._undoing = _undoing(tree)
        self._nouns = tree.tagged("NN", "NNS", "NNP", "NNPS") & ~tree.marked["days"]
        self._subjects = tree.labelled("nsubj", "nsubjpass")
        self._pronouns = self._find_pronouns()

    def passed(self, cut: Cut) -> Cut | None:
        """The cut with the punctuation that goes with it, or None if it is unsafe."""
        tree, words, top = self._tree, cut.words, cut.top
        if words & self._pinned or self._strands_a_pronoun(cut) or _leaves_a_teaser(tree, cut):
            return None
        is_lead_in = (top is None and cut.leans_on) or words & tree.keyed("after", "following")
        if words & self._undoing and not is_lead_in:
            return None
        if tree.mark_after(last_of(words)) in (":", ";") and not cut.leans_on:
            return None
        if top is not None and (
            not tree.is_unbroken(words)
            or _is_half_a_pair(tree, words)
            or _breaks_a_series(tree, words, top)
            or _leaves_a_seam(tree, words, top)
            or self._reattaches(words, top)
            or spoils_the_rest(tree, words, top)
        ):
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
        after = last_of(words) + 1
        is_possessive = tree.key(after) == "'" and not tree.quoted >> after & 1
        return None if is_possessive else replace(cut, words=words)

    def certainty(self, cut: Cut) -> float:
        """How sure the parser is that the cut is a phrase, and that no word left belongs to it."""
        tree, odds = self._tree, self._tree.parse.odds
        trust = min((float(odds[word, tree.heads[word]]) for word in cut.trusts), default=1.0)
        if cut.top is None:
            return trust
        inside = indices_of(cut.words & tree.words)
        heads = (cut.top, inside[0]) if tree.labels[inside[0]] == "cc" else (cut.top,)
        within = odds[:, inside[0] : inside[-1] + 1].sum(axis=1).tolist()
        doubts = [within[index] for index in indices_of(tree.words & ~cut.words)]
        if not (tree.mark_before(inside[0]) and tree.mark_after(inside[-1])):
            doubts += [1 - within[index] for index in inside if index not in heads]
        return min(trust, float(1 - max(doubts, default=1)))

    def _find_pronouns(self) -> list[tuple[int, int]]:
        """Each pronoun, with the earlier nouns that it could stand for."""
        tree = self._tree
        kinds = (
            (("he", "him", "his", "she", "her"), tree.tagged("NNP") | tree.marked["person-nouns"]),
            (("they", "them", "their"), tree.tagged("NNS", "NNPS") | tree.names & self._subjects),
            (("it", "its"), tree.tagged("NN", "NNP")),
        )
        heads = self._nouns & ~tree.labelled("compound")
        return [
            (index, nouns & heads & run(0, index))
            for pronouns, nouns in kinds
            for index in indices_of(tree.keyed(*pronouns))
        ]

    def _strands_a_pronoun(self, cut: Cut) -> bool:
        if cut.leans_on & self._tree.names:  # the name stays
            return False
        return any(
            nouns & cut.words & self._subjects or (nouns & cut.words and not nouns & ~cut.words)
            for index, nouns in self._pronouns
            if not cut.words >> index & 1
        )

    def _reattaches(self, words: int, top: int) -> bool:
        """Whether what follows might be about the cut words, and would pass to those before."""
        tree, last = self._tree, last_of(words)
        start = tree.word_after(last)
        if start is None:
            return False
        if not words & self._nouns:  # "on Monday, the first day of sales"
            is_glossed = run(start, start + 4) & (tree.marked["periods"] | tree.keyed(*_DATES))
            return bool(is_glossed) and tree.heads[top] < top and _comments_on(tree, words, start)
        if tree.heads[top] < top and _comments_on(tree, words, start):
            return True
        continuing = ("and",) if tree.keys[first_of(words)] == "with" else ("from", "including")
        if tree.mark_before(start) and tree.keys[start] in continuing:
            return True
        is_second_verb = tree.tags[start] == "CC" and tree.tagged(*FINITE) >> start + 1 & 1
        if is_second_verb and tree.labels[top] == "relcl":
            return True
        is_detail = tree.tags[start] == "IN" and tree.keys[start] != "according"
        is_clause = any(map(tree.is_verb, indices_of(words & ~tree.labelled("prep"))))
        if is_detail and is_clause and tree.heads[top] < top and tree.root < last:
            return True
        for phrase in tree.phrases_from(start):
            if tree.labels[phrase] in ("relcl", "appos") and tree.heads[phrase] < last:
                return True
            is_midway = tree.mark_before(start) == tree.mark_after(tree.last(phrase)) == ","
            if is_midway and self._attributing >> phrase & 1 and phrase != tree.root:
                return tree.mark_before(first_of(words)) != "^"
        return False


def _comments_on(tree: Tree, words: int, start: int) -> bool:
    """Whether a cut has ", an amount that..." after it, or a date that may be its own."""
    if tree.mark_before(start):
        is_subject = any(tree.labels[top] in SUBJECTS for top in tree.phrases_from(start))
        is_participle = tree.tagged("VBN") >> start + (tree.tags[start] == "RB") & 1
        is_noun = tree.keys[start] in ("a", "an", "the", "something") and not is_subject
        return is_noun or bool(is_participle and not tree.is_in(start, "speech-verbs"))
    is_event = bool(words & tree.keyed("after", "following", "before", "amid", "despite"))
    return is_event and bool(run(start, start + 1) & (tree.marked["days"] | tree.marked["periods"]))


def _is_half_a_pair(tree: Tree, words: int) -> bool:
    """As in "not after the vote, but before it", or a date that "the same day" refers to."""
    first, last = first_of(words), last_of(words)
    echoes = tree.keyed("same", "another") | tree.keyed("there") & tree.tagged("RB")
    echoes |= tree.keyed("again") & ~tree.tagged("VBD", "VBN", "VBG") >> 1
    if "not" in (tree.key(first - 1), tree.keys[first]) or echoes >> last + 1:
        return True
    if tree.mark_after(last) == "--" and tree.mark_before(first):
        return True
    if tree.mark_before(first) == "--" and "--" in tree.keys[first:last]:
        return True
    ranks = tree.tagged("JJS", "RBS") | tree.keyed("first", "second", "third", "last", "only")
    if tree.keys[first] == "to" and ranks & run(max(first - 8, 0), first):
        return not tree.mark_before(first)  # "the first woman in 20 years to win"
    if tree.tags[first] == "IN" and tree.labelled("conj") & tree.tagged("IN") & run(0, first):
        return not tree.mark_before(first)  # "for it in May and against it in June"
    joiner = last + 2 if tree.key(last + 1) == "," else last + 1
    is_joined = tree.key(joiner) in ("but", "and", "or") and joiner + 1 < tree.size
    return is_joined and {tree.tags[first], tree.tags[joiner + 1]} <= {"IN", "WRB"}


def _breaks_a_series(tree: Tree, words: int, top: int) -> bool:
    """Whether a cut takes part of a route or of a list."""
    first, after = first_of(words), tree.word_after(last_of(words))
    following = "" if after is None else tree.keys[after]
    if following == "then" or (following == "to" and words & tree.keyed("from", "way", "route")):
        return True
    looks_like_an_aside = tree.labels[top] == "appos" or tree.tags[first] == "VBN"
    return looks_like_an_aside and tree.root < top and tree.has(top, "conj")


def _leaves_a_teaser(tree: Tree, cut: Cut) -> bool:
    """As in "The port has one problem [-- silt]"."""
    before = tree.words & run(0, first_of(cut.words) - 1)
    if not before or (cut.top is not None and is_day(tree, cut.top)):
        return False
    noun = last_of(before)
    return tree.is_in(noun, "teasers") and tree.labels[noun] in ("dobj", "attr")


def _leaves_a_seam(tree: Tree, words: int, top: int) -> bool:
    """Whether the words on either side show that the parser has mistaken the phrase."""
    last = last_of(words)
    wants_more = tree.tags[last] == "IN" or (
        tree.is_verb(last) and tree.tagged("RP", "RB") >> last + 1 & 1
    )
    if wants_more and not tree.mark_after(last):
        return True
    first = first_of(words)
    is_lapse = tree.key(first - 1) in _LAPSES or (
        tree.key(first - 2) in ("a", "an", "one") and tree.is_in(first - 1, "periods")
    )
    if is_lapse and tree.keys[first] in ("after", "before"):
        return True
    if tree.keys[first] == "as" and "as" in tree.keys[max(first - 4, 0) : first]:  # "as long as"
        return True
    if tree.heads[top] > top or is_day(tree, top):
        return False
    before, after = first - 1, tree.word_after(last)
    is_unfinished = tree.tags[before] in ("IN", "TO", "DT", "CC") and tree.labels[before] != "prt"
    if is_unfinished or tree.keys[before] == "about":
        return True
    if after is None:
        return False
    if tree.tags[after] in FINITE and not tree.is_in(after, "speech-verbs"):
        verb = tree.heads[after] if tree.labels[after] in AUXILIARIES else after
        subject = tree.child(verb, *SUBJECTS)
        return subject is None or not tree.below[subject] >> top & 1
    is_time = tree.is_in(after, "days") or tree.labels[tree.heads[after]] == "npadvmod"
    return tree.tags[after] in _RUN_ONS and not is_time and not tree.mark_before(after)


def _lost_claim(tree: Tree) -> int:
    """The "that" or quotation after a "told" for which the parser found nothing said."""
    for verb in indices_of(tree.marked["speech-verbs"]):
        if tree.is_verb(verb) and not tree.has(verb, "ccomp") and tree.labels[verb] != "parataxis":
            return tree.below[verb] & run(verb, tree.size) & (tree.labelled("mark") | tree.quoted)
    return 0


def _second_objects(tree: Tree) -> int:
    """What follows the aside in "call the dam, which opened in May, a waste"."""
    found = 0
    for noun in indices_of(tree.labelled("dobj")):
        if tree.keys[tree.heads[noun]].startswith(_TWO_OBJECTS):
            commas = indices_of(tree.keyed(",") & run(noun, tree.size))
            found |= mask_of(comma + 1 for comma in commas[1:]) & tree.tagged("DT")
    return found


def _promised(tree: Tree) -> int:
    """The parts that "two faults:", "range from" or "calls for" leads a reader to expect."""
    ranges = tree.keyed(*_RANGING) & tree.keyed("from") >> 1
    ranges |= tree.keyed(*_CALLING) & tree.keyed("for") >> 1
    colons = tree.keyed(":") & ~tree.quoted
    return _next_after(ranges, tree.keyed("to")) | _next_after(colons, tree.labelled("cc"))


def _next_after(openers: int, words: int) -> int:
    later = words & ~run(0, first_of(openers)) if openers else 0
    return later & -later


def _disclaimers(tree: Tree) -> int:
    """The noun of a comment such as ", a charge she rejects"."""
    return mask_of(
        noun
        for noun in indices_of(tree.marked["assertions"])
        if tree.is_noun(noun) and tree.mark_before(tree.first(noun)) in (",", "--")
    )


def _undoing(tree: Tree) -> int:
    """Words that may take back the rest: "won the medal, which was later stripped from her"."""
    turning_out = tree.keyed("turned", "turns") & tree.keyed("out") >> 1
    denials = tree.keyed("not") & tree.keyed("guilty") >> 1 | tree.keyed("innocence", "innocent")
    hurdles = tree.keyed("appeal", "approval", "must")
    verbs = tree.tagged("VBD", "VBN", "VBZ", "VBP") & ~tree.labelled("amod")
    return turning_out | denials | hurdles | tree.marked["reversals"] & verbs
