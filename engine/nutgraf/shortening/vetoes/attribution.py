"""A claim keeps its source. Only an official's word for a routine event may go."""

from nutgraf.shortening.masks import first_of, indices_of, last_of, mask_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import PLAIN_VERBS, Report, attributing_words, find_report
from nutgraf.shortening.vetoes.ties import Ties
from nutgraf.syntax.parser import FINITE, parse

_NEUTRAL_VERBS = (*PLAIN_VERBS, "announced", "confirmed", "reported", "according")
_HARM = ("kill", "injur", "wound", "hit", "struck", "destroy", "damag", "hurt", "burn", "brok")
_TAKING = ("tak", "left", "leav", "held", "hold", "start")
_COURT_SOURCES = ("affidavit", "court", "prosecutor", "prosecutors")
_GROUNDS = ("charges", "connection", "suspicion")
_BEING = ("are", "were", "been")
_SPONSORED = ("commissioned", "financed", "funded", "hired", "paid", "sponsored")
_ANYONE = ("people", "person", "those", "someone")


def attribution_ties(tree: Outline, report: Report | None) -> Ties:
    verbs = attributing_words(tree) & ~tree.quoted & ~tree.keyed("asked")
    if report:
        yield from _credit(tree, report.verb, report.speaker, report.frame, tree.words)
        is_only_claim = not tree.has(report.claim, "conj")
        yield is_only_claim << report.verb, 1 << report.claim
        verbs &= ~(1 << report.verb)
    for verb in indices_of(verbs):
        source, frame = _frame(tree, verb)
        is_last = last_of(frame) == last_of(tree.words) and tree.is_set_off(verb)
        statement = tree.words if is_last else tree.statement_of(verb)
        yield from _credit(tree, verb, source, frame, statement)
    yield from _quotations(tree)
    for colon in indices_of(tree.keyed(":", ";")):  # "Her view is plain: the toll must go"
        yield ~run(0, colon), tree.marked["assertions"] & tree.nouns & run(0, colon)


def needs_its_source(text: str) -> bool:
    """False of a sentence that only gives an official's word for a routine event."""
    [parsed] = parse([text])
    if not parsed.heads:
        return True
    tree = Outline(text, parsed)
    report = find_report(tree)
    verbs = attributing_words(tree) | (1 << report.verb if report else 0)
    ties = attribution_ties(tree, report)
    return not verbs or any(keepers and needed & verbs for keepers, needed in ties)


def _frame(tree: Outline, verb: int) -> tuple[int | None, int]:
    """The source of "according to" or of a verb of saying, and all the words that name it."""
    if tree.keys[verb] == "according":
        to = tree.child(verb, "prep")
        return None if to is None else tree.child(to, "pobj"), tree.below[verb]
    own = tree.below[verb] & ~tree.phrases(tree.offspring[verb] & tree.labelled("ccomp"))
    return tree.child(verb, "nsubj"), 1 << verb if verb == tree.root else own


def _credit(tree: Outline, verb: int, source: int | None, frame: int, statement: int) -> Ties:
    claim = statement & ~frame
    yield 1 << verb, tree.marked["unofficial"] & frame
    if source is not None:
        yield 1 << source, _identity(tree, source)
        if _is_neutral(tree, verb, source, frame):
            claim = _disputable(tree, claim)
        if _relays(tree, verb, source, claim):
            return
    yield claim, 1 << verb


def _relays(tree: Outline, verb: int, source: int, claim: int) -> bool:
    """Whether a news outlet only passes on a quotation whose speaker is named."""
    speakers = claim & tree.keyed("said") & ~tree.quoted & run(0, verb)
    is_outlet = tree.keys[verb] in ("reported", "according") and tree.is_in(source, "occasions")
    return bool(is_outlet and speakers and tree.quoted & 1)


