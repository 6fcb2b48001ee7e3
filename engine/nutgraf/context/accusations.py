"""Accusations, and the answers of those accused."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from heapq import nsmallest

from nutgraf.context.charges import Charge, charge_in, loosely, names_a_wrong, parties_in
from nutgraf.context.referents import Referents
from nutgraf.context.respondents import implied_respondents, respondents
from nutgraf.draft.model import Sentence
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of

_THE_CHARGE = (
    r"(?:the|all|any|those|these|that|this|such|both|[A-Z]\w+['’]s|her|his|their) (?:[\w-]+ ){0,3}?"
    r"(?:allegation|accusation|charge|claim|finding|account|lawsuit|suit|report|assertion"
    r"|complaint|verdict|indictment|inquiry|investigation|probe)s?"
)
_REMARKS = r"(?:[\w\"“”'’-]+ ){0,3}?(?:comment|remark|statement|word|quote)s?"
_UNSAYS = (
    rf"walk(?:s|ed|ing) back {_REMARKS}"
    rf"|den(?:y|ies|ied|ying) (?:\w+ ){{0,3}}?(?:saying|said|calling|ma(?:de|king) {_REMARKS})"
    r"|misspoke|(?:was|were|been) (?:misquoted|taken out of context)"
    r"|(?:was|had been) (?:\w+ly |just )?(?:joking|being sarcastic)"
)
_DEFENDS = (
    r"(?:fight|contest|challenge|defend (?:\w+ ){0,2}?against) (?:the|these|those) (?:\w+ )?"
    r"(?:charge|allegation|accusation|lawsuit|suit|indictment)s?"
    r"|(?:vigorous|aggressive)(?: defen[cs]e|ly defend)|defend \w+self vigorously"
    r"|to clear (?:his|her|their|my) (?:good )?name|(?:will|would|to) be (?:\w+ly )?"
    r"(?:exonerated|vindicated)"
    r"|s?he (?:ha[sd] )?never (?:\w+ly )?(?:(?:behaved|acted) (?:inappropriately|improperly)"
    r"|harassed|assaulted|abused|groped|stole)"
    r"|(?:call|dismiss|denounc|describ|blast)\w* (?:it|the|this|that) (?:\S+ ){0,4}?"
    r"an? [\"“]?(?:\w+ )?(?:witch[ -]hunt|smear|sham)\b"
)
_APPEAL = (
    r"(?:will|would|['’]ll|(?:plan|intend|vow|promis|pledg|expect)\w* to) (?:\w+ly )?"
    r"appeal\b(?! to)"
    r"|(?:is|are) appealing (?:the|against|his|her|its)|(?:plans?|filed|lodged) an appeal"
)
_MAKES_GOOD = (
    r"(?:is|was|are|will|would|has|had|have) (?:since |already |be )?(?:return|refund|repa[iy])\w* "
    r"(?:\w+ ){0,2}?(?:money|donations?|contributions?|funds|gifts?|payments?)"
)
_DENIAL = re.compile(
    rf"\b(?=\w)(?:den(?:y|ies|ied|ying)\b|{_UNSAYS}|{_DEFENDS}|{_APPEAL}|{_MAKES_GOOD}"
    r"|(?:(?:reject|disput|dismiss|refut|contest)\w*|pushe[sd] back (?:on|against)) "
    rf"(?:{_THE_CHARGE}|allegations|accusations|claims)"
    r"|(?:plead\w*|pled|plea of) not guilty|not[- ]guilty plea|no wrongdoing|broke no law"
    r"|(?:maintain|protest|proclaim|assert|declar|prove)\w* (?:his|her|their|its) "
    r"(?:\S+ ){0,4}?innocence"
    r"|(?:is|was|are|am|m) innocent(?=[,.\"”]|$| of| and)"
    r"|(?:did|done|do) [\"“]?(?:absolutely )?(?:nothing|anything) (?:wrong|illegal|improper)"
    r"|act(?:ed|ing) (?:lawfully|legally|properly|appropriately|in self-defen[sc]e)"
    r"|was defending (?:him|her)self|(?:was|were) (?:\w+ly )?consensual"
    r"|(?:incident|encounter|assault|something that) never (?:happened|occurred|took place)"
    r"|(?:complied with|followed) (?:all|the) (?:\w+ ){0,2}?(?:laws?|rules|regulations)"
    r"|baseless|meritless|without merit|no merit|unfounded|groundless"
    r"|(?<!a )politically motivated|frivolous"
    r"|(?:categorically|completely|totally|absolutely|patently|percent|100%) (?:false|untrue)"
    r"|(?:allegation|accusation|charge|claim)s? (?:\w+ ){0,2}[\"“]?(?:\w+ )?"
    r"(?:false|untrue|not true|absurd|lies|fabricat|ridiculous|nonsense|inaccurate|outrageous))"
)
_TAKES_BACK = re.compile(_UNSAYS)
_APPEALS = re.compile(_APPEAL)
_REPAYS = re.compile(_MAKES_GOOD)
# "Denied" and "dismissed" also refuse things, and a court's ruling is not the party's answer.
_REFUSAL = re.compile(
    r"\b(?:was|were|been|be|being|is|are|not|nor|t) (?:\w+ly )?den(?:y|ied)\b|confirm\w* n?or den"
    r"|\b(?:[Jj]udge|[Cc]ourt|justices) (?:\w+ )?(?:denied|dismissed|rejected) (?!the alleg)"
    r"|\bden(?:y|ies|ied|ying) (?:[\w'’]+ ){0,2}?(?:bail|bond|parole|entry|access|permission|asylum"
    r"|visas?|request|motion|appeal|application|petition|permit|right|chance|opportunity)\b"
    r"|^(?:Prosecutors|The prosecution) "
    r"|(?:not|n['’]t) (?:contest|dispute)|(?:initially|at first) denied"
    r"|\bfor (?:deny|dismiss|reject)ing"
)
_ABOUT_THE_CHARGE = re.compile(
    rf"{_THE_CHARGE}|wrongdoing|not guilty|innocen|thing wrong|involvement|responsibility"
    r"|culpability"
    r"|(?:s?he|it|they) (?:\w+ ){0,2}?den(?:y|ies|ied)[.,]"
    r"|den\w+ (?:(?:it|that|this)[.,]|charges|allegations)"
    r"|never (?:happened|occurred|took)"
    r"|acted (?:lawful|legal|proper|appropriate)ly|self-defen[cs]e"
    r"|defending \w+self|(?:unfounded|baseless|false|meritless) (?:claim|allegation|accusation)s?"
    r"|an? (?:allegation|accusation|charge|claim) (?:\w+ ){1,3}?den"
    rf"|{_DEFENDS}"
)
_WHOSE_CHARGE = re.compile(r"\b([A-Z]\w+)['’]s? (?:[\w-]+ ){0,2}?(?:allegation|accusation|claim)")
_SPELLS_OUT = re.compile(r" (?:by|from|that|of|made|brought|in) ")
_NEAR = 3
_MOST_ANSWERS = 20


class _Fit(IntEnum):
    """Best first."""

    GENERAL = auto()
    """It meets whatever was charged: "denies the allegations"."""
    PARTICULAR = auto()
    """It denies something in the charge's own words."""


