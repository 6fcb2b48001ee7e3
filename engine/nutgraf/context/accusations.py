"""Accusations, and the answers of those accused."""

import re
from collections.abc import Sequence
from functools import lru_cache

from nutgraf.context.referents import PRONOUNS, Referents
from nutgraf.draft.model import Sentence
from nutgraf.language.names import is_common, names_in
from nutgraf.language.words import words_of

_CHARGE = re.compile(
    r"\b(?:accus(?:e[sd]?|ing|ations?)|alleg(?:e[sd]?|edly|ing|ations?)|charged (?:\w+ ){0,4}?(?:with|in|over)"
    r"|(?:faces?|faced|facing|on) (?:[\w-]+ ){0,3}?(?:charges?|counts?)|charges (?:of|against)|indict(?:ed|ment)"
    r"|suspected of|on suspicion|sue[sd]|suing|lawsuit|(?:suit|complaint) (?:says|claims)"
    r"|prosecutors (?:say|said|claim|contend)|blame[sd]|arrested|on trial)\b",
    re.IGNORECASE,
)
_WRONGDOING = re.compile(
    r"\b(?:stole|steal(?:ing)?|embezzl\w+|defraud\w+|fraud|brib\w+|kickbacks?|lied|lying|misled|falsif\w+|forged"
    r"|harass\w+|assault\w+|abus(?:ed|ing)|raped?|molest\w+|murder\w*|cover(?:ed)?[ -]up|rigged|cheat\w+"
    r"|illegally|unlawfully|improperly|violat(?:ed|ing)|diverted|pocketed|laundered|dumped|underpaid|tortured)\b"
)
_WHAT = r"(?:the|all|any|those|these|that|this|such|both|[A-Z]\w+['’]s|her|his|their) (?:[\w-]+ ){0,3}?(?:allegations?|accusations?|charges?|claims?|findings?|accounts?|lawsuit|suit|reports?|assertions?|complaint)"
_DENIAL = re.compile(
    r"\b(?:den(?:y|ies|ied|ying)\b(?! (?:\w+ )?(?:bail|bond|parole|entry|access|permission|asylum|visas?)\b| (?:an?|the|his|her|their) (?:\w+ )?(?:request|motion|appeal|application|petition|permit|visa|right|chance|opportunity))"
    r"|plead(?:ed|s|ing)? not guilty|pled not guilty|not[- ]guilty plea|plea of not guilty"
    rf"|(?:reject|dispute|dismiss|refute|contest)(?:s|e?d|ing)? {_WHAT}"
    r"|(?:maintain|protest|proclaim|assert)\w* (?:his|her|their|its) innocence|(?:is|was|are|am|['’]m) innocent(?=[,.\"”]|$| of| and)"
    r"|(?:did|done|do) (?:nothing|anything) (?:wrong|illegal|improper)|no wrongdoing|broke no laws?|acted (?:lawfully|legally|properly|in self-defen[sc]e)"
    r"|baseless|meritless|without merit|no merit|unfounded|groundless|politically motivated"
    r"|(?:allegations?|accusations?|charges?|claims?) (?:\w+ ){1,2}[\"“]?(?:\w+ )?(?:false|untrue|absurd|lies))"
)
_REFUSED = re.compile(
    r"\b(?:was|were|been|be|being|is|are|not|nor|n['’]t|judge|court) (?:\w+ly |confirm or )?den(?:y|ied)\b|\b(?:judge|court) (?:\w+ )?(?:dismissed|rejected)"
)
_ABOUT_THE_CHARGE = re.compile(
    rf"{_WHAT}|wrongdoing|not guilty|innocen|thing wrong|involvement|responsibility|den\w+ (?:it|that|this)[.,]"
)
_SPOKESPEOPLE = frozenset(
    (
        "lawyer",
        "lawyers",
        "attorney",
        "attorneys",
        "spokesman",
        "spokeswoman",
        "spokesperson",
        "company",
    )
)
_NEAR = 3


def is_answer(text: str) -> bool:
    """Whether a sentence or a bullet answers a charge."""
    return _denial_at(text) is not None


@lru_cache(maxsize=4096)
def _denial_at(text: str) -> int | None:
    match = _DENIAL.search(text)
    return match.start() if match and not _REFUSED.search(text) else None


def answers_to(
    text: str, source: Sentence, answers: Sequence[Sentence], referents: Referents
) -> list[Sentence]:
    """Those of `answers` in which a party whom the bullet `text` accuses answers it, best first."""
    if not answers or is_answer(text):
        return []
    charges = bool(_CHARGE.search(text) or _CHARGE.search(source.text) or _WRONGDOING.search(text))
    parties = _parties(text)
    said = (
        set(words_of(text).stems)
        - {""}
        - {stem for name in parties for stem in words_of(name).stems}
    )
    fits = []
    for answer in answers:
        distance = answer.index - source.index
        answering = _answering(answer, referents)
        # "The company denies it" names nobody, and can only answer what comes just before.
        same_party = bool(parties & answering) or (
            not answering and 0 <= distance <= 1 and bool(parties)
        )
        shared = len(said.intersection(answer.words.stems))
        general = bool(_ABOUT_THE_CHARGE.search(answer.text))
        same_charge = (
            charges and (general or shared >= 2 or (0 <= distance <= _NEAR and shared))
        ) or (general and 0 < distance <= 1)
        if same_party and same_charge and not _accuses(text, answering):
            fits.append((not general, abs(distance), answer.index, answer))
    return [answer for *_, answer in sorted(fits)]


def _parties(text: str) -> set[str]:
    """The words that name someone in a text."""
    words = {word.text for name in names_in(text) for word in name.words}
    return {word for word in words if not is_common(word)} or words


def _answering(answer: Sentence, referents: Referents) -> set[str]:
    """The words that name whoever denies something, or whose lawyer does."""
    before = answer.text[: _denial_at(answer.text)]
    quoting = referents.quotings[answer.index]
    if quoting.quoted and 0 in quoting.quoted:
        before = " ".join(t for p, t in enumerate(answer.words.tokens) if p not in quoting.quoted)
    names = _parties(before)
    for place, key in enumerate(answer.words.keys[:4]):
        if key in PRONOUNS and (person := referents.meant_by(answer, place)):
            names.add(person.surname)
    return names


def _accuses(text: str, names: set[str]) -> bool:
    """Whether the party with these names makes the charge in `text`, rather than faces it."""
    match = re.search(
        r"(?<!is )(?<!was )(?<!been )(?<!are )(?<!were )(?<!, )\b(?:accuse[sd]|sue[sd]|blame[sd]) (?!of |by |for |in )",
        text,
    )
    return bool(
        match
        and names & _parties(text[: match.start()])
        and not names & _parties(text[match.end() :])
    )
