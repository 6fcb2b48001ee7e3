"""Words that limit a claim. The claim cannot stay without them."""

import re
from itertools import groupby

from nutgraf.shortening.masks import indices_of, mask_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.vetoes.ties import Ties

_MODIFYING = ("advmod", "amod", "compound", "nmod", "prep", "intj", "dep")
_SCORE = re.compile(r"\d+-\d+")


def qualifier_ties(tree: Outline) -> Ties:
    yield from _modifiers(tree)
    yield from _hedges(tree)
    yield from _conditions(tree)
    yield from _occasions(tree)
    yield from _scores(tree)


def _modifiers(tree: Outline) -> Ties:
    """Words such as "alleged", "former", "attempted" and "almost"."""
    marked = tree.marked
    altering = marked["hedges"] | marked["negators"] | marked["altering"] | marked["quantifiers"]
    altering |= tree.keyed("then", "late", "once") & tree.labelled("amod")
    altering |= tree.keyed("then") & tree.tagged("DT", "PRP$", "POS") << 1
    harmless = tree.days | tree.keyed("further", "near") & ~tree.labelled("amod")
    harmless |= tree.keyed("so-called") & tree.keyed('"') >> 1  # The marks say as much.
    harmless |= tree.keyed("separate") & tree.marked["occasions"] >> 1
    for index in indices_of(altering & tree.labelled(*_MODIFYING) & ~harmless):
        head = tree.modified_by(index)
        if tree.is_person(head):  # The name may stand alone, but the title may not.
            yield run(index + 1, head - 1) & marked["person-nouns"], 1 << index
        else:
            yield 1 << head | 1 << tree.heads[index] | run(index + 1, head) & tree.nouns, 1 << index


def _scores(tree: Outline) -> Ties:
    """The sets of "6-2 7-6 (7-1) 7-5" are one figure. A tie-break in brackets may go."""
    words = tree.words
    for pair in tree.brackets:
        words &= ~pair.mask
    runs = groupby(indices_of(words), lambda index: bool(_SCORE.fullmatch(tree.keys[index])))
    for sets in (mask_of(indices) for is_score, indices in runs if is_score):
        yield sets, sets


def _hedges(tree: Outline) -> Ties:
    """Those that cover a whole statement: "-- possibly --", "on average", "so far"."""
    adverbs = indices_of(tree.marked["hedges"] & (tree.tagged("RB") | tree.keyed("as") << 1))
    reservations = tree.marked["reservations"] | tree.keyed("only") & tree.titles
    reservations &= ~(tree.keyed("separate") & tree.marked["occasions"] >> 1)
    reservations |= tree.keyed("only") & tree.tagged("DT", "PRP$", "NNP") >> 1 & run(0, tree.root)
    for index in (*filter(tree.is_set_off, adverbs), *indices_of(reservations)):
        yield tree.statement_of(index) & tree.verbs, 1 << index
    afterthoughts = tree.keyed("least") & tree.separators << 2 & tree.tagged("IN", "RB") >> 1
    for least in indices_of(afterthoughts):  # ", at least in town"
        yield tree.verbs, run(least - 1, least + 1)


def _conditions(tree: Outline) -> Ties:
    """A condition or an exception stays, in full, with the statement that holds it."""
    openers = tree.marked["conditions"] & ~tree.names
    openers &= ~(tree.keyed("if") & tree.keyed("even", "as") << 1)  # It holds either way.
    openers &= ~(tree.keyed("rather") & run(0, 1))
    openers |= tree.keyed("only") & tree.tagged("IN", "WRB") >> 1
    openers |= tree.keyed("provided", "providing", "should", "bar") & (tree.separators << 1 | 1)
    openers |= tree.keyed("were", "had", "failing") & 1
    for index in indices_of(openers):
        phrase = index if tree.last(index) > index else tree.heads[index]
        is_question = tree.labels[phrase] == "ccomp" and tree.keys[index] == "if"
        if not is_question:
            yield tree.statement_of(phrase), 1 << index
            terms = tree.core[phrase] | tree.offspring[phrase] & tree.labelled("conj")
            yield 1 << index, terms & ~run(0, index) & ~tree.trimmings
    for index in indices_of(tree.keyed("without")):
        verbs = tree.verbs if tree.mark_before(index) else 1 << tree.clause_of(index)
        yield verbs & run(0, index), 1 << index
    correlatives = tree.tagged("JJR", "RBR") & (tree.keyed("the") & (tree.separators << 1 | 1)) << 1
    yield correlatives, correlatives  # "the bigger the boat, the higher the fee"


def _occasions(tree: Outline) -> Ties:
    """Of what has not happened, "when" and "after" state a condition."""
    for opener in indices_of(tree.keyed("when", "once", "after", "whenever", "where", "before")):
        clause = tree.heads[opener]
        verb, tensed = tree.heads[clause], tree.tensed(clause)
        if tree.labels[clause] != "advcl" or tree.keys[clause : clause + 2] == ("comes", "to"):
            continue
        if not (tree.is_past(verb) if tensed is None else tree.tags[tensed] == "VBD"):
            yield 1 << verb, tree.core[clause] & ~tree.trimmings
        elif tree.keys[opener] == "when" and tree.tags[verb] == "VBG":
            yield 1 << verb, 1 << clause  # "was driving home when" only sets the scene
