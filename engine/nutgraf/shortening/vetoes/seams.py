"""Checks of the words on either side of a cut, which hold even where the parse is wrong."""

from nutgraf.shortening.lexicon import is_connective
from nutgraf.shortening.masks import first_of, last_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.surface import Pair
from nutgraf.shortening.tree import PLURALS
from nutgraf.syntax.parser import FINITE

_LAPSES = ("shortly", "soon", "just", "long", "right", "only", "even")
_MEASURED_FROM = ("after", "before", "since", "following", "that")
_WANTS_MORE = frozenset(("DT", "IN", "TO", "CC", "PRP$", "POS", "MD", "WDT", "WP", "WRB", "$"))
_EVENTS = ("after", "following", "before", "amid", "despite")
_SOUNDS_UNSURE = ("u", "eu", "one", "hou", "hon", "heir", "8", "11", "18")
_EXAMPLES = ("including", "particularly", "especially")
_AIMS = ("attempt", "bid", "decision", "effort", "efforts", "plan", "plans", "right", "strategy")
_RELATIVES = ("who", "which")
_ITEMS = ("appos", "conj", "dobj")
_COMMENTS = ("relcl", "appos", "acl", "npadvmod")


def is_bad_seam(tree: Outline, cut: int, kept: int) -> bool:
    first, last = first_of(cut), last_of(cut)
    joined = tree.words & ~tree.counted  # the second half of "$5" or "didn't"
    if joined & (1 << first | 1 << last + 1):
        return True
    if any(_breaks_a_bracket(tree, pair, cut) for pair in tree.brackets):
        return True
    if cut & tree.quoted and any(_misquotes(tree, pair, cut) for pair in tree.quotations):
        return True
    if _runs_on(tree, cut, first, last):
        return True
    before, after = last_of(kept & run(0, first)), first_of(kept >> last << last)
    if before < 0:
        return _leaves_half_an_opening(tree, first, last, after) or _disagrees(tree, cut, after)
    if _breaks_a_list(tree, before, first, last) or _leaves_a_lapse(tree, before, first):
        return True
    if tree.keys[first] in ("from", "with", "to") and tree.key(first + 1) in _EVENTS:
        return True  # "a plan that Lee backed away [from after the vote]"
    if after < 0:
        is_owner = tree.tags[before] == "POS" and tree.tags[first] == "IN"  # "at Lind's"
        wants_more = tree.tags[before] in _WANTS_MORE and not is_owner
        wants_more |= tree.tags[before] == "JJ" and tree.key(before - 1) in ("a", "an")
        return wants_more or tree.keys[before] in ("about", "broadcast")
    if _mismatches(tree, cut, first, last, after):
        return True
    if tree.keys[before] in ("a", "an"):
        is_plural = tree.tags[after] == "CD" and tree.tags[tree.heads[after]] == "NNS"
        return is_plural or _takes_an(tree.tokens[after]) != (tree.keys[before] == "an")
    return _splices(tree, first, last, after) or _passes_on(tree, before, first, last, after)


def _breaks_a_bracket(tree: Outline, pair: Pair, cut: int) -> bool:
    """A bracket goes whole. A square one mends a quotation, so it does not go alone."""
    inside = pair.mask & tree.words
    is_insertion = tree.keys[first_of(pair.mask)] == "[" and not cut & ~inside
    return bool(inside & cut and (inside & ~cut or is_insertion))


def _misquotes(tree: Outline, pair: Pair, cut: int) -> bool:
    """A quotation may lose a clause or an opening from one end, but no negation or condition."""
    inside = pair.mask & tree.words
    rest, first, last = inside & ~cut, first_of(cut), last_of(cut)
    if not inside & cut or not rest:
        return False
    if inside & cut & (tree.marked["negators"] | tree.marked["conditions"]):
        return True
    if pair.closing is None and first < first_of(pair.mask) < last:
        return True  # The mark may be a slip.
    if last_of(rest) < first:
        joiner, is_joiner = first, tree.keys[first] == "and"
        is_marked = tree.mark_before(first) in (";", "--") or tree.keys[first] in _EXAMPLES
    elif first_of(rest) > last:
        joiner, is_joiner = last, tree.keys[last] in ("and", "but")
        is_marked = bool(tree.mark_after(last)) or (
            first == last and is_connective([tree.keys[last]])
        )
    else:
        return True
    joins_clauses = is_joiner and tree.is_verb(tree.heads[joiner])
    return not ((joins_clauses or is_marked) and rest & tree.verbs)


