"""Where taking out a detail would widen a claim.

"A man was arrested in Leeds" implies that a man was arrested. Nothing of the kind holds under a
negation ("was not seen in Leeds"), a superlative ("the largest in Leeds"), a rule ("is banned in
Leeds") or a generality ("people in Leeds pay more").
"""

import re

from nutgraf.shortening.masks import indices_of, last_of, mask_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import PLAIN_VERBS, is_reporting
from nutgraf.shortening.tree import PLURALS, SUBJECTS
from nutgraf.shortening.vetoes.details import background, descriptions, incidentals
from nutgraf.shortening.vetoes.ties import Presumption, Tie, Ties

_ORDINAL = re.compile(r"[\d,]+(?:st|nd|rd|th)(?:-.*)?|(?:most|least)-.*")
_ARGUMENTS = (*SUBJECTS, "dobj", "attr", "acomp", "oprd")
_STAGES = ("round", "set", "half", "quarter", "inning", "minute", "floor", "degree", "place")
_RANGES = ("in", "since", "among", "of", "on", "at", "across", "for", "to")


def scope_ties(tree: Outline) -> Ties:
    ranking = _ranking_words(tree)
    strict = [*_negations(tree), *_comparisons(tree), *_samples(tree)]
    limits = [*_restrictions(tree), *_qualities(tree), *_rules(tree), *_generalities(tree)]
    limits += _rankings(tree, ranking)
    yield from _misread_restrictions(tree)
    for index in indices_of(tree.keyed("including") & tree.names << 2 & run(0, tree.root)):
        is_subject = tree.labels[index - 2] in SUBJECTS  # "Europe, including Turkey,"
        yield is_subject << index - 2, 1 << index
    if not any(map(all, strict + limits)):
        return
    free, doubtful = tree.trimmings | descriptions(tree), incidentals(tree, ranking)
    if tree.days and tree.marked["findings"]:  # ", an audit found [on Monday]", however parsed
        free |= tree.days & ~run(0, last_of(tree.marked["findings"]))
    for tie in strict:
        yield from _graded(tree, tie, free, doubtful)
    free |= tree.days
    for tie in filter(all, limits):
        yield from _graded(tree, tie, free | background(tree, tie[1]), doubtful)


def _graded(tree: Outline, tie: Tie, free: int, doubtful: int) -> Ties:
    """Less the `free` words. The phrases that the `doubtful` ones head are only presumed needed."""
    keepers, needed = tie[0], tie[1] & ~free
    yield Presumption(keepers, needed)
    if not isinstance(tie, Presumption):
        heads = (head for head in indices_of(doubtful & needed) if not tree.below[head] & keepers)
        yield keepers, needed & ~tree.phrases(mask_of(heads))


def _predicate(tree: Outline, verb: int) -> int:
    return tree.core[verb] & ~run(0, verb)


def _alongside(tree: Outline, word: int) -> int:
    """The words that "and" joins on to one."""
    return tree.phrases(tree.offspring[word] & tree.labelled("cc", "conj"))


def _negations(tree: Outline) -> Ties:
    negators = tree.marked["negators"] | tree.keyed("hardly", "scarcely", "rarely", "seldom")
    for index in indices_of(negators & ~tree.names & ~(tree.keyed("only", "just") >> 1)):
        head = index if tree.tags[index] == "IN" else tree.heads[index]
        if tree.keys[head] == "ever":
            head = tree.heads[head]
        scope, verb = tree.core[head], tree.clause_of(index)
        if tree.labels[head] in _ARGUMENTS or tree.labels[index] in _ARGUMENTS:
            scope |= tree.core[verb]
        if tree.labels[index] == "neg":
            scope &= ~tree.phrases(tree.offspring[verb] & tree.labelled(*SUBJECTS))
        yield 1 << index, scope


def _comparisons(tree: Outline) -> Ties:
    """Both sides stay: "more fans than before", "cheaper than in Leeds"."""
    for than in indices_of(tree.keyed("than") & ~((tree.figures | tree.keyed("$")) >> 1)):
        comparatives = (tree.tagged("JJR", "RBR") | tree.keyed("rather", "other")) & run(0, than)
        if comparatives:
            pair = 1 << last_of(comparatives) | 1 << than
            yield pair, pair | run(last_of(comparatives), than) & tree.core[tree.clause_of(than)]
        yield 1 << than, tree.core[than]


