"""Words that go together: a verb and what completes it, the parts of a list or of a name."""

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.reports import is_reporting
from nutgraf.shortening.tree import AUXILIARIES, PLURALS, SUBJECTS
from nutgraf.shortening.vetoes.ties import Presumption, Ties

_PAIRING = ("between", "both", "either", "neither", "combined")
_RANGING = ("range", "ranges", "ranged", "ranging", "vary", "varies", "varied", "way", "route")
_CALLING = (
    "call",
    "calls",
    "called",
    "calling",
    "asked",
    "arranged",
    "waited",
    "waiting",
    "deadline",
)
_FORMS_OF_BE = ("is", "are", "was", "were", "be", "been", "'s")
_ACCUSING = ("accuse", "accuses", "accused", "accusing", "suspected", "convicted")
_TWO_OBJECTS = ("mak", "made", "call", "nam", "declar", "consider", "deem", "order", "found")
_TITLE_PARTS = ("prime", "attorney", "chief", "first", "lieutenant", "lt.", "secretary", "surgeon")
_DEEDS = ("tion", "sion", "ment", "val", "ing")
_MATCHING = ("match", "link", "compar", "equat", "combin", "crossing")
_MOVING_ON = ("and", "but", "who", "which", "even", "despite", "after", "as", "while")
_ACT_AS_ONE = (*SUBJECTS, "amod", "compound", "nmod", "nummod", "poss")


def grammar_ties(tree: Outline) -> Ties:
    yield from _fillers(tree)
    yield from _noun_completions(tree)
    yield from _verb_completions(tree)
    yield from _promises(tree)
    yield from _partners(tree)
    yield from _contents(tree)
    yield from _second_objects(tree)
    yield from _conjuncts(tree)
    yield from _lists(tree)
    yield from _names(tree)


def _fillers(tree: Outline) -> Ties:
    """The two words of "who were" go together."""
    for pronoun in indices_of(tree.fillers & tree.tagged("WP", "WDT")):
        yield 0b11 << pronoun, 0b11 << pronoun


def _noun_completions(tree: Outline) -> Ties:
    """As in "the brother of", "in response to" and "someone who"."""
    relational = tree.marked["containers"] | tree.marked["relational"]
    for of in indices_of(tree.keyed("of") & ~tree.asides):
        head = tree.heads[of]
        is_plain = tree.tags[head] in ("NN", "NNS") and tree.labels[head] not in SUBJECTS
        is_a_deed = tree.keys[head].endswith(_DEEDS) and tree.key(head - 1) == "the"
        if is_a_deed or relational >> head & 1:
            yield 1 << head, 1 << of
        elif not (is_plain or tree.is_person(head)):
            yield Presumption(1 << head, 1 << of)
        if joiners := tree.keyed("and") & run(of + 2, of + 3):  # "Lee of Ohio and Kay of Iowa"
            later = tree.keyed("of") & tree.names << 1 & run(of + 4, last_of(joiners) + 3)
            yield later, 1 << of
    for link in indices_of(
        tree.keyed("to", "with", "for", "against") & tree.marked["relational"] << 1
    ):
        yield 1 << link - 1, 1 << link
    for being in indices_of(tree.keyed("being") & tree.nouns << 1):  # "angry at fees being raised"
        is_event = tree.labels[being - 1] == "pobj" and tree.tags[being - 1] != "NNP"
        yield is_event << being - 1, 1 << being
    for vague in indices_of(tree.keyed("someone", "something", "anyone", "those", "people")):
        yield 1 << vague, tree.offspring[vague] & tree.labelled("relcl", "acl") & ~tree.asides


def _verb_completions(tree: Outline) -> Ties:
    """As in "listed it as", "depends on" and "a law passed in May"."""
    for role in indices_of(tree.keyed("as") & tree.labelled("prep") & ~tree.asides):
        verb = tree.heads[role]
        if verb < role and tree.is_verb(verb) and tree.key(role + 1) not in ("part", "of", "well"):
            yield Presumption(1 << verb, 1 << role)
    phrases = tree.labelled("prep", "advcl", "agent", "npadvmod", "advmod") & ~tree.asides
    slight = tree.days | tree.keyed("also", "really", "still", "now")
    needy = tree.marked["incomplete"] & tree.verbs
    needy |= tree.labelled("acl") & tree.tagged("VBN") & ~tree.marked["findings"]
    for participle in indices_of(tree.labelled("advcl") & tree.tagged("VBG")):
        needy |= (not tree.has(participle, "dobj", "ccomp", "xcomp", *SUBJECTS)) << participle
    for be in indices_of(tree.keyed(*_FORMS_OF_BE) & ~tree.labelled(*AUXILIARIES)):
        needy |= (not tree.has(be, "attr", "acomp", "ccomp", "xcomp")) << be
    for verb in indices_of(needy):
        if later := tree.offspring[verb] & phrases & ~run(0, verb):
            doer = later & tree.labelled("agent")
            yield 1 << verb, 1 << first_of(later & ~slight or later) | doer


