"""Whether a pronoun has something to stand for inside its own bullet."""

from nutgraf.bullets.tagged import Tagged
from nutgraf.context.people import given_names, is_person_noun, person_nouns
from nutgraf.context.referents import PRONOUNS
from nutgraf.language.figures import WEEKDAYS
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set
from nutgraf.syntax.parser import FINITE

PERIODS = frozenset(
    ("week", "weekend", "month", "year", "season", "summer", "winter", "spring", "fall", "autumn")
) | {"morning", "afternoon", "evening", "century", "days", "past", *map(str.lower, WEEKDAYS)}
_COLLECTIVES = frozenset(("and", "family", "couple", "team", "group", "anyone", "many", "some"))
_OFFICIALS = frozenset(("police", "officials", "authorities", "prosecutors", "investigators"))
_INTENTS = frozenset(("would", "will", "had", "has", "plans", "could", "expects"))
_JUDGEMENTS = frozenset(
    ("unclear", "clear", "known", "unknown", "possible", "impossible", "likely", "unlikely")
) | {"time", "illegal", "legal", "hard", "difficult", "easy", "important", "early", "late"}
_OPENS_A_CLAUSE = frozenset(("to", "that", "whether", "if", "how", "why", "what", "when", "for"))


def has_person(bullet: Tagged, place: int) -> bool:
    """For "he", "she" and their forms."""
    if is_attribution(bullet, place):
        return False
    key = bullet.keys[place]
    people = sum(_could_be(bullet, other, PRONOUNS[key]) for other in _scope(bullet, place))
    # In "Reyes praised her", the pronoun cannot be Reyes.
    is_object = key == "him" or (key == "her" and bullet.tags[place] == "PRP")
    verbs = sum(
        bullet.tags[p][0] == "V" and bool(bullet.stems[p] or bullet.is_speech(p))
        for p in range(place)
    )
    return people > (is_object and verbs < 2)


def is_attribution(bullet: Tagged, place: int) -> bool:
    """As in "Reyes was drunk, he said", where the speaker may be anyone but the subject."""
    follows_claim = bullet.key(place - 1) in (",", '"', "'")
    return follows_claim and bullet.is_speech(place + 1) and place not in bullet.quoted


def has_plural(bullet: Tagged, place: int) -> bool:
    """For "they" and its forms."""
    # "Police said they fled" is not about the police, though "they would" may be.
    reported = bullet.is_speech(place - 1) and bullet.key(place + 1) not in _INTENTS
    return not is_attribution(bullet, place) and any(
        (bullet.tags[other] in ("NNS", "NNPS") or bullet.keys[other] in _COLLECTIVES)
        and not (reported and bullet.keys[other] in _OFFICIALS and bullet.tag(place + 1) == "VBD")
        for other in _scope(bullet, place)
    )


def has_thing(bullet: Tagged, place: int) -> bool:
    """For "it" and "its"."""
    return not is_attribution(bullet, place) and any(
        _is_thing(bullet, other, place) for other in _scope(bullet, place)
    )


def is_empty_it(bullet: Tagged, place: int) -> bool:
    """As in "It is unclear whether", where "it" stands for what follows."""
    following = bullet.keys[place + 1 : place + 7]
    return (
        bullet.keys[place] == "it"
        and not _JUDGEMENTS.isdisjoint(following[:4])
        and not _OPENS_A_CLAUSE.isdisjoint(following[1:])
    )


def _scope(bullet: Tagged, place: int) -> list[int]:
    """Where a pronoun's antecedent may stand."""
    keys, end = bullet.keys, place
    is_fronted = bullet.tags[0] in ("IN", "VBG") and "," not in keys[:place]
    if is_fronted and bullet.tags[place] == "PRP$" and "," in keys[place : place + 9]:
        end = min(keys.index(",", place) + 5, len(keys))  # In her speech, Reyes
    elif keys[place] in ("he", "she", "they", "it") and FINITE.isdisjoint(bullet.tags[:place]):
        # The main subject is not a noun in the phrase before it: "Besides pumps, they sell".
        return [
            p for p in range(place) if bullet.key(p + 1) == "'s" or keys[p + 1 : p + 2] == (":",)
        ]
    return [p for p in range(end) if place in bullet.quoted or p not in bullet.quoted]


def _could_be(bullet: Tagged, place: int, pronoun: str) -> bool:
    """Whether a token ends a name or a noun for someone whom `pronoun` could mean."""
    key, token = bullet.keys[place], bullet.tokens[place]
    if place in bullet.people:
        return bullet.people[place] in ("", pronoun)
    if bullet.tag(place + 1) in ("NNP", "NN"):
        return False
    if is_person_noun(key):
        return person_nouns().get(key, "") in ("", pronoun)
    may_be_name = place == 0 and bullet.tags[0] == "NN" and bullet.tag(1) in FINITE
    is_name = bullet.tags[place] == "NNP" or may_be_name
    if not is_name or token.isupper() or key in word_set("institution-nouns"):
        return False
    start = bullet.name_start(place)
    for name in bullet.tokens[start : place + 1]:
        if name in given_names():
            return given_names()[name] in ("", pronoun)
    # "A Tresk Herald Poll", "the League for Separation"
    is_untitled = not is_person_noun(bullet.key(place - 1))
    is_part = start < place or bullet.key(place - 1) in ("of", "for")
    is_thing = is_common(token) and is_untitled and is_part
    return not is_thing and bullet.key(start - 1) not in ("the", "in", "at", "near")


def _is_thing(bullet: Tagged, place: int, pronoun: int) -> bool:
    tag = bullet.tags[place]
    if (
        place in bullet.people
        or tag not in ("NN", "NNP")
        or bullet.tag(place + 1) in ("NN", "NNS", "NNP")
    ):
        return False
    if tag == "NN":
        return not is_person_noun(bullet.keys[place]) and bullet.keys[place] not in PERIODS
    start = bullet.name_start(place)
    if any(
        is_person_noun(name.lower()) or name in given_names()
        for name in bullet.tokens[start : place + 1]
    ):
        return False
    # A bare name that speaks may be a person's: "Reyes said it was a mistake".
    return (
        not bullet.is_speech(place + 1)
        or bullet.keys[pronoun] == "its"
        or bullet.key(pronoun + 1) in _INTENTS
        or bullet.key(start - 1) == "the"
    )