def _restrictions(tree: Outline) -> Ties:
    """What says which ones are meant: "fans who bought tickets online"."""
    clauses = tree.labelled("relcl", "acl") & ~tree.asides
    for noun in indices_of(tree.labelled(*SUBJECTS, "dobj") & ~tree.names):
        is_subject = tree.labels[noun] in SUBJECTS
        is_one = tree.tags[noun] == "NN" and (not is_subject or tree.has(noun, "det", "poss"))
        if not tree.offspring[noun] & (clauses if is_one or not is_subject else tree.words):
            continue
        if _is_particular(tree, noun) or (is_subject and _is_a_credit(tree, tree.heads[noun])):
            continue
        own = tree.offspring[noun] & (clauses if is_one or not is_subject else tree.core[noun])
        details = tree.phrases(own) & tree.core[noun]
        is_some = tree.keys[tree.first(noun)] == "some"
        if not (is_one or is_some):
            yield 1 << noun, details if is_subject and not tree.is_past(noun) else own
        yield Presumption(1 << noun, own if is_one and not is_subject else details)


def _misread_restrictions(tree: Outline) -> Ties:
    """The parser may take "men exposed to lead will qualify" for two verbs with no "and"."""
    for second in indices_of(tree.labelled("conj") & tree.tagged("VB")):
        first = tree.heads[second]
        between = run(first, max(first, second))
        if tree.tags[first] == "VBD" and not between & (tree.separators | tree.tagged("CC")):
            yield tree.offspring[first] & tree.labelled(*SUBJECTS), between


def _is_a_credit(tree: Outline, verb: int) -> bool:
    """Unlike "claim a refund" or "found a job"."""
    is_a_deed = tree.has(verb, "dobj") and not tree.has(verb, "ccomp")
    return is_reporting(tree, verb) and (tree.keys[verb] in PLAIN_VERBS or not is_a_deed)


def _samples(tree: Outline) -> Ties:
    """A share is of those who were counted: "three of the 40 farms tested"."""
    counts = tree.keyed("of") << 1 | tree.keyed("the") << 1 & tree.keyed("of") << 2
    for count in indices_of(counts & tree.figures & tree.labelled("nummod")):
        noun = tree.heads[count]
        yield 1 << noun, tree.offspring[noun] & tree.labelled("relcl", "acl", "prep") & ~tree.asides


def _is_particular(tree: Outline, noun: int) -> bool:
    """As "a man" and "two men" are, in a story of what happened."""
    determiner = tree.child(noun, "det")
    if determiner is None:
        is_indefinite = tree.tags[noun] in PLURALS and tree.has(noun, "nummod")
    else:
        is_indefinite = tree.keys[determiner] in ("a", "an", "several")
    return is_indefinite and (tree.labels[noun] not in SUBJECTS or tree.is_past(noun))


def _qualities(tree: Outline) -> Ties:
    """A thing is safe, free or open only for some, somewhere, or on some terms."""
    for terms in indices_of(tree.keyed("part") & tree.keyed("as") << 1):
        yield tree.keyed("able", "allowed", "permitted") & run(0, terms), 1 << terms
    for quality in indices_of(tree.labelled("acomp")):
        phrases = tree.offspring[quality] | tree.offspring[tree.heads[quality]] & ~run(0, quality)
        for use in tree.dependants(quality, "xcomp"):  # "unsafe to drink in Marlow"
            phrases |= tree.offspring[use] & tree.keyed("in")
        for phrase in indices_of(phrases & tree.keyed("for", "to", "in", "at") & ~tree.asides):
            is_place = tree.keys[phrase] in ("in", "at")
            yield 1 << quality, 1 << phrase if is_place else tree.core[phrase]


