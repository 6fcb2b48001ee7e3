"""Sentences that the story goes on to say are false."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from nutgraf.context.quotations import Quoting
from nutgraf.context.verdicts import verdict_words
from nutgraf.draft.model import Draft, Sentence

_TURN = r"(?:(?:But|Yet|Except|Only|However|In fact|Actually|Of course|As it \w+ out),? )?"
_CLAIM = (
    r"(?:\w+ )?(?:claim|report|rumou?r|story|storie|account|figure|number|statement|assertion"
    r"|allegation|theory|theorie|information|post|video|image|photo|alert|announcement|tip|belief"
    r"|idea|prediction|estimate|assumption|charge|warning|message|toll|count)s?"
)
_TRUE = r"(?:\w+ )?(?:true|so|the case|correct|accurate|right|what happened)"
_FALSE = (
    r"(?:false|untrue|wrong|incorrect|inaccurate|mistaken|unfounded|baseless|bogus|faked?|nonsense"
    r"|misleading|premature|fabricated|made up|debunked|discredited|disprove[dn]|retracted"
    r"|withdrawn|corrected|revised|an? (?:\w+ )?(?:hoax|lie|myth|mistake|error|fabrication"
    rf"|false alarm|exaggeration)|(?:not|never|far from) {_TRUE})"
)
# That turned out to be false. Police said the report was not true.
_CALLS_IT_FALSE = re.compile(
    rf"(?:^{_TURN}|\b(?:said|says?|confirmed|found|showed|admitted|determined) (?:that )?)"
    rf"(?:that|this|it|they|he|she|both|all of (?:that|it)|(?:th(?:at|is|e|ose|ese)|both) {_CLAIM})"
    r"(?:, \w+,)?(?:['’]s|['’]re| (?:\w+ )?(?:is|was|are|were|turn\w+ out|proved?|ha(?:s|ve|d)))"
    rf"(?: (?:[\w,]+ ){{0,4}}?{_FALSE}|n['’]t {_TRUE})"
    r"(?=[.,;:!]| [-–—]| (?:and|but|by|after|within|hours|minutes|later|because|on \w+day)\b|$)",
    re.IGNORECASE,
)
# It wasn't. Not so. None of that happened.
_FLAT_DENIAL = re.compile(
    rf"{_TURN}(?:(?:it|that|this|s?he|they|there) (?:is|was|were|are|did|does|do|ha(?:s|ve|d))"
    r"(?: not|n['’]t)[.!]"
    r"|(?:not (?:so|true|quite|exactly|really|entirely)|wrong|false|nonsense)[.,!]"
    r"|(?:it|that|this) (?:never|did not|didn['’]t) happen|nothing could be further"
    r"|no such \w+ (?:exist|was|had|ever|took|happen|occur)"
    r"|there(?: is| was|['’]s) no (?:evidence|truth|basis|proof) (?:for|of|to|to support)"
    r" (?:that|this|it|the claim)\b"
    r"|(?P<all>(?:none of (?:that|this|it|them|those)|neither) (?:\w+ ){0,4}?"
    r"(?:true|happened|correct|accurate)))",
    re.IGNORECASE,
)
_TAKES_IT_BACK = re.compile(
    r" (?:later|since|then|quickly|soon) (?:retracted|withdrew|corrected|revised|recanted"
    r"|walked back) (?:that|this|the|those|it|its|his|her)\b"
    r"|^But (?:\w+ ){1,3}later clarified\b"
)
_NOT_MEANT = frozenset(("tongue-in-cheek", "sarcastically", "facetiously", "jest"))
_EARLY = frozenset(("earlier", "initially", "originally", "initial", "early"))
_FIRST_ACCOUNT = re.compile(
    r"(?:(?:[Ii]nitially|[Oo]riginally|had earlier) (?:said|reported|estimated|put)"
    r"|(?:[Ee]arlier|[Ii]nitial|[Ee]arly) (?:\w+ )?(?:reports|accounts|estimates) (?:had )?"
    r"(?:said|put|indicated|suggested))\b"
    r"|(?:said|reported) earlier(?: that)? (?:there|at least|\d)"
)
_CALLS_IT_INVENTED = re.compile(
    r"[Tt]he (?:whole |entire )?(?:incident|story|attack|account|episode|tale|kidnapping|robbery)"
    r" (?:was|had been|turned out to be) (?:fabricated|made up|invented|staged|a hoax)"
    r"|(?:admitted|confessed) (?:\w+ ){0,3}(?:ma(?:de|king) (?:it (?:all )?)?up|fabricat|invent)"
)
_ANY_DOUBT = re.compile(rf" (?:{_FALSE})\b|n['’]t {_TRUE}\b")
"""Far quicker than `_CALLS_IT_FALSE`, and most sentences fail it."""
_LONGEST_KNOCK = 300
_LONGEST_TALE = 6


class _Reach(Enum):
    """How much of what comes before it a sentence knocks down."""

    SENTENCE = auto()
    PARAGRAPH = auto()
    TALE = auto()


def knocked_down(draft: Draft, quotings: Sequence[Quoting]) -> set[int]:
    """The sentences that a later one says are false, those that only say so, and the like."""
    sentences = draft.sentences
    fallen = {sentence.index for sentence in sentences if _undoes_itself(sentence)}
    for sentence, quoting in zip(sentences[1:], quotings[1:], strict=True):
        reach = _knock(sentence.text)
        if reach is None or 0 in quoting.quoted:
            continue
        if reach is _Reach.TALE:
            tale = sentences[max(sentence.index - _LONGEST_TALE, 1) : sentence.index]
            fallen.update(each.index for each in tale if not verdict_words(each.text))
            continue
        first = sentence.index - 1
        while (
            first
            and sentences[first - 1].paragraph == sentences[first].paragraph
            and (reach is _Reach.PARAGRAPH or quotings[first].opened or quotings[first].whole)
            and first - 1 not in fallen
        ):
            first -= 1
        fallen.update(range(first, sentence.index + 1))
    return fallen


def _undoes_itself(sentence: Sentence) -> bool:
    """Whether it says that its words were not meant, or were only the first account."""
    keys = sentence.words.keys
    is_irony = not _NOT_MEANT.isdisjoint(keys) or ("tongue" in keys and "cheek" in keys)
    is_early = sentence.index > 0 and not _EARLY.isdisjoint(keys)
    return is_irony or (is_early and bool(_FIRST_ACCOUNT.search(sentence.text)))


@lru_cache(maxsize=1024)
def _knock(text: str) -> _Reach | None:
    text = text[:_LONGEST_KNOCK]
    if match := _FLAT_DENIAL.match(text):
        return _Reach.PARAGRAPH if match["all"] else _Reach.SENTENCE
    if (_ANY_DOUBT.search(text) and _CALLS_IT_FALSE.search(text)) or _TAKES_IT_BACK.search(text):
        return _Reach.SENTENCE
    return _Reach.TALE if _CALLS_IT_INVENTED.search(text) else None
