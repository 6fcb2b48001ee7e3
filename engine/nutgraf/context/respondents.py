"""On whose behalf an answer to a charge is given."""

import re
from collections.abc import Iterator
from functools import cache

from nutgraf.context.charges import accusers_in, accuses, loosely, parties_in
from nutgraf.context.referents import PRONOUNS, Referents
from nutgraf.draft.model import Sentence
from nutgraf.language.wordlists import word_list

_FOR_THE_PRESIDENT = re.compile(r"\b(?:[Tt]he [Pp]resident\b(?! of)|White House)")
_PRESIDENT = re.compile(r"(?<!Vice )(?<![Ff]ormer )\bPresident ((?:[A-Z][\w’'-]+ ?){1,2})")
# Reyes answers through "a lawyer for Reyes", but not in "an aide to Reyes" or "of bribing Reyes".
_ASIDE = re.compile(
    r", (?:the|an?|who) (?![^,]*(?:lawyer|attorney|spokes|represent))[^,]+,| of \w+ing [^,.–—-]*"
)
_NAMES_NO_CLIENT = re.compile(
    r"[Dd]efen[cs]e (?:lawyer|attorney|counsel)|(?:lawyer|attorney)s? for the (?!state|plaintiff"
    r"|victim|family|government|prosecution|wom[ae]n|accuser)"
)
_A_NEW_CLAUSE = re.compile(r"; s?he (?:\w+ ){0,2}$")
_OPENING = 4
_NEAR = 2
_FAR = 8


def respondents(answer: Sentence, denial: int, referents: Referents) -> set[str]:
    """The words that name whoever makes the denial at offset `denial`, or whose lawyer does."""
    before = answer.text[:denial]
    quoting = referents.quotings[answer.index]
    if 0 in quoting.quoted:
        before = " ".join(t for p, t in enumerate(answer.words.tokens) if p not in quoting.quoted)
    names = parties_in(_ASIDE.sub("", before), referents.cast)
    if quoting.whole and (speaker := referents.speaker_of(answer)):
        names |= loosely(speaker.surname)
    for place, key in enumerate(answer.words.keys[:_OPENING]):
        if key in PRONOUNS and (person := referents.meant_by(answer, place)):
            names |= loosely(person.surname)
    if _NAMES_NO_CLIENT.search(before) or _A_NEW_CLAUSE.search(before):
        names |= _last_accused(answer, referents)
    if _FOR_THE_PRESIDENT.search(before):
        names |= _president(referents)
    return names.union(*(_governments().get(name, ()) for name in names))


def implied_respondents(answer: Sentence, referents: Referents) -> set[str]:
    """For "His lawyer" and "The company", which take their party from the sentences before."""
    is_a_person = not PRONOUNS.keys().isdisjoint(answer.words.keys[: _OPENING - 1])
    if is_a_person and (person := _last_accused(answer, referents)):
        return person
    earlier, cast = _before(answer, _NEAR, referents), referents.cast
    named = (parties_in(each.text, cast) - accusers_in(each.text, cast) for each in earlier)
    return next(filter(None, named), set())


def _before(answer: Sentence, reach: int, referents: Referents) -> Iterator[Sentence]:
    return reversed(referents.sentences[max(answer.index - reach, 0) : answer.index])


def _last_accused(answer: Sentence, referents: Referents) -> set[str]:
    """The one person named in the last charge that names anybody."""
    for sentence in _before(answer, _FAR, referents):
        if accuses(sentence.text):
            people = loosely(*(each.surname for each in referents.cast.mentions(sentence.text)))
            if people := people - accusers_in(sentence.text, referents.cast):
                return people if len(people) == 1 else set()
    return set()


def _president(referents: Referents) -> set[str]:
    """The first whom the story gives that title."""
    matches = (_PRESIDENT.search(s.text) for s in referents.sentences if "President" in s.text)
    return next((loosely(match[1]) for match in matches if match), set())


@cache
def _governments() -> dict[str, set[str]]:
    entries = (entry.split(": ") for entry in word_list("seats-of-government"))
    return {word: loosely(names) for seat, names in entries for word in loosely(seat)}
