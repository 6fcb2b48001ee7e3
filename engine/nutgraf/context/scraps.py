"""Body text that states nothing: questions, no-comments, and what a web page leaves behind."""

import re
from functools import lru_cache

_ENDING = re.compile(r"[.!][\"”'’)]*$")
_DEBRIS = re.compile(
    r"[?|»›▶►©\ufffd]|https?:|www\.|pic\.twitter|\(@|Ã|â€|Â|\.\.\.$|…$| \.$|^[(\[•*#@.…—–-]|^[a-z]+ |^\d+:|^[A-Z]{4,} ?[–—]"
    r"|Getty|\bMORE\b|\bAP Photo|\bPhoto:|\bREUTERS/|\b[A-Z]{3,}:|\b[A-Z]{2,} [A-Z]{2,} [A-Z]{2,} [A-Z]{2,}|[a-z]{2}[.?!][A-Z][a-z]"
    r"|\b(?:[Cc]lick here|[Ss]ign up|[Ss]ubscribe|[Rr]ead more|contributed to this|newsletter)\b|^(?:Watch|Read|See|Listen|Follow)\b"
)
_NO_COMMENT = re.compile(
    r"\b(?:not|n['’]t) (?:\w+ly )?(?:respond to|return|be reached|comment|available for comment)|(?:declined|refused) (?:to )?comment"
)
_FEWEST_WORDS = 4
_MOST_WORDS = 70


@lru_cache(maxsize=4096)
def is_scrap(text: str) -> bool:
    if not _FEWEST_WORDS <= text.count(" ") + 1 <= _MOST_WORDS:
        return True
    return (
        bool(_NO_COMMENT.search(text))
        or not _ENDING.search(text[-6:])
        or bool(_DEBRIS.search(text))
        or text.count("(") != text.count(")")
    )
