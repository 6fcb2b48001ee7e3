"""Whether a bullet makes a charge, and whom it is against."""

import re
from dataclasses import dataclass

from nutgraf.context.cast import Cast
from nutgraf.context.people import HONORIFICS, is_person_noun
from nutgraf.draft.model import Sentence
from nutgraf.language.names import is_common, names_in
from nutgraf.language.terms import terms_of
from nutgraf.language.words import stems_in, words_of

_CHARGE = re.compile(
    r"\b(?:accus(?:e[sd]?|ing|ations?)|alleg(?:e[sd]?|edly|ing|ations?)|indict(?:ed|ment)"
    r"|(?:charged|to charge) (?:\w+ ){0,4}?(?:with|in|over)|charges (?:of|against)"
    r"|suspected of|on suspicion"
    r"|(?:faces?|faced|facing|on) (?:[\w-]+ ){0,3}?(?:charges?|counts?)|sue[sd]|suing|lawsuit"
    r"|(?:suit|complaint|indictment|affidavit) (?:says|said|claims|states)|blame[sd]"
    r"|(?:prosecutors|police|investigators) (?:suspect|believe|claim|contend|argue)\w*"
    r"|prosecutors sa(?:y|id)|according to (?:the |an? )?(?:\w+ )?(?:complaint|indictment|suit"
    r"|affidavit|prosecutors)"
    r"|convicted|found guilty|investigate claims"
    r"|arrested|on trial|complaint against|impeached|articles of impeachment"
    r"|impeachment articles|under (?:\w+ )?investigation|implicated"
    r"|(?:investigat\w+|inquiry|probe) (?:into|whether)"
    r"|(?:fired|suspended|banned) (?:for|after|over))\b",
    re.IGNORECASE,
)
_MAKES_A_CHARGE = re.compile(
    r"\b(\w+|,) (?:(?:accuse|sue|blame)[sd] (?!of |by |for |in |him |her |them )"
    r"|by accusing |(?:charged|alleged) (?:that|s?he) )"
)
_MADE_BY = re.compile(r"\b(?:allegation|accusation|claim)s? (?:made )?(?:by|from) (?:[A-Z]\S+ ?)+")
_SAID_OF_ANOTHER = re.compile(
    r"^[^,\"“]{1,60}?(?<! it)(?<!he) sa(?:id|ys?) (?!(?:that )?(?:s?he|his|her|it|its|they) )"
    r"|,[\"”]? [^,\"”]{1,60} sa(?:id|ys?)\.?$"
)
_WRONGDOING = re.compile(
    r"\b(?:stole|steal(?:ing)?|(?:embezzl|defraud|brib|falsif|harass|assault|molest|cheat)\w+"
    r"|fraud|kickbacks?|lied|lying|misled|forged|abus(?:ed|ing)|raped?|murder\w*|rigged|tortured"
    r"|cover(?:ed)?[ -]up|illegally|unlawfully|improperly|violat(?:ed|ing)|diverted|pocketed"
    r"|laundered|dumped|underpaid|blackmail\w*|extort\w+|misconduct|corrupt\w*|conspir\w+"
    r"|negligen\w+|discriminat\w+|masterminds?|illegal scheme|concealed|deceiv\w+|retaliated"
    r"|untruthful|been contradicted|state-sponsored|orchestrated|(?:was|were|is|are) behind"
    r"|harassment|bribe(?:s|ry)|perjury|obstruct\w+|collu(?:ded|sion)|meddl\w+|doping|groped"
    r"|plagiari[sz]\w+|broke (?:\w+ ){1,2}?(?:laws?|rules)|wrongdoing)\b"
)
_RULING = re.compile(
    r"\b(?:convict(?:ed|ion)|found (?:\w+ ){0,3}?(?:guilty|liable)|sentenced|jailed|fined|banned"
    r"|ordered (?:\w+ ){0,4}?to pay|must pay|verdict|ruled|struck down)\b"
)
_CLOSED = re.compile(
    r"\b(?:plead\w*|pled) guilty|guilty plea|\bacquitted|found not guilty|confessed"
)
_NAMELESS = re.compile(
    r"\b(?:accuse[sd]|charged|arrested|sued|indicted) (?:an?|the) |^(?:An?|The) (?:[\w,.-]+ ){1,8}?"
    r"(?:(?:is|was|has been|who is|who was) )?"
    r"(?:accused|charged|arrested|indicted|suspected|convicted|sentenced|found guilty) "
)
_UNPROVEN = re.compile(
    r"\b(?:allegations?|alleged s?he|accused of|on trial|claims by|state-sponsored)\b"
)
_BEFORE_A_PASSIVE = frozenset(("is", "was", "are", "were", "been", ","))


@dataclass(frozen=True, slots=True)
class Charge:
    """What a bullet may hold against somebody. Names are as `loosely` gives them."""

    accused: set[str]
    accusers: set[str]
    stems: set[str]
    """Its words other than names."""
    is_made: bool
    """It alleges a wrong that has been neither admitted nor tried and thrown out."""
    is_ruling: bool
    is_nameless: bool
    """It calls the accused "a contractor" or the like, or leaves them out."""


def charge_in(text: str, source: Sentence, cast: Cast) -> Charge:
    names, accusers = parties_in(text, cast), accusers_in(text, cast)
    stems = {stem for stem in stems_in(text) if names.isdisjoint(loosely(stem))}
    is_made = accuses(text) or names_a_wrong(text) or _gives_charge(stems, source)
    people = loosely(*(each.surname for each in cast.mentions(text))) - accusers
    is_vague = _UNPROVEN.search(text) or any(map(is_person_noun, words_of(text).keys))
    return Charge(
        names - accusers,
        accusers,
        stems,
        is_made=is_made and not _CLOSED.search(text),
        is_ruling=bool(_RULING.search(text)),
        is_nameless=bool(_NAMELESS.search(text) or (is_vague and not people)),
    )


def names_a_wrong(text: str) -> bool:
    return bool(_WRONGDOING.search(text))


def accuses(text: str) -> bool:
    return bool(_CHARGE.search(text))


def parties_in(text: str, cast: Cast) -> set[str]:
    """The words that name someone in a text."""
    words = {word.text for name in names_in(text) for word in name.words}
    words = {word for word in words if word.lower() not in HONORIFICS}
    # A surname may be a common word too.
    plain = {word for word in words if not is_common(word)}
    return loosely(*(plain.union(each.surname for each in cast.mentions(text)) or words))


def accusers_in(text: str, cast: Cast) -> set[str]:
    """The words that name whoever makes a charge, as against whoever faces it."""
    if made_by := _MADE_BY.search(text):
        return parties_in(made_by[0], cast)
    match = _MAKES_A_CHARGE.search(text)
    if match and match[1] not in _BEFORE_A_PASSIVE:
        return parties_in(text[: match.end(1)], cast) - parties_in(text[match.end() :], cast)
    said = _SAID_OF_ANOTHER.search(text)
    if not said or accuses(said[0]):
        return set()
    others = parties_in(text.replace(said[0], " "), cast)
    return parties_in(said[0], cast) - others if others else set()


def loosely(*names: str) -> set[str]:
    """The words of names, cut so that "Russian" is "Russia"."""
    return {term for name in names for term in terms_of(name).content}


def _gives_charge(stems: set[str], source: Sentence) -> bool:
    """Whether a bullet has the words that follow a word such as "accused" in its source."""
    match = _CHARGE.search(source.text)
    return (
        match is not None
        and len(stems.intersection(words_of(source.text[match.end() :]).stems)) > 1
    )
