"""Whether a bullet can be understood without the sentences around its source."""

from collections.abc import Iterator

from nutgraf.bullets.antecedents import PERIODS, has_person, has_plural, has_thing, is_empty_it
from nutgraf.bullets.tagged import Tagged
from nutgraf.context.referents import PRONOUNS
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import token_spans
from nutgraf.syntax.parser import FINITE, parse

_PLURALS = frozenset(("they", "them", "their", "theirs", "themselves"))
_SPEAKERS = frozenset(("i", "me", "my", "we", "us", "our", "ours", "you", "your"))
_POINTERS = frozenset(("this", "these", "those", "that"))
_SUSPECTS = frozenset((*PRONOUNS, *_PLURALS, *_SPEAKERS, *_POINTERS, "it", "its"))
_SUBORDINATORS = frozenset(("because", "although", "though", "unless", "whereas", "while", "if"))
_NOUNS = frozenset(("NN", "NNS"))
_NOUN_PARTS = _NOUNS | {"JJ", "JJR", "JJS", "CD", "NNP", "NNPS"}
_DEFINES = frozenset(("of", "that", "who", "whose", "between", '"'))
_LIKENESSES = frozenset(("", "light", "way", "thing", "reason", "fate", "view", "problem"))
_PLACES_IN_A_LIST = frozenset(("first", "second", "third", "last", "latest", "former"))
_QUOTING = (
    ":", "accord", "accus", "admit", "blast", "call", "criticis", "criticiz", "denounc", "describ",
    "dismiss", "label", "pledg", "prais", "promis", "rul", "slam", "threat", "urg", "vow",
)  # fmt: skip
_FEWEST_QUOTED = 3
_LONGEST_CONNECTIVE = 4
_LONGEST_LABEL = 6
_LONGEST_OPENER = 5


def dangling_words(text: str) -> tuple[int, int] | None:
    """The first word of a bullet that points to something which the bullet does not say."""
    [tree] = parse([text])
    found = danglers(Tagged(text, tree.tags)) if tree.tags else ()
    return next((token_spans(text)[place] for place in found), None)


def is_fragment(bullet: Tagged) -> bool:
    """Whether a text has no main clause, or gives an order."""
    subordinate = bullet.keys[0] in _SUBORDINATORS
    verbs = sum(tag in FINITE for tag in bullet.tags)
    clauses = sum(tag in ("WP", "WDT") for tag in bullet.tags) + subordinate
    commands = bullet.tags[0] == "VB" or bullet.keys[:2] == ("do", "n't")
    breaks_off = bullet.keys[-1] in word_set("dangling-words") and bullet.tags[-1] in (
        "IN",
        "DT",
        "CC",
    )
    lacks_a_claim = (subordinate and "," not in bullet.keys) or _is_attributed_clause(bullet)
    return verbs <= clauses or lacks_a_claim or commands or breaks_off or _is_a_label(bullet)


def _is_a_label(bullet: Tagged) -> bool:
    """A lone comma parts no subject from its verb, so "Flour, sifted twice" is no clause."""
    verbs = [place for place, tag in enumerate(bullet.tags) if tag in FINITE]
    return bullet.keys.count(",") == len(verbs) == 1 and bullet.key(verbs[0] - 1) == ","


def _is_attributed_clause(bullet: Tagged) -> bool:
    """As in "As the river rises, Reyes says"."""
    keys, last = bullet.keys, len(bullet.keys) - 1
    is_subordinate = keys[0] in _SUBORDINATORS or keys[0] in ("as", "when")
    speaks = bullet.is_speech(last) or keys[last] == "continues"
    has_speaker = bullet.tag(last - 1) in ("NNP", "PRP")
    return is_subordinate and keys.count(",") == 1 and speaks and has_speaker


def danglers(bullet: Tagged, *, labelled: bool = False) -> Iterator[int]:
    """Each word that points outside the bullet. Under a label, "I" and "we" have a speaker."""
    keys = bullet.keys
    first = next((place for place, key in enumerate(keys) if key[0].isalnum()), 0)
    if _is_connective(bullet, first):
        yield first
    has_speaker = labelled or ":" in keys[:_LONGEST_LABEL]
    for place, key in enumerate(keys):
        if _harks_back(bullet, place) or (key == "same" and _lacks_its_like(bullet, place)):
            yield place
            continue
        if key not in _SUSPECTS:
            continue
        opens = place == first or (place in bullet.quoted and keys[place - 1] in "\"'")
        token = bullet.tokens[place]
        if token != "I" and (token.isupper() or (token[0].isupper() and not opens)):
            continue  # Part of a name or a title.
        if key in _SPEAKERS:
            if not (has_speaker or place in bullet.quoted):
                yield place
        elif _lacks_an_antecedent(bullet, place):
            yield place


