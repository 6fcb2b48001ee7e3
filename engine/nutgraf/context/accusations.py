"""Accusations, and the answers of those accused."""

import re
from collections.abc import Sequence
from functools import lru_cache
from heapq import nsmallest

from nutgraf.context.referents import PRONOUNS, Referents
from nutgraf.draft.model import Sentence
from nutgraf.language.names import is_common, names_in
from nutgraf.language.terms import terms_of
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import stems_in, words_of

_CHARGE = re.compile(
    r"\b(?:accus(?:e[sd]?|ing|ations?)|alleg(?:e[sd]?|edly|ing|ations?)|indict(?:ed|ment)"
    r"|charged (?:\w+ ){0,4}?(?:with|in|over)|charges (?:of|against)|suspected of|on suspicion"
    r"|(?:faces?|faced|facing|on) (?:[\w-]+ ){0,3}?(?:charges?|counts?)|sue[sd]|suing|lawsuit"
    r"|(?:suit|complaint|indictment|affidavit) (?:says|said|claims|states)|blame[sd]"
    r"|(?:prosecutors|police|investigators) (?:suspect|believe|claim|contend|argue)\w*"
    r"|prosecutors sa(?:y|id)|according to (?:the |an? )?(?:\w+ )?(?:complaint|indictment|suit"
    r"|affidavit|prosecutors)"
    r"|arrested|on trial|complaint against)\b",
    re.IGNORECASE,
)
_MAKES_A_CHARGE = re.compile(r"\b(\w+|,) (?:accuse|sue|blame)[sd] (?!of |by |for |in )")
_WRONGDOING = re.compile(
    r"\b(?:stole|steal(?:ing)?|(?:embezzl|defraud|brib|falsif|harass|assault|molest|cheat)\w+"
    r"|fraud|kickbacks?|lied|lying|misled|forged|abus(?:ed|ing)|raped?|murder\w*|rigged|tortured"
    r"|cover(?:ed)?[ -]up|illegally|unlawfully|improperly|violat(?:ed|ing)|diverted|pocketed"
    r"|laundered|dumped|underpaid|blackmail\w*|extort\w+|misconduct|corrupt\w*|conspir\w+"
    r"|negligen\w+|discriminat\w+|masterminds?|illegal scheme|concealed|deceiv\w+|retaliated"
    r"|untruthful|been contradicted|state-sponsored|orchestrated|(?:was|were|is|are) behind)\b"
)
_THE_CHARGE = (
    r"(?:the|all|any|those|these|that|this|such|both|[A-Z]\w+['’]s|her|his|their) (?:[\w-]+ ){0,3}?"
    r"(?:allegation|accusation|charge|claim|finding|account|lawsuit|suit|report|assertion"
    r"|complaint)s?"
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
)
_DENIAL = re.compile(
    rf"\b(?:den(?:y|ies|ied|ying)\b|{_UNSAYS}|{_DEFENDS}"
    r"|(?:(?:reject|disput|dismiss|refut|contest)\w*|pushe[sd] back (?:on|against)) "
    rf"(?:{_THE_CHARGE}|allegations|accusations|claims)"
    r"|(?:plead\w*|pled|plea of) not guilty|not[- ]guilty plea|no wrongdoing|broke no law"
    r"|(?:maintain|protest|proclaim|assert)\w* (?:his|her|their|its) innocence"
    r"|(?:is|was|are|am|m) innocent(?=[,.\"”]|$| of| and)"
    r"|(?:did|done|do) (?:nothing|anything) (?:wrong|illegal|improper)"
    r"|acted (?:lawfully|legally|properly|in self-defen[sc]e)"
    r"|baseless|meritless|without merit|no merit|unfounded|groundless|politically motivated"
    r"|(?:categorically|completely|totally|absolutely|patently|percent) (?:false|untrue)"
    r"|(?:allegation|accusation|charge|claim)s? (?:\w+ ){0,2}[\"“]?(?:\w+ )?"
    r"(?:false|untrue|not true|absurd|lies|fabricat))"
)
_TAKES_BACK = re.compile(_UNSAYS)
# "Denied" and "dismissed" also refuse things, and a court's ruling is not the party's answer.
_REFUSAL = re.compile(
    r"\b(?:was|were|been|be|being|is|are|not|nor|t) (?:\w+ly )?den(?:y|ied)\b|confirm\w* n?or den"
    r"|\b(?:[Jj]udge|[Cc]ourt|justices) (?:\w+ )?(?:denied|dismissed|rejected) (?!the alleg)"
    r"|\bden(?:y|ies|ied|ying) (?:[\w'’]+ ){0,2}?(?:bail|bond|parole|entry|access|permission|asylum"
    r"|visas?|request|motion|appeal|application|petition|permit|right|chance|opportunity)\b"
)
_ABOUT_THE_CHARGE = re.compile(
    rf"{_THE_CHARGE}|wrongdoing|not guilty|innocen|thing wrong|involvement|responsibility"
    r"|den\w+ (?:it|that|this)[.,]|acted (?:lawful|legal|proper)ly"
    rf"|{_DEFENDS}"
)
_NAMELESS = re.compile(
    r"\b(?:accuse[sd]|charged|arrested|sued|indicted) (?:an?|the) |^(?:An?|The) (?:[\w,.-]+ ){1,8}?"
    r"(?:(?:is|was|has been|who is|who was) )?(?:accused|charged|arrested|indicted|suspected) "
)
_SPELLS_OUT = re.compile(r" (?:by|from|that|of|made|brought|in) ")
_BEFORE_A_PASSIVE = frozenset(("is", "was", "are", "were", "been", ","))
_NEAR = 3
_FAR = 8
_MOST_ANSWERS = 20


