"""Words that point back. What they point to must stay."""

from nutgraf.shortening.masks import first_of, indices_of, last_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.vetoes.ties import Presumption, Ties

_HE = ("he", "him", "his", "she", "her")
_THEY = ("they", "them", "their")
_IT = ("it", "its")
_NAMED_BEFORE = ("state", "city", "town", "county", "province", "region", "island")


def reference_ties(tree: Outline) -> Ties:
    if tree.tagged("PRP", "PRP$") & ~tree.quoted:
        yield from _pronouns(tree)
    yield from _echoes(tree)


def _pronouns(tree: Outline) -> Ties:
    """Of the earlier nouns that a pronoun could mean, the subjects stay, or else the nearest."""
    subjects, objects = tree.labelled("nsubj", "nsubjpass"), tree.labelled("dobj")
    nouns = tree.nouns & ~tree.marked["days"] & ~tree.labelled("compound", "nmod", "npadvmod")
    singular = nouns & tree.tagged("NN", "NNP")
    persons = tree.people | tree.marked["person-nouns"]
    names = tree.names & (subjects | objects | tree.labelled("poss"))
    empty = tree.keyed("it") & (tree.keyed("looks", "seems") >> 1 | tree.keyed("that") >> 3)
    kinds = (
        (_HE, singular & (names | persons)),
        (_THEY, nouns & ~singular),
        (_IT, singular & ~persons & (subjects | objects)),
    )
    for keys, suitable in kinds:
        pronouns = tree.keyed(*keys)
        for index in indices_of(pronouns & ~tree.quoted & ~empty):
            # An object that meant its own subject would be "itself".
            own = tree.offspring[tree.heads[index]] if objects >> index & 1 else 0
            if earlier := (suitable | pronouns & subjects) & run(0, index - 1) & ~own:
                # After the first, a noun in an aside is seldom what is meant.
                earlier &= ~tree.in_asides | run(0, first_of(earlier))
                meant = earlier & subjects or 1 << last_of(earlier)
                if tree.tags[index] == "PRP$":
                    meant = 1 << last_of(meant)
                for noun in (first_of(meant), last_of(meant)):
                    tie = 1 << index, 0 if tree.heirs(noun) else 1 << noun & ~pronouns
                    yield tie if _is_sure(tree, index, noun) else Presumption(*tie)


def _is_sure(tree: Outline, pronoun: int, noun: int) -> bool:
    """Of "he" and "she", and of an "it" in the same role as its noun: "took the mill, sold it"."""
    is_reported = all(tree.labels[tree.heads[word]] == "ccomp" for word in (pronoun, noun))
    is_alike = tree.labels[pronoun] == tree.labels[noun] != "poss"
    return is_reported or is_alike or (tree.keys[pronoun] in _HE and tree.tags[pronoun] == "PRP")


def _echoes(tree: Outline) -> Ties:
    """A place for "there" or "the state", a day for "that day", an abbreviation's first use."""
    echoes = tree.keyed("there") & tree.tagged("RB")
    echoes |= tree.keyed(*_NAMED_BEFORE) & tree.keyed("the") << 1 & ~(tree.keyed("of") >> 1)
    for index in indices_of(echoes & ~tree.labelled("compound")):
        places = tree.names & ~tree.people & ~tree.marked["days"] & tree.labelled("pobj", "dobj")
        if earlier := places & run(0, index) or tree.marked["places"] & run(0, index - 1):
            tie = 1 << index, 1 << last_of(earlier)
            yield Presumption(*tie) if tree.labels[index] in ("pobj", "poss") else tie
    for index in indices_of(tree.keyed("others")):
        yield 1 << index, tree.keyed("some") & run(0, index)
    times = tree.marked["days"] | tree.marked["periods"]
    pointers = tree.keyed("same", "next", "following") & tree.keyed("the") << 1
    pointers |= tree.keyed("that") & tree.tagged("DT")
    for index in indices_of(pointers & times >> 1):
        yield 1 << index, times & run(0, index)
    for new in indices_of(tree.keyed("new") & tree.keyed("the") << 1):  # "After ..., the new chief"
        if tree.labels[tree.heads[new]] == "nsubj":
            yield 1 << new, tree.keyed("after") & 1
    for pair in tree.brackets:
        short = first_of(pair.mask) + 1
        if last_of(pair.mask) == short + 1:
            yield tree.keyed(tree.keys[short]) & ~pair.mask, 1 << short
