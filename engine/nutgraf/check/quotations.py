"""Words that a bullet puts in quotation marks must be in the body, word for word."""

import re
from collections.abc import Iterator
from itertools import islice

from nutgraf.check.comparison import MOST_DETAILS, Comparison
from nutgraf.check.findings import Finding
from nutgraf.finding_codes import Code
from nutgraf.language.terms import terms_of

_QUOTED = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)['‘](\w(?:[^'‘’]|['’](?=\w))*+)['’](?!\w)""")
_OMISSION = re.compile(r"\.\.\.|\. \. \.|…|\[[^\[\]]*\]|\([^()]*\)")
_INTERRUPTION = re.compile(r"""[,.?!]["”] [^"“”]{1,200}(?:["“]|$)""")
_TRIMMED = "The quotation leaves out words without marking the cut"


def check_quotations(comparison: Comparison) -> Iterator[Finding]:
    for quotation in islice(_QUOTED.finditer(comparison.bullet.text), MOST_DETAILS):
        parts = [_wording(part) for part in _OMISSION.split(quotation[1] or quotation[2])]
        if all(_is_in_body(part, comparison) for part in parts if part.strip()):
            continue
        is_trimmed = any(_holds_in_order(s.text, parts) for s in comparison.tracing.sources)
        message = _TRIMMED if is_trimmed else "The story does not have these words"
        yield comparison.finding(
            Code.QUOTATION, message, words=quotation.span(), fails=not is_trimmed
        )


def _is_in_body(wording: str, comparison: Comparison) -> bool:
    if comparison.source and wording in _wording(comparison.source.text):
        return True
    sentences = [sentence.text for sentence in comparison.draft.sentences]
    # '"We will," she said, "rebuild"' is one quotation.
    uninterrupted = (_INTERRUPTION.sub(" ", text) for text in sentences)
    return any(
        wording in " " + "".join(_wording(text)[1:] for text in texts)
        for texts in (sentences, uninterrupted)
    )


def _holds_in_order(text: str, parts: list[str]) -> bool:
    words = iter(_wording(text).split())
    return all(word in words for part in parts for word in part.split())


def _wording(text: str) -> str:
    """The words alone, each with a space before and after it."""
    return "".join(f" {key.rstrip('.')}" for key in terms_of(text).keys if key[0].isalnum()) + " "
