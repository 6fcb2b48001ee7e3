"""Cuts of what the writer set apart, with brackets, dashes or commas, as not essential."""

from collections.abc import Iterator

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.model import Cut
from nutgraf.shortening.tree import NAMES, SUBJECTS, Tree
from nutgraf.syntax.parser import FINITE

_RELATIVES = ("who", "which", "whose", "whom", "where")
_EXAMPLES = ("including", "such", "among", "mostly", "especially", "particularly", "ranging")
_ADDITIONS = (("along", "with"), ("as", "well"), ("most", "notably"), ("together", "with"))
_TURNS = ("but", "though", "although", "yet", "or", "not", "only", "at", "even", "as", "so", "for")
_CONTRASTS = ("compared", "relative", "namely", "rather", "instead", "unlike")
_CAUSING = ("order", "want", "found", "find", "kept", "keep", "left", "leav", "declar", "got")
_VAGUE = ("certain", "some", "several", "various", "different", "other", "number", "series")
_NEEDED = (*SUBJECTS, "dobj", "attr", "ccomp", "pobj", "acomp", "ROOT")


def aside_cuts(tree: Tree) -> Iterator[Cut]:
    yield from _brackets(tree)
    yield from _dashes(tree)
    yield from _abbreviations(tree)
    for comma in indices_of(tree.separators):
        if tree.keys[comma] == "," and (aside := _after_comma(tree, comma)):
            yield aside


def is_causing(tree: Tree, verb: int) -> bool:
    """Whether a participle may be a verb's complement: "ordered the man, Tom Lee, held"."""
    return tree.keys[verb].startswith(_CAUSING)


def _brackets(tree: Tree) -> Iterator[Cut]:
    for pair in tree.brackets:
        first, last = first_of(pair.mask), last_of(pair.mask)
        inside = tree.tokens[first + 1 : last]
        is_used_later = len(inside) == 1 and inside[0] in tree.tokens[last:]
        is_aside = tree.keys[first] == "(" and tree.spaced[first]
        is_qualifier = tree.key(first + 1) == "and" or tree.tags[first + 1 : last] == ("RB",)
        if (
            is_aside
            and not is_qualifier
            and not is_used_later
            and not _casts_doubt(tree, pair.mask)
        ):
            yield Cut(pair.mask, 0.01)


def _abbreviations(tree: Tree) -> Iterator[Cut]:
    """As in "the Harbor Transit Agency, or HTA,"."""
    for comma in indices_of(tree.keyed(",") & tree.keyed("or") >> 1 & run(1, tree.size - 3)):
        short, end = tree.tokens[comma + 2], comma + 2
        initials = "".join(token[0] for token in tree.tokens[:comma]).upper()
        is_short_form = short.isupper() and len(short) > 1 and short[-1] in initials[-2:]
        if is_short_form and short[0] in initials[-8:-1] and short not in tree.tokens[end + 1 :]:
            if tree.mark_after(end) == "$":
                yield Cut(run(comma, end), 0.02)
            elif tree.key(end + 1) == "," and tree.tagged("IN", *FINITE) >> end + 2 & 1:
                yield Cut(run(comma, end + 1), 0.02)


def _casts_doubt(tree: Tree, aside: int) -> bool:
    words = aside & tree.words
    return (
        not words
        or tree.keys[first_of(words)] in (*_TURNS, *_CONTRASTS)
        or bool(words & (tree.marked["negators"] | tree.marked["hedges"]))
    )


def _tops(tree: Tree, words: int) -> list[int]:
    """Those of `words` that hang from a word outside them."""
    return [
        index
        for index in indices_of(words & tree.words)
        if index == tree.root or not words >> tree.heads[index] & 1
    ]


def _dashes(tree: Tree) -> Iterator[Cut]:
    dashes = [i for i in indices_of(tree.separators) if tree.keys[i] in ("--", "-")]
    if len(dashes) not in (1, 2):
        return
    aside = run(dashes[0], dashes[1] if len(dashes) == 2 else last_of(tree.words))
    tops = _tops(tree, aside)
    if aside & tree.keyed(";") or tree.marked["speech-verbs"] << 1 >> dashes[0] & 1:
        return  # after "says", the writer may be telling us not to believe it
    is_relative = len(dashes) == 2 and tree.key(dashes[0] + 1) in _RELATIVES
    is_needed = not is_relative and any(tree.labels[top] in _NEEDED for top in tops)
    if is_needed or _casts_doubt(tree, aside):
        return
    if len(dashes) == 1 and tree.root < dashes[0] and tree.labels[tops[0]] != "xcomp":
        yield Cut(aside, 0.12)
    elif len(dashes) == 2 and _are_a_pair(tree, *dashes):
        yield Cut(aside, 0.04)