def _is_connective(bullet: Tagged, first: int) -> bool:
    keys = bullet.keys[first : first + _LONGEST_CONNECTIVE]
    pairs_names = keys[:1] in (("both",), ("neither",)) and bullet.tag(first + 1) in ("NNP", "NNPS")
    if pairs_names or keys[:2] == ("so", "far"):
        return False
    if bullet.key(first) == "the" and bullet.key(first + 1) in _PLACES_IN_A_LIST:
        return bullet.tag(first + 2)[:2] in ("VB", "RB", "MD") or bullet.key(first + 2) in (
            "one",
            ",",
        )
    return any(" ".join(keys[: last + 1]) in word_set("connectives") for last in range(len(keys)))


def _harks_back(bullet: Tagged, place: int) -> bool:
    """Whether a word inside the bullet answers an earlier sentence."""
    keys = bullet.keys
    match keys[place]:
        case "agreed" | "disagreed" | "concurred":
            return bullet.key(place + 1) in ("", ",") and "and" not in keys[:place]
        case "echoed" | "echoes":
            return bullet.key(place + 1) in ("the", "that", "those") and "of" not in keys[place:]
        case "later" | "earlier":  # Two months later,
            is_fronted = FINITE.isdisjoint(bullet.tags[:place]) and bullet.key(place + 1) == ","
            is_first = place == 0 and bullet.tag(1) == "NNP"
            return is_first or (is_fronted and place < _LONGEST_OPENER and "," not in keys[:place])
        case "such":  # such bans
            is_early = sum(tag in FINITE for tag in bullet.tags[:place]) < 2
            return is_early and bullet.tag(place + 1) in _NOUNS and "as" not in keys[place:]
        case "all":  # all three
            is_counted = bullet.tag(place + 1) == "CD"
            is_bare = bullet.tag(place + 1 + is_counted)[:2] in ("", "RB", "VB")
            return is_bare and (is_counted or place == 0)
        case "latter":
            return bullet.tag(place + 1) != "NN" and {"and", "or"}.isdisjoint(keys[:place])
        case "other":
            return place == 1 and bullet.tags[0] == "CD"
        case "responded":
            return bullet.key(place + 1) == "by" and FINITE.isdisjoint(bullet.tags[:place])
        case "however":
            return bullet.key(place + 1) == "," and ";" not in keys[:place]
        case "himself" | "herself":
            return bullet.tag(place - 1) == "NNP" and FINITE.isdisjoint(bullet.tags[:place])
        case "example" | "instance":
            return bullet.key(place - 1) == "for" and FINITE.isdisjoint(bullet.tags[:place])
    return False


def _lacks_its_like(bullet: Tagged, same: int) -> bool:
    """As with "in the same light", where the bullet has no second thing."""
    is_compared = not {"as", "that", "and", "both"}.isdisjoint(bullet.keys)
    return bullet.key(same + 1) in _LIKENESSES and not is_compared


def unowned_quotation(bullet: Tagged) -> int | None:
    """The start of quoted words, not a title or a term, that nobody is said to have spoken."""
    if sum(bullet.tokens[place].islower() for place in bullet.quoted) < _FEWEST_QUOTED:
        return None
    outside = (place for place in range(len(bullet.keys)) if place not in bullet.quoted)
    is_owned = any(bullet.is_speech(p) or bullet.keys[p].startswith(_QUOTING) for p in outside)
    return None if is_owned else min(bullet.quoted)


def _lacks_an_antecedent(bullet: Tagged, place: int) -> bool:
    key = bullet.keys[place]
    if key in PRONOUNS:
        return not has_person(bullet, place)
    if key in _POINTERS:
        return _points(bullet, place)
    if key in _PLURALS:
        return not has_plural(bullet, place)
    return not (is_empty_it(bullet, place) or has_thing(bullet, place))


def _points(bullet: Tagged, place: int) -> bool:
    if place == 0:
        return True
    if bullet.keys[place] == "that":
        return bullet.tags[place] == "DT"
    if bullet.keys[place] == "those":
        return bullet.tag(place + 1) not in ("WP", "IN", "VBN", "VBG", "WDT")
    return bullet.key(place + 1) not in PERIODS


def bare_nouns(bullet: Tagged) -> Iterator[tuple[int, int]]:
    """Each "the" with its noun, where no name and no other words pin that noun down."""
    for article in (place for place, key in enumerate(bullet.keys) if key == "the"):
        end = article + 1 + (bullet.tag(article + 1) == "RB")
        while bullet.tag(end) in (_NOUNS if bullet.tag(end - 1) in _NOUNS else _NOUN_PARTS):
            end += 1
        noun = end - 1
        is_pinned = (
            not {"NNP", "JJS"}.isdisjoint(bullet.tags[article:end])
            or bullet.tag(end) == "NNP"
            or bullet.key(end) in _DEFINES
            or bullet.stems[noun] in bullet.stems[:article]
        )
        if bullet.tags[noun] in _NOUNS and not is_pinned:
            yield article, noun