def _promises(tree: Outline) -> Ties:
    """The second part that "from 5", "calls for" or "two faults:" leads a reader to expect."""
    ranges = tree.keyed(*_RANGING) << 1 | (tree.figures | tree.keyed("$")) >> 1
    starts = tree.keyed("from") & ranges | tree.keyed("for") & tree.keyed(*_CALLING) << 1
    for start in indices_of(starts):
        ends = tree.keyed("to") & ~run(0, start)
        if ends := ends if ranges >> start & 1 else ends & tree.tagged("VB") >> 1:
            pair = 1 << start | 1 << first_of(ends)
            yield pair, pair
    for opener in indices_of(tree.keyed("between", "either") | tree.labelled("preconj")):
        joiners = tree.tagged("CC") & ~run(0, opener)
        if joiners := joiners & tree.core[tree.heads[opener]] or joiners:
            yield 1 << opener, 1 << first_of(joiners)
    for but in indices_of(tree.keyed("but") & tree.keyed("all", "anything", "nothing") << 1):
        yield 1 << but, 1 << but - 1
    for one in indices_of(tree.labelled("attr") & tree.tagged("NN", "NNP")):
        be = tree.heads[one]  # "the victims were a baker and her son"
        if tree.keys[be] in ("are", "were") and not tree.has(be, "expl"):
            yield 1 << one, tree.below[one] & tree.labelled("appos", "conj") & tree.nouns
    for colon in indices_of(tree.keyed(":") & ~tree.quoted):
        if counts := tree.figures & run(max(colon - 4, 0), colon):
            yield counts, tree.labelled("conj") & ~run(0, colon)


def _partners(tree: Outline) -> Ties:
    """The word that "described", "matched", "urged" or "accused" waits for, however far off."""
    for verb in indices_of(tree.marked["casting"] & tree.verbs):
        if roles := tree.keyed("as") & ~run(0, verb):
            yield 1 << verb, 1 << first_of(roles)
    for noun in indices_of(tree.labelled("dobj")):
        partners = tree.keyed("with", "to") & ~run(0, noun) & ~(tree.tagged("VB") >> 1)
        if partners and tree.keys[tree.heads[noun]].startswith(_MATCHING):
            yield 1 << tree.heads[noun], 1 << first_of(partners)
    for verb in indices_of(tree.marked["urging"] & tree.verbs):
        infinitives = tree.tagged("TO") & tree.tagged("VB", "RB") >> 1 & ~run(0, verb)
        if infinitives := infinitives & tree.core[verb]:
            yield 1 << verb, 1 << first_of(infinitives)
    for verb in indices_of(tree.keyed(*_ACCUSING)):
        deeds = tree.tagged("VBG") | tree.tagged("RB") & tree.tagged("VBG") >> 1
        if charges := tree.keyed("of") & deeds >> 1 & ~run(0, verb):
            yield 1 << verb, 1 << first_of(charges)


def _contents(tree: Outline) -> Ties:
    """A word that only announces keeps what it announces: "a problem -- silt", "a vow that"."""
    for noun in indices_of(tree.marked["teasers"] & tree.labelled("dobj", "attr")):
        end = last_of(tree.core[noun])
        start = tree.word_after(end)
        if tree.mark_after(end) and start is not None and tree.keys[start] not in _MOVING_ON:
            yield 1 << noun, 1 << start
    for that in indices_of(tree.keyed("that") & tree.labelled("mark") & ~tree.fillers):
        clause = tree.heads[that]
        if tree.labels[clause] != "conj" and tree.heads[clause] < that:
            tie = 1 << tree.heads[clause], 1 << clause
            yield tie if tree.mark_before(that) else Presumption(*tie)
    for it in indices_of(tree.keyed("it") & tree.keyed(*_FORMS_OF_BE) >> 1):
        if infinitives := tree.core[tree.heads[it]] & tree.tagged("TO"):  # "it is a crime to"
            yield 1 << it, 1 << first_of(infinitives)
    for one in indices_of(tree.keyed("one") & tree.keyed("of") >> 1):
        for noun in tree.children[one + 1]:
            yield 1 << one, tree.offspring[noun] & tree.labelled("relcl", "acl")


