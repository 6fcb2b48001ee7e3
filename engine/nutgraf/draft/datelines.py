"""Datelines: the place, date and agency that stand before a story's first word."""

import re
from functools import cache

from nutgraf.language.wordlists import word_list, word_set

WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
MONTH = (
    r"(?i:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
DATE = rf"(?:{MONTH}\ \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)?\ {MONTH})(?:,?\ \d{{4}})?"
_UPPER = "A-ZÀ-Þ" + "".join(filter(str.isupper, map(chr, range(0x100, 0x220))))
_NAME = rf"[{_UPPER}][\w.'’-]*+"
_CAPITALS = rf"[{_UPPER}][{_UPPER}.'’-]++(?![a-z])"
_PARTICLE = r"(?:of|de|del|da|do|la|es|al|and|the|on|upon|au|am)"
_PLACE = rf"{_NAME}(?:[\ /](?:{_PARTICLE}\ ){{0,2}}{_NAME}){{0,4}}"
_CITY = rf"(?:Mc|St\.\ |Ft\.\ )?{_CAPITALS}(?:[\ /]{_CAPITALS}){{0,6}}"
_REGION = rf"(?:,\ (?:the\ )?{_PLACE}){{0,2}}"
_WHEN = rf"(?:,?\ {DATE}|\ \({DATE}\))?"
_AGENCY = r"(?:\((?:[A-Z][\w.&'’/!-]*+\ ?|[a-z]+\.com|dpa|of\ |the\ |&\ ){1,5}\)|/\w+/)"
_DASH = r"\ ?(?:-{2,3}|[—–―]|(?<=[\ )])[-_](?=\ )|(?<=\))-)\ ?"
_OPENING = r"""(?=[A-ZÀ-Þ0-9"'“‘$£€(\[.]|[a-z]+[A-Z]|$)"""
_SPEAKER = re.compile(r"[^:]*, (?:HOST|ANCHOR|BYLINE|MODERATOR):")
_REACH = 130


def dateline_end(text: str) -> tuple[int, bool]:
    """Where a paragraph's dateline ends (0 if it has none), and whether it is beyond doubt.

    A doubtful one, such as `Paris — `, is a dateline only at the top of a story.
    """
    head = text[:_REACH]
    if not re.search(r"[(—–―:/•|>]|-[- ]", head):
        return 0, False
    certain, doubtful = _patterns()
    if match := certain.match(head):
        return match.end(), True
    match = doubtful.match(head)
    if not match or re.split(r"\W", head.lower().removeprefix("the "))[0] in word_set("not-places"):
        return 0, False
    # "Moscow: Talks have failed", with no stop, is a headline that says who speaks.
    if match["city"] and "." not in text[match.end() :]:
        return 0, False
    if _SPEAKER.match(head):
        return 0, False
    # A second dash would make the first the start of an aside: "Ann Lee — the mayor — said".
    is_aside = match["dash"] and match["dash"] in text[match.end() :].partition(". ")[0]
    return 0 if is_aside else match.end(), False


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    known = "|".join(map(re.escape, word_list("news-agencies")))
    cities = "|".join(map(re.escape, word_list("dateline-cities")))
    certain = rf"""
        \((?:{known})\){_DASH}{_CITY},\ {DATE}{_DASH}{_OPENING}
      | {_CITY}{_REGION},\ {DATE}\.\ /\w+/\.\ {_OPENING}
      | {_PLACE}\ (?:\({_PLACE}\)\ )?\[{_PLACE}\],\ {DATE}\ {_AGENCY}:\ {_OPENING}
      | (?:{_PLACE}{_REGION}{_WHEN},?\ ?)?{_AGENCY}{_WHEN}{_DASH}{_OPENING}
      | [^()"“]{{0,70}}\((?:{known})\)(?:{_DASH}|(?=[A-Z"“]))
      | (?:{_CITY}{_REGION}{_WHEN}\ ?)?\((?:{known})\b[\w\ .]{{0,20}}\)(?:{_DASH}|:?\ ?{_OPENING})
    """
    doubtful = rf"""
        {_CITY}{_REGION}{_WHEN}(?:{_DASH}|(?:\ {_AGENCY})?:\ (?=[A-Z])){_OPENING}
      | {_CITY}{_REGION}{_WHEN}\ (?:[•|]|>>)\ {_OPENING}
      | (?P<city>{cities}){_REGION}(?:\ {_AGENCY})?:\ {_OPENING}
      | (?i:{cities}){_REGION}\ ?{_AGENCY}\ ?{_OPENING}
      | {_PLACE}{_REGION}{_WHEN}(?P<dash>{_DASH}){_OPENING}
      | {_PLACE}{_REGION},\ {DATE}(?:\ {_AGENCY})?:\ ?{_OPENING}
      | {_PLACE}(?:,\ {_PLACE}){{0,2}}{_WHEN}\ ?\((?:CNN(?:\ \w+)?|Reuters)\):?\ ?{_OPENING}
      | (?:{_PLACE}{_REGION},\ {DATE}\ )?{_AGENCY}\ ?{_OPENING}
    """
    return re.compile(certain, re.VERBOSE), re.compile(doubtful, re.VERBOSE)