def _identity(tree: Outline, source: int) -> int:
    """What says whose word it is: "rebel officials", "a report by", "people close to"."""
    if tree.keys[source] in _ANYONE:
        return tree.core[source]
    sides = tree.core[source] & tree.marked["partisans"] & ~tree.titles
    sides |= tree.below[source] & tree.keyed(*_SPONSORED)
    is_vague = tree.keys[tree.first(source)] in ("a", "an")
    return sides | (tree.offspring[source] & tree.keyed("from", "by", "for") if is_vague else 0)


def _quotations(tree: Outline) -> Ties:
    """A quoted statement keeps the nearest verb of saying."""
    verbs = tree.marked["speech-verbs"] & tree.verbs & ~tree.quoted
    for pair in tree.quotations if verbs else ():
        before, after = verbs & run(0, first_of(pair.mask)), verbs & ~run(0, last_of(pair.mask))
        if pair.mask & tree.tagged(*FINITE):
            yield (
                pair.mask,
                1 << (first_of(after) if after and not before else last_of(before or verbs)),
            )


def _is_neutral(tree: Outline, verb: int, source: int, frame: int) -> bool:
    """Whether the source has no side, and speaks plainly and on the record."""
    if tree.keys[verb] not in _NEUTRAL_VERBS or tree.has(verb, "neg", "aux"):
        return False
    titles = 1 << source | mask_of(tree.dependants(source, "compound", "appos"))
    trusted = tree.marked["neutral-sources"]
    trusted |= tree.marked["institution-nouns"] & tree.names
    if tree.marked["proceedings"] & tree.verbs:
        trusted |= tree.keyed(*_COURT_SOURCES)
    doubts = tree.marked["partisans"] | tree.marked["unofficial"]
    return bool(titles & trusted) and not frame & doubts


def _disputable(tree: Outline, claim: int) -> int:
    """The words that make a claim more than a plain account of a routine event."""
    words, marked = claim & ~_charges(tree), tree.marked
    loaded = marked["contested"] | marked["negators"] | marked["hedges"] | tree.quoted
    loaded |= tree.tagged("MD") | tree.tagged("PRP") & tree.labelled("nsubj", "nsubjpass")
    verbs = words & tree.verbs & ~tree.labelled("aux", "auxpass", "amod", "prep")
    for verb in indices_of(verbs):
        if not (tree.is_in(verb, "routine-events") or _counts(tree, verb)) or _blames(tree, verb):
            loaded |= 1 << verb
    return words & loaded if verbs else claim


def _counts(tree: Outline, verb: int) -> bool:
    """As in "there are five cases" and "900 homes were without power"."""
    things = tree.phrases(tree.offspring[verb] & tree.labelled("nsubj", "attr"))
    return tree.keys[verb] in _BEING and bool(things & tree.figures & tree.labelled("nummod"))


def _charges(tree: Outline) -> int:
    """What someone was charged with or sentenced for, which the verb itself attributes."""
    words = 0
    for verb in indices_of(tree.marked["proceedings"] & tree.tagged("VBN")):
        for child in tree.dependants(verb, "prep"):
            is_charge = tree.keys[child] in ("with", "of") or tree.key(child + 1) in _GROUNDS
            if is_charge or (tree.keys[child] == "for" and tree.keys[verb] == "sentenced"):
                words |= tree.below[child]
    return 0 if words & (tree.tagged(*FINITE) | tree.separators) else words


def _blames(tree: Outline, verb: int) -> bool:
    """A storm can be said to have killed someone. To say it of a person is an accusation."""
    has_victim = tree.has(verb, "dobj", "agent") or tree.key(verb + 1) == "into"
    if not (has_victim and tree.keys[verb].startswith(_HARM + _TAKING)):
        return False
    if (agent := tree.child(verb, "agent")) is not None:
        return not any(tree.is_in(doer, "mishaps") for doer in tree.children[agent])
    for clause in (verb, *tree.ancestors(verb)):
        if (subject := tree.child(clause, "nsubj", "nsubjpass")) is not None:
            return not tree.is_in(subject, "mishaps")
    return True