def _second_objects(tree: Outline) -> Ties:
    """As in "declared Friday a holiday", or "call the dam, which opened in May, a waste"."""
    for noun in indices_of(tree.labelled("dobj")):
        verb = tree.heads[noun]
        if tree.keys[verb].startswith(_TWO_OBJECTS):
            commas = tree.keyed(",") & ~run(0, noun)
            after_asides = (commas & commas - 1) << 1 & tree.tagged("DT", "VBN", "VBD")
            yield 1 << verb, after_asides | tree.marked["days"] & run(verb, tree.first(noun) - 1)


def _conjuncts(tree: Outline) -> Ties:
    """A list keeps its "and". Alternatives stay together, and so do things that act as one."""
    for second in indices_of(tree.labelled("conj")):
        first = tree.heads[second]
        top = next((i for i in tree.ancestors(second) if tree.labels[i] != "conj"), tree.root)
        joiners = tree.labelled("cc") & run(first, second) & tree.offspring[first]
        if not tree.heirs(second):
            is_far = tree.separators & run(last_of(joiners), second) if joiners else 0
            yield Presumption(joiners, 1 << second) if is_far else (joiners, 1 << second)
        clauses = tree.offspring[first] & tree.labelled("ccomp")
        is_a_credit = is_reporting(tree, first) and not clauses >> first
        is_third = clauses & run(0, first) & ~tree.quoted and not is_a_credit
        if is_third or (first != top and not tree.has(tree.heads[first], "cc")):
            yield 1 << first, joiners
        if joiners & tree.keyed("--", "(") << 1:
            is_bound = False
        elif joiners & tree.keyed("or", "nor", "&"):
            is_bound = not tree.mark_before(first_of(joiners)) or first != top
        elif tree.is_verb(second):  # "arrested and charged him"
            is_bound = bool(joiners >> first + 1 & 1) and not tree.is_clause(second)
        else:
            is_bound = _is_joint(tree, top)
        if is_bound or tree.keyed(*_PAIRING) & run(max(tree.first(top) - 1, 0), top):
            both = 1 << first | 1 << second
            yield both, both | joiners
        if tree.tags[second] == "IN":  # "for it in May and against it in June"
            details = tree.core[tree.clause_of(first)] & tree.labelled("prep")
            yield 1 << second, details & ~run(0, first)


def _lists(tree: Outline) -> Ties:
    """An item after a comma keeps the "and" that follows, however the items were parsed."""
    items = tree.keyed(",") << 1 & tree.words & ~tree.tagged("CC")
    items &= ~(tree.in_asides | tree.in_asides << 2)
    for joiner in indices_of(tree.keyed("and") & tree.labelled("cc")):
        yield items & run(0, joiner) & ~run(0, tree.heads[joiner]), 1 << joiner


def _is_joint(tree: Outline, noun: int) -> bool:
    """Whether a list acts or is counted as one: "40 soldiers and police", "two sons, Al and Ed"."""
    if tree.labels[noun] == "appos":
        return tree.tags[tree.heads[noun]] in PLURALS
    later = tree.below[noun] & ~run(0, noun)
    is_counted = tree.has(noun, "nummod") and not later & (tree.figures | tree.tagged("DT"))
    return is_counted or tree.labels[noun] in _ACT_AS_ONE


def _names(tree: Outline) -> Ties:
    """A name stays whole, though a person may lose a title from the left."""
    given = tree.marked["given-names"]
    for index in indices_of(tree.labelled("compound", "nmod", "amod", "det")):
        head = tree.heads[index]
        if not tree.names >> head & 1:
            continue
        if tree.labels[index] == "det":
            yield run(index + 1, head) & ~tree.names, 1 << index
        elif tree.keys[index] in _TITLE_PARTS and tree.is_title(index + 1):
            yield 1 << index + 1, 1 << index
        elif not tree.is_person(head):
            is_part = tree.tokens[index][0].isupper() and not tree.is_title(head)
            tie = is_part << head, 1 << index
            yield tie if tree.is_in(head, "places") else Presumption(*tie)
        if tree.is_person(head) and not given >> index & 1:
            yield Presumption(1 << index, run(index, head - 1) & ~given & tree.nouns)
    for link in indices_of(tree.keyed("for", "on") & tree.names >> 1 & ~tree.days):
        yield (1 << link >> 1) & tree.names & tree.marked["institution-nouns"], 1 << link
    for name in indices_of(tree.labelled("appos") & tree.tagged("NNP") & run(0, tree.root)):
        # One name cannot describe many, so it may really be the subject.
        is_misread = tree.tags[tree.heads[name]] == "NNS" and not tree.has(name, "conj")
        yield Presumption(is_misread << tree.root, 1 << name)
    for town in indices_of(tree.marked["namesakes"] & tree.labelled("pobj")):  # "Paris, Texas"
        yield 1 << town, tree.offspring[town] & tree.labelled("appos") & tree.names