def _runs_on(tree: Outline, cut: int, first: int, last: int) -> bool:
    """Whether the parser may have mistaken where a relative clause, or another aside, ends."""
    if tree.mark_before(first) in ("", "^") or tree.tags[last] == "CC":
        return False
    finite = tree.tagged(*FINITE) & ~tree.marked["speech-verbs"]
    after_marks = tree.separators << 1 | (tree.separators << 1 & tree.keyed('"')) << 1
    if cut & after_marks & finite:
        return True
    # "Lee, who won, and Kay, who lost", or "a storm, which closed the port, and sank a boat".
    is_paired = finite >> last + 3 & 1 or tree.keyed(*_RELATIVES) >> last + 3
    return bool(tree.keys[first] in _RELATIVES and tree.key(last + 2) == "and" and is_paired)


def _mismatches(tree: Outline, cut: int, first: int, last: int, after: int) -> bool:
    """Whether the marks at the two ends of a cut in mid-sentence belong to different phrases."""
    opening, closing = tree.mark_before(first), tree.mark_after(last)
    if closing == ":":
        is_occasion = tree.marked["speech-verbs"] << 1 >> first & 1 or opening
        return bool(cut & (tree.tagged(*FINITE) if is_occasion else tree.nouns & ~tree.days))
    if opening == ";":
        return closing != ";" and not tree.marked["speech-verbs"] >> last
    if opening != "--" or not closing:
        return False
    if closing != "--":
        return bool(tree.keyed("--", "-") >> last)
    commas = tree.keyed(",") & run(0, first)
    is_in_relative = commas and tree.key(last_of(commas) + 1) in _RELATIVES
    if is_in_relative:  # "Lee, who has won [-- six times --] is worried"
        return tree.tags[after] in FINITE
    return tree.tags[after] in ("DT", "NNP") and tree.root < first


def _leaves_half_an_opening(tree: Outline, first: int, last: int, after: int) -> bool:
    """The comma may only end the first of a list: "Amid the bills, letters and maps, the box"."""
    commas = tree.separators & run(after, tree.root)
    if tree.tags[first] != "IN" or tree.mark_after(last) != "," or commas.bit_count() != 1:
        return False
    phrase = run(after, first_of(commas))
    is_subject_next = commas << 1 & tree.tagged("DT", "NNP", "PRP")
    return bool(is_subject_next and phrase & tree.tagged("CC")) and tree.tags[after] != "IN"


def _disagrees(tree: Outline, cut: int, after: int) -> bool:
    """As in "[Lee and her colleague] Ann Kay have resigned"."""
    verb = first_of(tree.tagged(*FINITE) & ~run(0, after))
    if not cut & tree.keyed("and") or tree.mark_before(after) or tree.tags[after] != "NNP":
        return False
    is_many = run(after, verb) & (tree.keyed("and") | tree.tagged(*PLURALS))
    return tree.key(verb) in ("have", "are", "were") and not is_many


def _breaks_a_list(tree: Outline, before: int, first: int, last: int) -> bool:
    """As in "a lawyer, a nurse [and a priest]", whose second item the parser may call an aside."""
    joiners = tree.labelled("cc") & run(first, last)
    if not joiners or not (joiners >> first & 1 or tree.mark_before(first) == ","):
        return False
    joined = tree.heads[first_of(joiners)]
    if tree.is_verb(joined) or tree.verbs & run(first, first_of(joiners)):
        return False
    commas = tree.keyed(",") & run(0, before)
    if commas and (1 << last_of(commas)) & tree.names << 1 & tree.keyed("a", "an") >> 1:
        return False  # "Lee, a baker [and poet],"
    if commas and joiners >> first & 1 and not tree.verbs & run(last_of(commas), before):
        return True
    for item in (before, *tree.ancestors(before)):
        if tree.is_verb(item):
            break
        if tree.labels[item] in _ITEMS and tree.mark_before(tree.first(item)) == ",":
            return joined >= tree.heads[item] and not tree.is_person(tree.heads[item])
    return False


