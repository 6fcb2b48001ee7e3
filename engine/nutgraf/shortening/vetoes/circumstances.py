"""The figures, times and places without which a claim would be read as another."""

from nutgraf.shortening.masks import indices_of, run
from nutgraf.shortening.outline import Outline
from nutgraf.shortening.times import dating_words
from nutgraf.shortening.tree import SUBJECTS
from nutgraf.shortening.vetoes.ties import Ties

_RATES = ("a", "an", "per", "each", "every", "apiece", "annually", "or", "celsius", "fahrenheit")
_LIMITS = ("above", "below", "over", "under")
_COUNTED_IN = ("in", "across", "throughout", "among")
_ANOTHER_EVENT = ("after", "despite", "following", "since", "before", "than", "like", "about")
_LIMITING = ("under", "to", "among", "outside", "within")
_SETTING_TERMS = ("for", "by", "during", "at", "on", "with")
"""Unlike those above, these set no terms on what has already happened."""
_FRAMING = ("in", "on", "from", "by")
_PORTIONS = ("most", "some", "many", "certain", "parts")


def circumstance_ties(tree: Outline) -> Ties:
    dates = dating_words(tree)
    for figure in indices_of(tree.figures & ~dates & ~tree.days):
        yield from _figure(tree, figure)
        yield from _count(tree, figure)
    yield from _rates(tree)
    hours = tree.marked["days"] & tree.names & tree.keyed("a.m.", "p.m.") << 1
    for when in indices_of(hours | tree.keyed("while") & tree.keyed("died", "killed") << 1):
        yield 1 << when - 1, 1 << when  # "by 7 p.m. Tuesday", "died while crossing"
    for date in indices_of(dates):
        yield from _date(tree, date)
    yield from _openings(tree)
    yield from _frames(tree)
    yield from _schemes(tree)
    yield from _weapons(tree)
    yield from _anchors(tree, dates)


def _unit(tree: Outline, figure: int) -> int:
    return tree.heads[figure] if tree.labels[figure] in ("nummod", "compound") else figure


def _figure(tree: Outline, figure: int) -> Ties:
    """A figure keeps its bounds, its unit and its rate."""
    start, end = figure, max(_unit(tree, figure), figure)
    bounds = tree.marked["bounds"] | tree.tagged("$")
    while start and bounds >> start - 1 & 1:
        start -= 1
    if tree.keys[start] in ("to", "at", "as") and tree.labels[start] == "prep":
        start += 1
    rate = run(end + 1, end + 2) if tree.key(end + 1) in (*_RATES, "above", "below") else 0
    bound = run(start, figure) | tree.below[figure] & run(0, figure)
    yield 1 << figure, bound | run(figure, end) & tree.nouns | rate
    is_a_sum = bound & tree.tagged("$") and tree.key(end + 1) == "in"
    if is_a_sum and tree.tagged("NN", "NNS") >> end + 2 & 1:  # "$4 million in loans"
        yield 1 << figure, 1 << end + 1
    if tree.keys[start] in _LIMITS and tree.labels[start] == "prep":  # "children under 12"
        yield 1 << tree.heads[start] & tree.nouns, 1 << figure


def _count(tree: Outline, figure: int) -> Ties:
    """A count holds for a place and a period: twelve died in Haiti, and more elsewhere."""
    unit = _unit(tree, figure)
    if tree.labels[unit] not in (*SUBJECTS, "dobj", "attr", "npadvmod") or tree.names >> unit & 1:
        return
    verb = tree.heads[unit]
    own = tree.offspring[verb] | tree.offspring[unit]
    if tree.keys[unit] in ("percent", "%") and tree.key(unit + 1) == "of":
        own |= tree.core[unit]  # "60% of the vote in Marlow"
    places = tree.keyed(*_COUNTED_IN) | (tree.keyed("at") if tree.labels[unit] in SUBJECTS else 0)
    for phrase in indices_of(own & places):
        if tree.offspring[phrase] & (tree.names | tree.marked["places"]):
            yield 1 << figure, 1 << phrase
    comments = tree.asides & ~(tree.labelled("prep") & ~tree.keyed(*_ANOTHER_EVENT))
    elsewhere = tree.phrases(comments & tree.below[verb] & ~(1 << verb))
    periods = tree.marked["periods"] & tree.labelled("pobj", "npadvmod") | tree.keyed("since")
    periods &= ~tree.keyed("time", "moment")
    for period in indices_of(periods & tree.below[verb] & ~tree.days & ~elsewhere):
        if tree.keys[period] == "since" or tree.clause_of(period) == verb:
            yield 1 << figure, 1 << period
    yield 1 << figure, tree.core[verb] & tree.keyed("past", "next") & tree.keyed("the") << 1


