"""Views that a writer puts up only to knock down, and points conceded on the way to another."""

import re
from collections.abc import Sequence

from nutgraf.context.quotations import Quoting
from nutgraf.draft.model import Draft

_OPENING = r"(?:(?:And|Now|So|Of course),? )?"
_APPEARANCE = re.compile(
    rf"{_OPENING}(?:at first (?:blush|glance|sight)|on (?:the surface|the face of it|its face)"
    r"|(?:the )?(?:conventional|received) wisdom"
    r"|the (?:traditional|conventional|standard|usual|popular|common) "
    r"(?:view|story|narrative|belief)"
    r"|it(?:['’]s| is| would be| may be) (?:tempting|easy) to (?:think|assume|believe|conclude"
    r"|dismiss|blame|imagine)|(?:you|one)(?:['’]d| might| would| may| could) (?:think|assume|expect"
    r"|suppose|imagine)|we(?: are|['’]re| have been|['’]ve been) (?:\w+ )?told)\b",
    re.IGNORECASE,
)
_IN_THEORY = ("In theory", "On paper")
_CONCESSION = re.compile(
    r"(?:Granted|Admittedly|To be sure|To be fair|Sure|True|Yes),|It(?:['’]s| is) true that"
    r"|I (?:recogni[sz]e|reali[sz]e|concede|grant|admit|understand) that"
)
_OTHER_SIDE = re.compile(
    rf"{_OPENING}(?:(?:\S+ ){{0,3}}?(?:supporters|proponents|defenders|advocates|backers|apologists"
    r"|critics|opponents|s[kc]eptics|detractors|pundits|liberals|conservatives|progressives"
    r"|democrats|republicans)(?: (?:of|on|in|like) (?:\S+ ){0,11}?| )"
    r"|(?:some|many|others) (?:people )?)"
    r"(?:(?:will|may|might|would|have|often|also|now|like to) )?"
    r"(?:(?P<doubted>claim|insist|pretend|would have (?:you|us) believe)|argue|say|contend|assert"
    r"|maintain|believe|think|warn|tell us)(?:e?d)?\b",
    re.IGNORECASE,
)
_TURN = re.compile(
    r"(?:But|Yet|However|Still|In (?:fact|reality|truth|practice)|Actually|Not so|Nonsense|Wrong"
    r"|The (?:truth|reality|problem|trouble|fact) is)\b|[^,]{1,40}, (?:however|though)[,.]"
)
_OWN_TURN = frozenset(("but", "yet"))
_REACH = 3


def set_ups(draft: Draft, quotings: Sequence[Quoting], *, is_column: bool) -> set[int]:
    """In a news story the other side's view is reported for its own sake, and so it stays."""
    sentences, found = draft.sentences, set()
    for sentence, quoting in zip(sentences, quotings, strict=True):
        text = sentence.text
        view = _OTHER_SIDE.match(text) if is_column else None
        is_doubted = bool(_APPEARANCE.match(text) or (view and view["doubted"]))
        is_granted = text.startswith(_IN_THEORY) or (is_column and _CONCESSION.match(text))
        if not (is_doubted or is_granted or view):
            continue
        if 0 in quoting.quoted or not _OWN_TURN.isdisjoint(sentence.words.keys[1:]):
            continue
        following = sentences[sentence.index + 1 : sentence.index + 1 + _REACH]
        if is_doubted or any(_TURN.match(each.text) for each in following):
            found.add(sentence.index)
    return found
