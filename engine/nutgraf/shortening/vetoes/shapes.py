"""The shapes in which writers put their caveats. Such a phrase stays unless known to be harmless.

No list could hold every caveat (", in effigy,", ", at best,"), but the harmless kinds are few: a
day, a place, an occasion of speech, a second fact.
"""

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import PLAIN_VERBS, attributing_words, is_reporting
from nutgraf.shortening.times import dating_words
from nutgraf.shortening.tree import SUBJECTS
from nutgraf.shortening.vetoes.ties import Presumption, Ties

_PLACING = ("in", "at", "on", "near", "outside", "inside", "aboard", "off", "across", "along")
_ORIGINS = ("of", "from", "by", "against")
_CONCEDING = ("though", "although", "albeit", "whereas", "yet", "but", "or")
_POINTING = ("that", "this", "these", "those")
_GROUNDS = ("based", "on")
_BRIEF = 8
"""The most words in a phrase that is taken for a caveat, and not for a second fact."""
_COMPLEMENTS = ("dobj", "attr", "acomp", "xcomp", "oprd", "auxpass")


def shape_ties(tree: Outline) -> Ties:
    marked = tree.marked
    warnings = marked["negators"] | marked["hedges"] | tree.keyed("only", "just", "merely")
    warnings &= ~tree.names
    limits = (warnings | dating_words(tree)) & ~tree.days
    phrases = tree.labelled("prep", "advmod", "advcl", "acl")
    bare = tree.labelled("npadvmod", "appos") & tree.tagged("NN")  # ", tongue in cheek,"
    bare |= tree.tagged("JJ") & tree.keyed("that", "of") >> 1  # ", unaware that"
    phrases |= bare & tree.separators << 1
    for phrase in indices_of(phrases & ~tree.days & ~marked["person-nouns"]):
        if tree.has(phrase, *SUBJECTS) or tree.keys[phrase] == "according":
            continue
        if _is_an_occasion(tree, phrase) or _is_beside(tree, phrase):
            continue
        if tree.mark_before(tree.first(phrase)) and tree.mark_after(tree.last(phrase)):
            yield from _interjection(tree, phrase, warnings)
        elif tree.labels[phrase] == "prep":
            yield from _detail(tree, phrase, limits)
    yield from _comments(tree)
    yield from _definitions(tree)
    yield from _premodifiers(tree)
    known = attributing_words(tree) | tree.quoted
    yield from _unlisted_credits(tree, known)
    yield from _misread_credits(tree, known)


def _interjection(tree: Outline, phrase: int, warnings: int) -> Ties:
    """A phrase with no tense, set off at the start, in the middle or at the end."""
    head, first, words = tree.heads[phrase], tree.first(phrase), tree.core[phrase]
    is_opening = first == tree.first(head) and tree.is_verb(head)
    if tree.names >> head & 1 or tree.trimmings >> phrase & 1:
        return
    if tree.is_verb(phrase):
        limiting = warnings & ~tree.marked["negators"] & ~tree.tagged("MD")
        is_sequel = tree.tags[phrase] in ("VBG", "VB") and not (is_opening or words & limiting)
        is_harmless = _describes(tree, phrase) or is_sequel
    elif tree.keys[first] in ("with", "as") and not words & warnings:
        is_harmless = is_opening or tree.is_past(head) or bool(words & tree.verbs)
    else:
        is_harmless = _is_a_place(tree, phrase, *_ORIGINS) and not words & tree.figures
    if is_harmless:
        return
    owner = head if tree.in_asides >> head & 1 else tree.clause_of(phrase)
    tie = tree.with_partners(owner) | 1 << head, 1 << phrase | 1 << first
    if is_opening:
        sets_terms = tree.tags[phrase] == "IN" and not tree.is_past(head)
        is_firm = sets_terms or bool(words & warnings) or not tree.has(head, *SUBJECTS)
    else:
        is_firm = words.bit_count() <= _BRIEF or phrase < head or tree.tags[phrase] == "JJ"
    if is_firm:
        yield tie
    elif words & warnings or not tree.is_past(head):
        yield Presumption(*tie)


def _detail(tree: Outline, phrase: int, limits: int) -> Ties:
    """A prepositional phrase with no commas round it."""
    head, noun = tree.heads[phrase], tree.child(phrase, "pobj")
    if noun is None or tree.trimmings >> phrase & 1:
        return
    yield 1 << phrase, tree.offspring[phrase] & tree.labelled("npadvmod")  # "a mile from"
    is_place = _is_a_place(tree, phrase)
    is_bare = tree.tags[noun] in ("NN", "JJ") and not tree.has(noun, "det", "poss", "prep")
    is_idiom = is_bare and tree.keys[phrase] in ("in", "at", "on") and not is_place
    if is_idiom or run(tree.first(phrase), noun) & limits:  # "in error", "in just two towns"
        yield 1 << head, 1 << phrase
    elif tree.is_verb(head) and not (is_place or tree.is_past(head)):
        yield Presumption(1 << head, 1 << phrase)


def _is_an_occasion(tree: Outline, phrase: int) -> bool:
    """Whether a phrase only says where or how something was said."""
    verb = tree.clause_of(phrase)
    is_a_deed = tree.has(verb, "dobj", "auxpass") and tree.keys[verb] not in PLAIN_VERBS
    is_credit = is_reporting(tree, verb) and not is_a_deed
    if (speaker := tree.child(verb, *SUBJECTS)) is not None:
        in_the_claim = tree.labelled(*SUBJECTS) & run(0, phrase) and phrase < speaker
        is_credit &= not (in_the_claim or tree.below[speaker] >> phrase & 1)
    return is_credit or bool(tree.offspring[phrase] & tree.marked["occasions"])