def _rates(tree: Outline) -> Ties:
    for rate in indices_of(tree.keyed("per", "each", "every", "apiece", "respectively")):
        verb = tree.clause_of(rate)
        yield tree.figures & (tree.below[verb] | ~run(0, rate - 8)) & run(0, rate), 1 << rate
        if tree.is_in(rate + 1, "periods") or tree.key(rate + 1) in ("morning", "evening", "night"):
            yield 1 << verb, 1 << rate | tree.core[verb] & tree.keyed("at", "in") & run(verb, rate)


def _date(tree: Outline, date: int) -> Ties:
    """Without its date, an old event would read as today's."""
    is_modifier = tree.labels[date] in ("nummod", "compound", "amod", "nmod", "poss")
    if is_modifier and not (tree.marked["periods"] | tree.marked["days"]) >> tree.heads[date] & 1:
        yield 1 << tree.heads[date], 1 << date
        return
    for above in tree.ancestors(date):
        if tree.is_verb(above) and tree.labels[above] != "prep":
            if tree.is_past(above):
                yield tree.with_partners(above) & (1 << above | tree.tagged("VBD")), 1 << date
            is_timing = tree.keys[tree.first(above)] in ("when", "while")
            if not is_timing and tree.labels[above] not in ("xcomp", "pcomp"):
                return
        elif tree.labels[above] in SUBJECTS:
            yield 1 << above, 1 << date
        elif tree.keys[above] in _ANOTHER_EVENT or (
            tree.asides >> above & 1 and tree.is_noun(tree.heads[above])
        ):
            return


def _openings(tree: Outline) -> Ties:
    """An opening "In Ohio", "Under the plan" or "Adjusted for inflation" sets the terms."""
    yield tree.verbs, tree.keyed("in") & run(0, 1) & tree.names >> 1 & tree.keyed(",") >> 2
    yield tree.marked["provisos"] & 1, run(0, 1)  # "Eaten raw"
    for phrase in indices_of(tree.labelled("prep", "advcl") & ~tree.days):
        verb, key = tree.heads[phrase], tree.keys[phrase]
        if verb < phrase or tree.is_in(verb, "speech-verbs"):
            continue
        noun = tree.child(phrase, "pobj")
        is_named = noun is not None and (tree.names >> noun & 1 or tree.key(phrase + 1) == "that")
        is_place = key == "in" and is_named
        opening = 1 << phrase | 1 << tree.first(phrase)
        is_term = key in _SETTING_TERMS and not tree.is_past(verb)
        if is_place or is_term or key in _LIMITING or tree.marked["provisos"] & opening:
            yield tree.with_partners(verb), 1 << phrase


def _frames(tree: Outline) -> Ties:
    """What happened "in the film", "in mice" or "in some towns" did not simply happen."""
    nouns = tree.marked["frames"] & tree.labelled("pobj")
    portions = tree.keyed(*_PORTIONS) & tree.keyed("in", "for", "among") << 1
    phrases = [tree.heads[noun] for noun in indices_of(nouns)] + indices_of(portions >> 1)
    for phrase in phrases:
        verb = tree.clause_of(phrase)
        is_source = tree.is_in(verb, "speech-verbs") or tree.is_in(verb, "findings")
        is_framing = tree.keys[phrase] in _FRAMING and tree.labels[phrase] != "agent"
        if not is_source and (is_framing or portions >> phrase + 1 & 1):
            yield tree.with_partners(tree.heads[phrase]), 1 << phrase


def _schemes(tree: Outline) -> Ties:
    """What holds "under a draft law" does not hold yet."""
    pending = tree.marked["unofficial"] | tree.tagged("MD", "VBP", "VBZ")
    for under in indices_of(tree.keyed("under") & tree.labelled("prep")):
        if scheme := tree.offspring[under] & tree.marked["schemes"]:
            yield tree.verbs & run(0, under), scheme | tree.below[under] & pending


def _weapons(tree: Outline) -> Ties:
    """As in "shot him with a paintball gun"."""
    for assault in indices_of(tree.marked["assaults"] & tree.verbs):
        for weapon in indices_of(tree.core[assault] & tree.keyed("with") & ~run(0, assault)):
            yield 1 << assault, tree.core[weapon] & run(weapon, weapon + 3)


def _anchors(tree: Outline, dates: int) -> Ties:
    """A phrase keeps the noun that it follows, if it would otherwise seem to follow another."""
    ends = tree.keyed("to", "ending", "ended") & (tree.names | tree.figures) >> 1
    for end in indices_of(ends & tree.marked["periods"] << 1):  # "in the year to May"
        yield 1 << end, 1 << end - 1
    for place in indices_of(tree.keyed("in") & tree.labelled("pobj") << 1):
        # Not "convicted of theft [at a court] in Leeds".
        is_where = not tree.offspring[place] & (dates | tree.marked["periods"])
        if is_where and tree.keys[tree.heads[place - 1]] == "at":
            yield 1 << place, 1 << place - 1
