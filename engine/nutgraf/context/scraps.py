"""Body text that states nothing: questions, no-comments, and what a web page leaves behind."""

import re
from functools import lru_cache

_ENDING = re.compile(r"(?<!\.)[.!][\"”'’)]*$")
_OPENING = re.compile(
    r"[(\[•*#@.…—–-]|[a-z]+ |\d+:|[A-Z]{4,} ?[-–—]+ |(?:Watch|Read|See|Listen|Follow)\b"
)
_DEBRIS = re.compile(
    r"[?|»›▶►©\ufffdÃÂ]|â€|https?:|www\.|pic\.twitter|\(@|[a-z]{2}[.!][A-Z][a-z]"
    r"|\b(?:Getty|AP Photo|Photo:|REUTERS/|MORE\b|[A-Z]{3,}:|(?:[A-Z]{2,} ){3}[A-Z]{2,}"
    r"|[Cc]lick here|[Ss]ign up for|[Ss]ubscribe to|[Rr]ead more|contributed to this)"
)
_NO_COMMENT = re.compile(
    r"(?:not|n['’]t) (?:\w+ly )?(?:respond to|return (?:\w+ )?call|be reached|comment)"
    r"|available for comment|(?:declined|refused) (?:to )?comment"
)
_FEWEST_WORDS = 4
_MOST_WORDS = 70


@lru_cache(maxsize=4096)
def is_scrap(text: str) -> bool:
    return (
        not _FEWEST_WORDS <= text.count(" ") + 1 <= _MOST_WORDS
        or text.count("(") != text.count(")")
        or not _ENDING.search(text, max(len(text) - 5, 0))
        or bool(_OPENING.match(text) or _DEBRIS.search(text) or _NO_COMMENT.search(text))
    )