def _are_a_pair(tree: Tree, opening: int, closing: int) -> bool:
    """The second dash may open an aside of its own, or close one that a comma opened."""
    after = tree.word_after(closing)
    if after is None or tree.keys[after] in _RELATIVES:
        return False
    if any(tree.labels[top] == "appos" for top in tree.phrases_from(after)):
        return False
    if tree.key(opening + 1) == "and" and tree.tags[after] in ("IN", "TO"):
        return False  # "raising money -- and bringing hope -- to the town"
    if tree.tags[after] not in FINITE:
        return True
    subject = tree.child(after if tree.children[after] else tree.heads[after], *SUBJECTS)
    return tree.keys[subject or 0 : opening].count(",") % 2 == 0


def _after_comma(tree: Tree, comma: int) -> Cut | None:
    """A clause or list that only adds to what it follows, out to the punctuation that ends it."""
    later, earlier = tree.words & run(comma, tree.size), tree.words & run(0, comma)
    if not later or not earlier:
        return None
    start = first_of(later)
    above = tree.phrases_from(start)
    if not above or tree.heads[above[-1]] >= above[-1]:
        return None
    top = above[-1]
    risk = _comma_aside_risk(tree, top)
    end = tree.last(top)
    while not tree.mark_after(end):  # the parser may have hung its last words elsewhere
        end = first_of(later & ~run(0, end))
    aside = run(start, end)
    if _runs_on(tree, aside, top):
        return None
    if not risk or any(
        tree.labels[other] in _NEEDED for other in _tops(tree, aside) if other != top
    ):
        return None
    return Cut(aside, risk, top)


def _runs_on(tree: Tree, aside: int, top: int) -> bool:
    """In "men, including two clerks, whom she hired", the last clause is no part of the aside."""
    starts = list(filter(None, map(tree.word_after, indices_of(aside & tree.separators))))
    if tree.labels[top] == "relcl":
        return any(tree.keys[i] in ("when", "without") or tree.tags[i] in FINITE for i in starts)
    return any(tree.keys[i] in (*_RELATIVES, "that") or tree.tags[i] == "VBG" for i in starts)


def _sums_up(tree: Tree, noun: int) -> bool:
    """Whether a phrase comments on the clause before it: ", a move that will anger farmers"."""
    verb, first = tree.heads[noun], tree.first(noun)
    if tree.labels[noun] not in ("npadvmod", "dobj", "attr", "appos") or not tree.is_verb(verb):
        return False
    if tree.keys[first] not in ("a", "an", "the") or "," in tree.keys[verb : first - 1]:
        return False
    is_only_object = tree.labels[noun] != "npadvmod" and first - verb < 3
    is_listed = tree.has(noun, "conj") or tree.key(tree.last(noun) + 2) in ("and", "or")
    is_speaker = tree.is_in(noun, "person-nouns") or tree.is_in(verb, "speech-verbs")
    is_glossed = tree.has(noun, "relcl", "acl", "prep")
    return is_glossed and not (is_only_object or is_listed or is_speaker)


def _relative_risk(tree: Tree, clause: int) -> float:
    first = tree.first(clause)
    if tree.labels[clause] == "relcl" and tree.has(tree.heads[tree.heads[clause]], "expl"):
        return 0  # "There are many, such as Lee, who doubt it"
    if tree.keys[first] == "where" and "where" in tree.keys[:first]:
        return 0  # "depends on where they work, where they live and..."
    return 0.3 if tree.keys[clause] in ("died", "killed") else 0.03


def _comma_aside_risk(tree: Tree, index: int) -> float:
    label, head, first = tree.labels[index], tree.heads[index], tree.first(index)
    opening = tree.keys[first : first + 3]
    if label in ("relcl", "advcl") and opening[0] in _RELATIVES:
        return _relative_risk(tree, index)
    if opening[1:] in (("of", "which"), ("of", "whom"), ("of", "them")):
        return 0.05
    if label == "relcl" and ("which" in opening or "whom" in opening):
        return 0.04
    if label in ("prep", "advmod") and opening[0] in _EXAMPLES:
        if tree.names >> first - 2 & 1 and first < tree.root and tree.heads[head] >= first:
            return 0  # "Europe, including Russia," says how far a name reaches
        return 0.25 if tree.keyed(*_VAGUE) & run(max(first - 6, 0), first) else 0.03
    if opening[:2] in _ADDITIONS:
        return 0.08 if tree.root < first else 0  # after a subject, they may govern the verb
    if opening[0] == "with" and tree.is_verb(head):
        return 0 if tree.below[index] & tree.labelled("mark") else 0.12  # "with the rule that"
    if _sums_up(tree, index):
        return 0.06
    noun = tree.heads[head] if tree.labels[head] == "appos" else head
    if label == "acl" and tree.labels[noun] == "dobj" and is_causing(tree, tree.heads[noun]):
        return 0
    if label == "npadvmod" and tree.tags[index] == "CD" and tree.tags[head] in NAMES:
        return 0.01 * (len(tree.keys[index]) <= 2 and not tree.is_in(head, "periods"))
    if tree.tags[head] in NAMES and (label in ("acl", "amod") or opening[0] == "of"):
        return 0.05
    return 0.1 if label == "acl" and tree.tags[first] in ("VBN", "VBG") else 0