def _is_beside(tree: Outline, phrase: int) -> bool:
    return bool(tree.marked["beside"] & run(tree.first(phrase), phrase))


def _is_a_place(tree: Outline, phrase: int, *links: str) -> bool:
    places = tree.names & ~tree.marked["periods"] | tree.marked["places"]
    return tree.keys[phrase] in (*_PLACING, *links) and bool(tree.offspring[phrase] & places)


def _describes(tree: Outline, participle: int) -> bool:
    """Unlike the participle of "The attack, foiled by police, was paid for abroad"."""
    plain = tree.marked["describing"] | tree.marked["releases"]
    return bool(plain >> participle & 1) and tree.keys[participle : participle + 2] != _GROUNDS


def _comments(tree: Outline) -> Ties:
    """What comes after a claim, and denies, doubts or concedes something."""
    negators = tree.marked["negators"] & ~tree.names & ~(tree.keyed("only", "just") >> 1)
    chances = tree.marked["hedges"] & tree.tagged("MD")
    for comment in indices_of(tree.asides & ~tree.labelled("advcl", "prep")):
        head = tree.heads[comment]
        if head < comment and tree.keys[tree.first(comment)] not in ("who", "whose"):
            denials = tree.own_words(comment) & negators & ~tree.quoted
            yield 1 << tree.clause_of(comment), denials
            yield Presumption(1 << tree.clause_of(comment), tree.core[comment] & chances)
    for turn in indices_of(tree.keyed(*_CONCEDING) & tree.separators << 1 & ~run(0, tree.root)):
        head = tree.heads[turn]
        claim = head if head < turn else tree.heads[head]
        tie = 1 << claim | (tree.keys[turn] == "or") << tree.clause_of(turn), 1 << turn
        if tree.keys[turn] != "but":
            yield tie
        elif tree.keyed(*_POINTING) & tree.tagged("DT") & ~run(0, turn):
            yield Presumption(*tie)  # ", but a court ruled against that ban"
    for hedge in indices_of(tree.marked["hedges"] & tree.tagged("RB") & tree.keyed("and") << 1):
        yield tree.figures & run(0, hedge), run(hedge, hedge + 2) & tree.words  # "and perhaps more"
    for negator in indices_of(negators & ~tree.in_asides):
        if tree.labels[tree.heads[negator]] == "advmod":  # "no longer"
            yield 1 << tree.clause_of(negator), 1 << negator


def _definitions(tree: Outline) -> Ties:
    """A clause with no commas round it says which is meant: "fans whose trains were late"."""
    for clause in indices_of(tree.labelled("relcl", "acl") & ~tree.asides):
        noun = tree.heads[clause]
        if not tree.is_noun(noun) or tree.names >> noun & 1 or _describes(tree, clause):
            continue
        is_subject = tree.labels[noun] in SUBJECTS and noun < tree.heads[noun]
        is_many = tree.tags[noun] == "NNS"
        if is_many and is_subject:
            terms = tree.offspring[clause] & tree.labelled("prep") & ~tree.days
            yield 1 << noun, 1 << clause | terms
        elif is_subject and not tree.is_past(clause):
            yield 1 << noun, 1 << clause
        elif is_many and not (tree.is_past(noun) or tree.has(noun, "det", "amod", "compound")):
            yield Presumption(1 << noun, 1 << clause)


def _premodifiers(tree: Outline) -> Ties:
    """A noun or participle before a noun says what kind: "a water pistol", "a staged crash"."""
    plain = tree.trimmings | tree.names | tree.days
    for word in indices_of(tree.labelled("amod", "compound", "nmod") & ~plain):
        noun = tree.heads[word]
        if word < noun and "-" not in tree.keys[word]:
            is_a_kind = tree.tags[word] != "JJ" or tree.figures << 1 >> word & 1
            yield (1 << noun, 1 << word) if is_a_kind else Presumption(1 << noun, 1 << word)


def _unlisted_credits(tree: Outline, known: int) -> Ties:
    """A comma, a subject and a verb with no object name a source: ", the bank calculated"."""
    for subject in indices_of(tree.labelled("nsubj") & ~tree.tagged("WP", "WDT")):
        verb, start = tree.heads[subject], tree.first(subject)
        if tree.key(start - 1) != "," or tree.has(verb, *_COMPLEMENTS):
            continue
        clauses = tree.labelled(*SUBJECTS) & run(0, start - 1)
        if clauses and tree.tensed(verb) == verb and not tree.has(subject, "conj"):
            claim = tree.heads[first_of(clauses)]
            yield (not tree.has(claim, "mark")) << claim, 1 << verb & ~known


def _misread_credits(tree: Outline, known: int) -> Ties:
    """The parser may take the verb of ", a rival claims," for a noun, or for its description."""
    sayings = tree.marked["speech-verbs"] | tree.marked["findings"]
    sayings |= tree.keyed("charged", "states")
    ends = tree.separators >> 1 | ~run(0, last_of(tree.words) - 1)
    ends |= tree.labelled("acl") & ~tree.tagged("VBG") & tree.keyed("in", "on", "at") >> 1
    for verb in indices_of(sayings & ends & ~known & ~(tree.tagged("DT", "IN", "JJ", "PRP$") << 1)):
        commas = tree.keyed(",") & run(0, verb)
        if commas and tree.tagged("DT", "PRP", "PRP$", "NNP", "NNS") >> last_of(commas) + 1 & 1:
            yield tree.verbs & ~run(last_of(commas), verb), 1 << verb