def _rankings(tree: Outline, ranking: int) -> Ties:
    """Superlatives, shares, and words such as "first", "all" and "only"."""
    for index in indices_of(ranking):
        head = index if tree.labels[index] in (*_ARGUMENTS, "pobj") else tree.modified_by(index)
        if head > index:
            yield 1 << head, 1 << index
        scope, verb = tree.core[head], tree.heads[head]
        if tree.is_verb(head):
            scope &= ~run(0, index) & ~_alongside(tree, head)
        elif tree.labels[head] in SUBJECTS:
            scope |= 0 if _is_a_credit(tree, verb) else _predicate(tree, verb)
        elif tree.labels[head] in (*_ARGUMENTS, "pobj"):  # "played its first concert in Europe"
            ranges = tree.offspring[tree.clause_of(head)] & ~run(0, head) & ~tree.asides
            scope |= ranges & (tree.keyed(*_RANGES) | tree.labelled("npadvmod"))
        feats = tree.tagged("TO") & tree.tagged("VB") >> 1 & run(index, index + 8)
        tie = 1 << index, scope | (0 if tree.labels[head] in SUBJECTS else feats)
        is_label = tree.key(index + 1) in _STAGES or tree.keys[index] in ("each", "majority")
        yield Presumption(*tie) if is_label else tie


def _ranking_words(tree: Outline) -> int:
    keys, keyed = tree.keys, tree.keyed
    ordinals = keyed(*filter(_ORDINAL.fullmatch, keys))
    ordinals |= mask_of(i for i in indices_of(tree.tagged("JJ")) if "est-" in keys[i])
    words = tree.tagged("JJS", "RBS") | tree.marked["quantifiers"]
    if not words:
        return ordinals
    harmless = keyed("latest") | keyed("least", "most") & keyed("at") << 1
    harmless |= keyed("few") & keyed("a", "last", "past", "next") << 1
    harmless |= (
        tree.tagged("RBS") & (keyed("likely") | tree.tagged("RB")) >> 1 & ~(keyed("the") << 1)
    )
    harmless |= keyed("last") & tree.marked["periods"] >> 1 & ~(keyed("of") >> 2)
    harmless |= keyed("last") & ~(tree.tagged("DT", "PRP$", "POS") << 1 | tree.tagged("RB"))
    harmless |= keyed("percent", "%") & ~(keyed("of") >> 1) & ~tree.labelled(*SUBJECTS)
    return ordinals | words & ~(harmless | tree.names | tree.titles | tree.verbs)


def _rules(tree: Outline) -> Ties:
    """What is banned, denied, allowed or measured holds only as far as the sentence says."""
    rules = tree.marked["scoping"] & ~tree.labelled("amod") & ~tree.names
    rules &= ~(tree.labelled("compound") & tree.keyed("closing", "opposition"))
    for index in indices_of(rules):
        head = tree.heads[index] if tree.labels[index] == "compound" else index
        scope = _predicate(tree, head) & ~_alongside(tree, index)
        for thing in tree.dependants(index, "dobj"):  # To ban two things is to ban each.
            scope &= ~_alongside(tree, thing)
        if tree.labels[index] in ("acomp", "attr"):
            scope |= _predicate(tree, tree.heads[index])
        for subject in tree.dependants(index, "nsubjpass"):
            scope |= tree.core[subject]
        for subject in tree.dependants(index, "nsubj"):  # "the rate for women rose"
            scope |= tree.phrases(tree.offspring[subject] & tree.keyed("for", "among", "in"))
        yield 1 << index, scope


def _generalities(tree: Outline) -> Ties:
    """What can, must or tends to happen."""
    for subject in indices_of(tree.labelled("nsubj", "nsubjpass")):
        verb = tree.heads[subject]
        if tree.offspring[verb] & tree.keyed("must", "can", "should"):
            yield 1 << verb, _predicate(tree, verb)
        elif _is_a_kind(tree, subject) and not (_is_a_credit(tree, verb) or tree.is_past(verb)):
            yield 1 << verb, tree.offspring[verb] & tree.keyed(*_RANGES) & _predicate(tree, verb)
            yield Presumption(1 << verb, _predicate(tree, verb))


def _is_a_kind(tree: Outline, noun: int) -> bool:
    return tree.tags[noun] == "NNS" and not tree.has(noun, "det", "poss", "nummod")