def is_answer(text: str) -> bool:
    """Whether a sentence or a bullet answers a charge."""
    return _denial_at(text) is not None


@lru_cache(maxsize=1024)
def _denial_at(text: str) -> int | None:
    match = _DENIAL.search(text)
    return match.start() if match and not _REFUSAL.search(text) else None


def answers_to(
    text: str, source: Sentence, answers: Sequence[Sentence], referents: Referents
) -> list[Sentence]:
    """Those of `answers` in which a party whom the bullet `text` accuses answers it, best first."""
    if not answers or is_answer(text):
        return []
    names, accusers = _parties(text), _accusers(text)
    charge = {stem for stem in stems_in(text) if names.isdisjoint(_loosely(stem))}
    charges = bool(_CHARGE.search(text) or _WRONGDOING.search(text)) or _gives_charge(
        charge, source
    )
    speaks = not word_set("speech-verbs").isdisjoint(words_of(text).keys)
    fits, others = [], []
    for answer in nsmallest(
        _MOST_ANSWERS, answers, key=lambda each: abs(each.index - source.index)
    ):
        distance = answer.index - source.index
        shared = len(charge.intersection(answer.words.stems)) + (0 <= distance <= _NEAR)
        # "The allegations that he ..." far down a story may be some other case.
        about = _ABOUT_THE_CHARGE.search(answer.text)
        is_general = bool(about and (shared or not _SPELLS_OUT.match(answer.text, about.end())))
        is_unsaid = speaks and shared > 1 and bool(_TAKES_BACK.search(answer.text))
        if (charges and (is_general or shared > 1)) or (is_general and distance == 1) or is_unsaid:
            answering = _answering(answer, referents)
            # "The company denies it" names nobody, and can only answer what comes just before.
            follows = 0 <= distance <= (_NEAR if answer.paragraph == source.paragraph else 1)
            if is_general and not (answering or follows):
                answering = _accused_before(answer, referents)
            if (names - accusers) & answering or (names and not answering and follows):
                fits.append((not is_general, abs(distance), answer))
            elif is_general and not answering & accusers:
                others.append((answer, answering))
    if not fits and source.index == 0 and _NAMELESS.search(text):
        # A lead leaves the name for later, and a story's only denial is then that party's.
        named = [answering for _, answering in others if answering]
        return [answer for answer, _ in others] if all(each & named[0] for each in named) else []
    return [answer for *_, answer in sorted(fits)]


def _gives_charge(stems: set[str], source: Sentence) -> bool:
    """Whether a bullet has the words that follow a word such as "accused" in its source."""
    match = _CHARGE.search(source.text)
    return (
        match is not None
        and len(stems.intersection(words_of(source.text[match.end() :]).stems)) > 1
    )


def _parties(text: str) -> set[str]:
    """The words that name someone in a text, cut so that "Russian" is "Russia"."""
    words = {word.text for name in names_in(text) for word in name.words}
    return _loosely(*({word for word in words if not is_common(word)} or words))


def _loosely(*names: str) -> set[str]:
    return {term for name in names for term in terms_of(name).content}


def _answering(answer: Sentence, referents: Referents) -> set[str]:
    """The words that name whoever denies something, or whose lawyer does."""
    before = answer.text[: _denial_at(answer.text)]
    quoting = referents.quotings[answer.index]
    if quoting.quoted and 0 in quoting.quoted:
        before = " ".join(t for p, t in enumerate(answer.words.tokens) if p not in quoting.quoted)
    names = _parties(before)
    for place, key in enumerate(answer.words.keys[:4]):
        if key in PRONOUNS and (person := referents.meant_by(answer, place)):
            names |= _loosely(person.surname)
    return names


def _accused_before(answer: Sentence, referents: Referents) -> set[str]:
    """For "His lawyer denies it": the one person named in the last charge that names anybody."""
    if PRONOUNS.keys().isdisjoint(answer.words.keys[:_NEAR]):
        return set()
    for sentence in reversed(referents.sentences[max(answer.index - _FAR, 0) : answer.index]):
        if _CHARGE.search(sentence.text):
            named = _loosely(*(each.surname for each in referents.cast.mentions(sentence.text)))
            if named := named - _accusers(sentence.text):
                return named if len(named) == 1 else set()
    return set()


def _accusers(text: str) -> set[str]:
    """The words that name whoever makes a charge, as against whoever faces it."""
    match = _MAKES_A_CHARGE.search(text)
    if not match or match[1] in _BEFORE_A_PASSIVE:
        return set()
    return _parties(text[: match.end(1)]) - _parties(text[match.end() :])
