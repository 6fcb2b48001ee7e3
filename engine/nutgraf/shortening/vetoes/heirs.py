"""The few ways in which a word can take the place of its head and claim nothing new."""

from nutgraf.shortening.masks import first_of, last_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import is_reporting
from nutgraf.shortening.times import dating_words
from nutgraf.shortening.tree import AUXILIARIES, SUBJECTS

_FACTUAL = ("after", "when", "as", "while", "because", "although", "though")
_PLACING = ("in", "at", "on", "near", "outside")
_STAND_INS = ("do", "does", "did", "is", "are", "was", "were", "has", "have", "had", "will")


def inherits(tree: Outline, heir: int, others: int, cut: int) -> bool:
    """`others` are the rest of the cut's orphans, which the heir would have to adopt."""
    head, label = tree.heads[heir], tree.labels[heir]
    if label == "conj" and tree.is_verb(heir):
        return tree.is_verb(head) and _is_second_verb(tree, heir, others, cut)
    if label == "attr" and tree.labels[head] == "relcl":  # "Lee, [who is] the mayor,"
        is_bare = cut & ~run(0, tree.first(head) - 1) == 0b11 << head >> 1 and not others
        return is_bare and tree.key(head - 2) == "," and tree.keys[head] in ("is", "are")
    if tree.is_clause(heir) and cut >> tree.root & 1:
        return _is_whole_sentence(tree, heir, cut)
    owner = tree.heads[head] if label == "pobj" else head
    if cut >> tree.clause_of(owner) & 1:
        return False
    if label == "conj":  # "Al, [Ed] and Jo"
        is_middle = tree.labels[head] == "conj" and cut >> tree.first(head) & 1 == 1
        return is_middle and others == tree.offspring[head] & tree.labelled("cc") != 0
    if tree.heirs(owner) >> heir & 1:
        lead_up = run(tree.first(owner), tree.first(heir) - 1) & tree.words
        is_exact = not lead_up & ~cut and last_of(lead_up) == last_of(cut)
        return is_exact and not others & ~(tree.asides | tree.labelled("prep", "cc", "conj"))
    if others:
        return False
    if label == "prep":  # "[at a shop] in Leeds"
        opener = tree.heads[head]
        is_place = tree.keys[opener] in _PLACING and tree.keys[heir] == "in"
        return is_place and cut >> opener & 1 == 1 and tree.is_in(head, "places")
    return tree.is_in(heir, "days") and tree.is_in(head, "days") and last_of(cut) == head


def _is_second_verb(tree: Outline, verb: int, others: int, cut: int) -> bool:
    """From "Lee came and won", "Lee won". From "Lee won, and Kay lost", "Kay lost"."""
    head, last = tree.heads[verb], last_of(cut)
    if first_of(cut) == head and last == verb - 1 and tree.keys[last] == "and":
        is_parallel = tree.tags[head] == tree.tags[verb] and tree.tags[verb] in ("VB", "VBG", "VBN")
        is_done = tree.is_past(head) and not tree.keyed("it") & run(0, head)  # not "it was a crime"
        if is_parallel and is_done and not tree.has(head, "ccomp", "xcomp"):
            return not others & ~run(0, head)
    if tree.labels[head] == "ccomp" and tree.key(tree.first(verb)) == "that":
        # "said [that the pier was rotten and] that it would close"
        lead_up = run(tree.first(head), tree.first(verb) - 1) & tree.words
        is_exact = cut >> tree.first(head) << tree.first(head) & ~(1 << tree.first(verb)) == lead_up
        return is_exact and not others and _stands_alone(tree, verb)
    subject = tree.child(head, *SUBJECTS)
    if subject is None or tree.tensed(head) is None or tree.tensed(verb) is None:
        return False
    is_whole = tree.word_after(last) == tree.first(verb) and _stands_alone(tree, verb)
    if not is_whole or tree.keys[last] not in ("and", "but", "yet"):
        return False
    if tree.has(head, "ccomp") and tree.keys[last] == "and" and not is_reporting(tree, verb):
        return False  # the second verb may be part of what was said or thought
    if tree.has(verb, *SUBJECTS):
        return not (others & ~tree.labelled("mark", "parataxis") or tree.has(verb, "mark"))
    is_speech_act = is_reporting(tree, verb) or tree.is_in(verb, "urging")
    if is_speech_act and tree.labels[head] == "ccomp" and tree.heads[head] < head:
        return False  # In "Lee said the play was dull and urged us to go", Lee did the urging.
    # In "was held and questioned", the parser may take the participle for a past tense.
    is_bare = tree.tags[verb] == "VBD" and tree.keys[verb] not in _STAND_INS
    if (is_bare and tree.has(head, *AUXILIARIES)) or tree.labels[head] == "relcl":
        return False
    return not (others & run(subject + 1, head) or tree.core[subject] & cut)


def _is_whole_sentence(tree: Outline, verb: int, cut: int) -> bool:
    """Whether a subordinate clause is asserted, and is all that the cut leaves."""
    last, marked = last_of(cut), tree.marked
    if tree.words & ~cut & ~tree.below[verb] & ~(tree.in_asides & ~run(0, verb)):
        return False
    if tree.mark_after(last) in (":", ";") and last < tree.first(verb):
        return not cut & marked["speech-verbs"]
    doubts = marked["negators"] | marked["hedges"]
    if tree.labels[verb] == "ccomp" and tree.heads[verb] == tree.root:
        mark = tree.child(verb, "mark")
        if tree.tags[tree.first(verb)][0] == "W" or (mark and not cut & tree.keyed("that")):
            return False
        is_vouched = tree.keys[tree.root] == "is" and not cut & (doubts | tree.labelled("poss"))
        is_vouched &= bool(tree.offspring[tree.root] & marked["truths"])
        is_stated = is_vouched or tree.spliced >> verb & 1 or is_reporting(tree, tree.root)
        return bool(is_stated) and (mark is None or cut >> mark & 1 == 1)
    is_opener = tree.heads[last] == verb and tree.keys[last] in _FACTUAL
    if tree.labels[verb] not in ("advcl", "relcl") or not is_opener or last > verb:
        return False
    doubts |= marked["speech-verbs"] & tree.verbs | tree.labelled("ccomp")
    is_fact = tree.is_past(verb) or tree.keys[last] == "as"
    doubts |= dating_words(tree)
    return is_fact and not cut & doubts and _stands_alone(tree, verb)


def _stands_alone(tree: Outline, verb: int) -> bool:
    """Unlike "but Kay did not", or "and two others fled"."""
    is_elliptical = tree.last(verb) <= verb + 1 and tree.keys[verb] in _STAND_INS
    return not (is_elliptical or tree.core[verb] & tree.marked["back-references"])
