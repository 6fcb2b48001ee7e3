"""Sentences that tell of an earlier event, and leave its date to a sentence before them."""

import re
from collections.abc import Sequence

from nutgraf.context.quotations import Quoting
from nutgraf.draft.model import Draft
from nutgraf.language.figures import MONTHS, WEEKDAYS

_YEAR = r"(?:1[89]|20)\d\d"
_LOOKS_BACK = re.compile(
    rf"(?:But )?(?:(?P<far>(?:[\w-]+ ){{1,3}}(?:years|decades?) (?:ago|earlier))"
    rf"|(?:Back in|[Ii]n|On|During|After|When) (?:[\w.'’-]+,? ){{0,5}}?{_YEAR}s?(?: \w+){{0,3}}"
    r"|Last year),"
)
_HAS_ITS_OWN_TIME = re.compile(
    rf"\b(?:{_YEAR}|{'|'.join((*MONTHS, *WEEKDAYS))}|[Nn]ow|[Tt]oday|[Ss]ince|ago"
    r"|(?:[Tt]his|[Ll]ast) (?:week|month|year|time)|is|are|has|have|will|says|said|told)\b"
)
_LONGEST = 24


def flashbacks(draft: Draft, quotings: Sequence[Quoting]) -> set[int]:
    """In a block, such a sentence would read as the news."""
    found: set[int] = set()
    sentences = draft.sentences
    for opener in sentences:
        # A story that opens in the past is about the past.
        if opener.paragraph == sentences[0].paragraph or not (
            match := _LOOKS_BACK.match(opener.text)
        ):
            continue
        for sentence in sentences[opener.index + 1 : opener.index + 1 + _LONGEST]:
            # A year usually dates one paragraph of background, and "years ago" opens a tale.
            has_ended = sentence.paragraph != opener.paragraph and not match["far"]
            is_dated = not quotings[sentence.index].quoted and _HAS_ITS_OWN_TIME.search(
                sentence.text
            )
            if has_ended or is_dated:
                break
            found.add(sentence.index)
    return found