def _leaves_a_lapse(tree: Outline, before: int, first: int) -> bool:
    """As in "a week [after the vote]" and "as long [as it lasts]"."""
    if tree.keys[first] in _MEASURED_FROM and not tree.mark_before(first):
        is_span = tree.is_in(before, "periods") and tree.key(before - 1) not in ("last", "this")
        is_day = tree.is_in(before, "days") and tree.key(before - 1) == "the"
        return is_span or is_day or tree.keys[before] in _LAPSES
    if tree.keys[first] == "as" and tree.keyed("much") & tree.keyed("as") << 1 & run(0, first):
        return True
    return tree.keys[first] in ("as", "than") and "as" in tree.keys[max(first - 4, 0) : first]


def _takes_an(token: str) -> bool | None:
    """None where the spelling does not tell: "a union", "an hour", "an FBI agent"."""
    key = token.lower()
    if key.startswith(_SOUNDS_UNSURE) or (token[:2].isupper() and key[0] in "fhlmnrsx"):
        return None
    return key[0] in "aeio"


def _splices(tree: Outline, first: int, last: int, after: int) -> bool:
    """Whether the start of one phrase would meet the end of another.

    So it would in "Lee said, [the agency] reported" and "in May [at last, baker] Ann Lee said".
    """
    if tree.mark_before(after) or tree.tags[last] == "CC" or tree.fillers >> last & 1:
        return False
    if tree.tags[first] == "CC" and tree.is_noun(last):  # "the forecasts [and shares] in GM rose"
        return tree.tags[after] in ("IN", *FINITE) and not tree.days >> after & 1
    if tree.tags[first] == "CC" and tree.is_verb(after):  # "resigning [and even] denying it"
        return tree.tags[after] not in FINITE
    is_trailing = tree.keys[first] in _EVENTS and not tree.tagged(*FINITE) & run(
        tree.root + 1, first
    )
    if tree.mark_before(first) or (is_trailing and tree.root < first):
        return tree.tags[after] in FINITE
    is_within_a_phrase = tree.first(after) < first
    return (tree.separators & run(first, last)).bit_count() % 2 == 1 and not is_within_a_phrase


def _passes_on(tree: Outline, before: int, first: int, last: int, after: int) -> bool:
    """Whether what follows may be about the cut words, and would pass to those before them."""
    cut = run(first, last)
    if tree.tags[before] in _WANTS_MORE or (
        tree.heads[before] > last and not tree.mark_before(first)
    ):
        return False
    if tree.tags[last] == "CC":
        return False
    if tree.keys[last] in _AIMS and tree.tags[after] == "TO":  # "balked [at a plan] to sell"
        return True
    if tree.tags[after] == "CC" and after + 1 < tree.size:  # "a man [in Leeds] and Bath"
        return tree.tags[last] == tree.tags[after + 1] != tree.tags[before]
    if tree.mark_before(after):
        if tree.mark_before(first) or tree.key(first - 1) == "(":
            return False
        if tree.tags[after] == "CD" and cut & tree.nouns:  # "Al [and Ed], two bakers"
            return True
        for phrase in tree.phrases_from(after):
            if tree.labels[phrase] in _COMMENTS and tree.heads[phrase] < first:
                return bool(cut & tree.nouns & ~(tree.days if tree.is_verb(phrase) else 0))
    is_detail = tree.tags[after] == "IN" or tree.days >> after & 1
    return bool(is_detail and cut & (tree.verbs | tree.keyed(*_EVENTS)))
