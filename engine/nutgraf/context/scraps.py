"""Body text that states nothing: questions, no-comments, and what a web page leaves behind."""

import re
from collections.abc import Sequence
from functools import lru_cache

from nutgraf.context.notices import is_notice
from nutgraf.draft.model import Draft

_ENDING = re.compile(r"(?<!\.)[.!][\"”'’)]*$")
_OPENING = re.compile(
    r"[(\[•*#@.…—–-]|[a-z]+ |\d+:|\w+ (?:--|—) [A-Z]|[A-Z]{4,} ?(?:[-–—]+ |—)"
    r"|(?:Watch|Read|See|Listen|Follow|Facebook Twitter)\b"
)
# "Myth:", "Counterpoint:" and the like qualify what follows in ways that a block cannot show.
_LABEL = re.compile(r"[A-Z][a-z'’]+(?: [a-z'’]+)?: ")
_DEBRIS = re.compile(
    r"[?|»›▶►©\ufffdÃÂ]|â€|https?:|www\.|pic\.twitter|\(@|[a-z]{2}[.!][\"”“]?[A-Z][a-z]"
    r"|(?:read|found|seen|available) here\b|[A-Z], [-+]\d|\bAs (?:we|[A-Z]\w+) (?:\w+ )?reported"
    r"|, (?:left|right|cent(?:er|re)), |^In this [^.]{0,40}(?:photo|image)|, (?:you know|I mean),"
    r"|(?:s|listed|shown) below\.$"
    r"|\b(?:Getty|AP Photo|Photo:|REUTERS/|MORE\b|[A-Z]{3,}:|(?:[A-Z]{2,} ){3}[A-Z]{2,}"
    r"|[Cc]lick here|[Ss]ign up for|[Ss]ubscribe to|[Rr]ead more|contributed to this)"
)
_NO_COMMENT = re.compile(
    r"(?:not|n['’]t) (?:\w+ly )?(?:respond to|be reached|comment"
    r"|return (?:\w+ ){0,2}(?:call|request|message|email))"
    r"|available for comment|(?:declined|refused) (?:to )?comment"
)
_CREDIT = re.compile(r"\([^()]{3,60}(?:/|\bvia )[^()]{2,40}\)")
_REPORTS_A_POST = re.compile(r"hashtag|[\"“]|\b(?:tweeted|posted|wrote|said)\b")
_POST_SIGNATURE = re.compile(r"[—–-] ?[^—–]{1,60} \(@\w+\) \w+ \d\d?, \d{4}$")
_LINK = re.compile(r" ?(?:https?://|pic\.twitter)\S+")
_LONGEST_POST = 280
_LONGEST_NOTICE = 6
_FEWEST_WORDS = 4
_MOST_WORDS = 70


@lru_cache(maxsize=1024)
def is_scrap(text: str) -> bool:
    return (
        not _FEWEST_WORDS <= text.count(" ") + 1 <= _MOST_WORDS
        or text.count("(") != text.count(")")
        or not _ENDING.search(text, max(len(text) - 5, 0))
        or bool(_OPENING.match(text) or _LABEL.match(text))
        or bool(_DEBRIS.search(text) or _NO_COMMENT.search(text))
        or is_notice(text)
    )


def page_furniture(draft: Draft) -> set[int]:
    """The sentences of a pasted post, above a picture credit, or below a copyright line."""
    texts = [paragraph.text for paragraph in draft.paragraphs]
    places = {place - 1 for place, text in enumerate(texts) if _CREDIT.fullmatch(text)}
    places.update(place for place, text in enumerate(texts) if _is_a_post(text))
    places.update(
        line for place, text in enumerate(texts) if "(@" in text for line in _post(texts, place)
    )
    found = {sentence.index for sentence in draft.sentences if sentence.paragraph in places}
    end = max(
        (place for place, text in enumerate(texts) if text.startswith("Copyright ")), default=0
    )
    notice = [sentence.index for sentence in draft.sentences if sentence.paragraph > end]
    return found.union(notice) if end and len(notice) <= _LONGEST_NOTICE else found


def _post(texts: Sequence[str], last: int) -> range:
    """The paragraphs between a lead-in and paragraph `last`, if a post is signed there."""
    signature = _POST_SIGNATURE.search(texts[last])
    if not signature:
        return range(0)
    length = len(_LINK.sub("", texts[last][: signature.start()]))
    for place in reversed(range(last)):
        if texts[place].endswith(":"):
            return range(place + 1, last)
        length += len(_LINK.sub("", texts[place]))
        if length > _LONGEST_POST or "(@" in texts[place]:
            break
    return range(0)


def _is_a_post(text: str) -> bool:
    """A reporter who writes about a hashtag says that it is one, or quotes it."""
    return "#" in text and "@" in text and not _REPORTS_A_POST.search(text)
