"""Whether a bullet can be understood without the sentences around its source."""

import re

_DANGLING = re.compile(
    r"\W*(he|she|they|his|her|their|its|this|these|those|that|but|and|so|yet|however)\b(?![-.])",
    re.I,
)


def dangling_words(text: str) -> tuple[int, int] | None:
    """Where `text` leans on something that it does not say."""
    match = _DANGLING.match(text)
    return match.span(1) if match else None