def is_answer(text: str) -> bool:
    """Whether a sentence or a bullet answers a charge."""
    return _answer_in(text) is not None


@lru_cache(maxsize=1024)
def _answer_in(text: str) -> re.Match[str] | None:
    match = _DENIAL.search(text)
    return match if match and not _REFUSAL.search(text) else None


def answers_to(
    text: str, source: Sentence, answers: Sequence[Sentence], referents: Referents
) -> list[Sentence]:
    """Those of `answers` in which a party whom the bullet `text` accuses answers it, best first."""
    if not answers or is_answer(text):
        return []
    charge = charge_in(text, source, referents.cast)
    speaks = not word_set("speech-verbs").isdisjoint(words_of(text).keys)
    fits, others = [], []
    for answer in nsmallest(
        _MOST_ANSWERS, answers, key=lambda each: abs(each.index - source.index)
    ):
        distance = answer.index - source.index
        match = _answer_in(answer.text)
        if not match or not (fit := _fit(answer, match, charge, distance, speaks=speaks)):
            continue
        answering = respondents(answer, match.start(), referents)
        # "The company denies it" names nobody, and answers what comes just before.
        follows = 0 <= distance <= (_NEAR if answer.paragraph == source.paragraph else 1)
        if not (answering or follows):
            answering = implied_respondents(answer, referents)
        is_named = bool(charge.accused or charge.accusers)
        # "Reyes's claims are false" meets her charge, whoever says it.
        whose = _WHOSE_CHARGE.search(answer.text)
        meets_accuser = whose and charge.accusers & loosely(whose[1])
        if meets_accuser or charge.accused & answering or (is_named and not answering and follows):
            fits.append((fit, abs(distance), answer))
        elif fit is _Fit.GENERAL and not answering & charge.accusers:
            others.append((answer, answering))
    if not fits and charge.is_nameless and (charge.is_made or charge.is_ruling):
        return _of_the_subject(others, source, referents)
    return [answer for *_, answer in sorted(fits, key=lambda each: each[:2])]


def _of_the_subject(
    denials: Sequence[tuple[Sentence, set[str]]], source: Sentence, referents: Referents
) -> list[Sentence]:
    """A charge that names nobody is against the only one who denies, or else the lead's party."""
    named = [answering for _, answering in denials if answering]
    if source.index == 0 and all(each & named[0] for each in named):
        return [answer for answer, _ in denials]
    subject = parties_in(referents.sentences[0].text, referents.cast)
    return [answer for answer, answering in denials if answering & subject]


def _fit(
    answer: Sentence, match: re.Match[str], charge: Charge, distance: int, *, speaks: bool
) -> _Fit | None:
    """How an answer meets a charge, if it does, whoever gives it."""
    shared = len(charge.stems.intersection(answer.words.stems)) + (0 <= distance <= _NEAR)
    if _APPEALS.match(match[0]):
        return _Fit.GENERAL if charge.is_ruling else None
    if _REPAYS.match(match[0]):
        return _Fit.PARTICULAR if shared > 1 else None
    # "The allegations that he ..." far down a story may be some other case.
    about = _ABOUT_THE_CHARGE.search(answer.text)
    is_general = about and (shared or not _SPELLS_OUT.match(answer.text, about.end()))
    if is_general and (charge.is_made or distance == 1):
        return _Fit.GENERAL
    is_unsaid = speaks and bool(_TAKES_BACK.search(answer.text))
    shared += names_a_wrong(answer.text[match.start() :])
    return _Fit.PARTICULAR if shared > 1 and (charge.is_made or is_unsaid) else None
