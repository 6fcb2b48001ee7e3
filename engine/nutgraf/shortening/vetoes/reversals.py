"""Words that take back the rest of their sentence, or tell the other half of it."""

from nutgraf.shortening.masks import indices_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import is_reporting
from nutgraf.shortening.tree import SUBJECTS
from nutgraf.shortening.vetoes.ties import Ties

_TURNING = ("only", "later", "then", "now", "since", "instead", "still", "yet")
_PLANNED = ("due", "expected", "hoped", "meant", "planned", "scheduled", "set", "supposed")
_LEADS_UP = ("after", "when", "as", "because", "whose")
_DEATHS = ("dead", "died", "dies", "kill", "killed", "killing", "murdered", "slain", "survivors")
_RECOVERING = ("rallying", "rebounding", "recovering")
_SPARED = ("alive", "safe", "unharmed", "unhurt")
_RESTORING = ("replac", "swap", "rebuil", "reopen")


def reversal_ties(tree: Outline) -> Ties:
    yield from _doubts(tree)
    yield from _undoings(tree)
    yield from _turns(tree)
    yield from _other_sides(tree)
    yield from _halves(tree)


def _doubts(tree: Outline) -> Ties:
    """As in "..., a claim that judges found to be false"."""
    yield tree.words, tree.marked["doubts"] & ~tree.names
    denials = tree.marked["negators"] | tree.keyed("impossible", "unable")
    for proof in indices_of(tree.marked["proofs"]):  # "in a video that could not be confirmed"
        if negators := denials & run(max(proof - 3, 0), proof):
            yield tree.verbs & run(0, proof), negators | 1 << proof
    for noun in indices_of(tree.marked["assertions"] & tree.nouns):
        if tree.mark_before(tree.first(noun)) in (",", "--") and tree.has(noun, "relcl", "acl"):
            yield tree.verbs & run(0, tree.first(noun)), 1 << noun


def _undoings(tree: Outline) -> Ties:
    """As in "won the medal, which was later stripped from her"."""
    verbs = tree.marked["reversals"] & tree.tagged("VBD", "VBN", "VBP", "VBZ")
    verbs &= ~tree.labelled("amod")
    hurdles = tree.keyed("appeal", "approval", "must", "ratified") & tree.in_asides
    hurdles &= ~tree.tagged("VB")
    for index in indices_of(verbs | hurdles):
        is_comment = tree.in_asides >> index & 1 or tree.labels[index] in ("conj", "advcl", "relcl")
        is_comment |= tree.labels[index] == "acl" and tree.is_clause(index)
        if is_comment and tree.keys[tree.first(index)] not in _LEADS_UP:
            yield 1 << tree.root | tree.verbs & run(0, index - 1), 1 << index
    sequels = tree.marked["reversals"] | tree.keyed(*_RECOVERING)
    for sequel in indices_of(sequels & tree.tagged("VBG") & tree.keyed("before") << 1):
        yield 1 << tree.clause_of(sequel), 1 << sequel  # "fell before recovering"
    for before in indices_of(tree.keyed("before") & tree.separators << 1):
        # "Reports said it was a bomb, before police found a burst tire"
        yield tree.marked["speech-verbs"] & run(0, before), 1 << before | 1 << tree.heads[before]
    for clause in indices_of(tree.asides & tree.labelled("advcl")):  # ", striking only its fines"
        limits = tree.core[clause] & tree.keyed("only") & ~(tree.keyed("not") << 1)
        yield 1 << tree.heads[clause], limits


def _turns(tree: Outline) -> Ties:
    """What follows "but" or "though" stays if it may take back what went before."""
    # Either half of "said that ... but that ..." would misreport the speaker.
    yield tree.verbs, tree.keyed("but") & (tree.keyed("that") & tree.labelled("mark")) >> 1
    undoing = tree.marked["negators"] | tree.marked["reversals"] | tree.keyed(*_TURNING)
    for turn in indices_of(tree.keyed("but", "though", "although", "yet", "however")):
        head = tree.heads[turn]
        if tree.labels[turn] != "cc":
            if tree.own_words(head) & undoing & ~(1 << turn) and tree.first(head) > 1:
                yield tree.verbs & run(0, turn), 1 << head
        elif head < turn:
            for second in tree.dependants(head, "conj"):
                subject = tree.child(second, *SUBJECTS)
                is_about_it = subject is None or tree.keys[subject] in ("that", "this", "it")
                is_about_it &= not is_reporting(tree, second)
                was_a_plan = tree.core[head] & tree.keyed(*_PLANNED)
                undoers = tree.own_words(second) & undoing
                if undoers or is_about_it or was_a_plan:
                    yield 1 << head, 1 << second | undoers


def _other_sides(tree: Outline) -> Ties:
    """As in "..., not the mayor" and "..., versus 60% today"."""
    sides = tree.keyed("not", "compared", "unlike") & tree.separators << 1
    sides = sides & ~(tree.keyed("only", "just") >> 1) | tree.keyed("versus", "vs.")
    sides |= tree.keyed("instead") & tree.keyed("of") >> 1
    for side in indices_of(sides):
        yield tree.statement_of(tree.heads[side]) & tree.verbs & run(0, side), 1 << side
        yield 1 << side, tree.core[side] | tree.marked["days"] & run(side, side + 4)


def _halves(tree: Outline) -> Ties:
    """One change or one result, told in two verbs: "killed nine and wounded 20"."""
    deaths = tree.keyed(*_DEATHS)
    for second in indices_of(tree.labelled("conj") & tree.verbs):
        first = tree.heads[second]
        one = tree.own_words(first) & ~tree.below[second] & deaths
        other = tree.own_words(second) & deaths
        if one and not other:
            yield 1 << second, 1 << first
        is_result = {tree.keys[first], tree.keys[second]} == {"won", "lost"}
        is_restored = tree.keys[second].startswith(_RESTORING) or tree.key(second + 1) in _SPARED
        if (other and not one) or is_result or is_restored:
            yield 1 << first, 1 << second
