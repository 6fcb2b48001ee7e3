"""Accusations, and the answers of those accused."""

import re

_ANSWER = re.compile(r"\b(?:den(?:y|ies|ied)|not guilty|disputed?s?|no wrongdoing)\b", re.I)


def is_answer(text: str) -> bool:
    return bool(_ANSWER.search(text))
