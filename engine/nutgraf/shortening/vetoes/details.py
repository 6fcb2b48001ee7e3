"""Details that a claim can lose even under a negation, a ranking or a rule."""

from nutgraf.shortening.masks import indices_of, mask_of
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.tree import SUBJECTS

_WHILE = ("after", "when", "while", "during", "before")
_BESIDE = ("as", "because", "due", "following", "amid", "despite", "although", "though", "ahead")


def background(tree: Outline, words: int) -> int:
    """Those of the words that tell of something else that happened."""
    heads = 0
    for opener in indices_of(words & tree.keyed(*_BESIDE, *_WHILE)):
        head = tree.heads[opener]
        phrase = head if head > opener and tree.labels[head] == "advcl" else opener
        owner = tree.heads[phrase]
        if tree.labels[owner] in ("relcl", "acl"):
            continue
        if tree.keys[opener] in _WHILE:
            is_event = tree.is_verb(owner) and tree.tensed(owner) is not None
            is_event &= not tree.offspring[phrase] & tree.marked["periods"]
            heads |= (is_event and tree.is_past(phrase)) << phrase
        elif tree.keys[opener] != "as" or phrase != opener or tree.key(opener + 1) == "part":
            heads |= 1 << phrase
    return tree.phrases(heads)


def descriptions(tree: Outline) -> int:
    """What only describes a thing already picked out: "before the crash [that killed four]"."""
    heads = 0
    for clause in indices_of(
        tree.labelled("relcl", "acl", "prep") & ~tree.asides & ~tree.keyed("of")
    ):
        noun = tree.heads[clause]
        if not tree.nouns >> noun & 1:
            continue
        is_definite = tree.keys[tree.first(noun)] == "the" or tree.names >> noun & 1
        is_one = tree.tags[noun] in ("NN", "NNP") and not tree.has(noun, "amod")
        if (is_definite and is_one and tree.labels[noun] == "pobj") or tree.is_in(
            clause, "releases"
        ):
            heads |= 1 << clause
    return tree.phrases(heads)


def incidentals(tree: Outline, ranking: int) -> int:
    """The heads of phrases that seldom narrow a claim: "Lee's [proud] record", "[and fled]"."""
    ranked = mask_of(map(tree.modified_by, indices_of(ranking)))
    heads = tree.keyed("also", "now", "based")
    for index in indices_of(tree.labelled("amod", "prep", "relcl", "acl")):
        heads |= _is_picked_out(tree, tree.heads[index], index, ranked) << index
    for pair in tree.brackets:
        heads |= pair.mask
    for joiner in indices_of(tree.keyed("and")):
        first = tree.heads[joiner]
        is_joint = tree.labels[first] in ("relcl", *SUBJECTS) or tree.key(first - 1) == "must"
        heads |= 0 if is_joint else 1 << joiner | tree.offspring[first] & tree.labelled("conj")
    for opener in indices_of(tree.keyed("as", "while") & tree.labelled("mark")):
        heads |= tree.is_clause(tree.heads[opener]) << tree.heads[opener]
    return heads


def _is_picked_out(tree: Outline, noun: int, modifier: int, ranked: int) -> bool:
    """Whether a noun would mean the same one thing without a modifier."""
    if ranked >> noun & 1 or tree.tags[noun] not in ("NN", "NNP"):
        return False
    is_definite = tree.keys[tree.first(noun)] == "the" or tree.has(noun, "poss")
    is_central = tree.labels[noun] in (*SUBJECTS, "dobj") and modifier > noun
    return tree.tags[noun] == "NNP" or (is_definite and not is_central)
