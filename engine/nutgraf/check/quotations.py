"""Words that a bullet puts in quotation marks must be in the body, word for word."""

import re
from collections.abc import Iterator

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Code, Finding
from nutgraf.language.terms import terms_of

_QUOTED = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)['‘](\w(?:[^'‘’]|['’](?=\w))*+)['’](?!\w)""")
_OMISSION = re.compile(r"\.\.\.|\. \. \.|…|\[[^\[\]]*\]|\([^()]*\)")
_INTERRUPTION = re.compile(r"""[,.?!]["”] [^"“”]{1,200}["“]""")


def check_quotations(comparison: Comparison) -> Iterator[Finding]:
    quotations = list(_QUOTED.finditer(comparison.bullet.text))
    if not quotations:
        return
    sentences = [sentence.text for sentence in comparison.draft.sentences]
    body = " ".join(map(_wording, sentences))
    for quotation in quotations:
        parts = map(_wording, _OMISSION.split(quotation[1] or quotation[2]))
        missing = [f" {part} " for part in parts if part and f" {part} " not in f" {body} "]
        if missing:
            # '"We will," she said, "rebuild"' is one quotation.
            joined = _wording(_INTERRUPTION.sub(" ", " ".join(sentences)))
            if any(part not in f" {joined} " for part in missing):
                yield comparison.finding(
                    Code.QUOTATION,
                    "The story does not have these exact words",
                    words=quotation.span(),
                )


def _wording(text: str) -> str:
    return " ".join(filter(None, terms_of(text).forms))
