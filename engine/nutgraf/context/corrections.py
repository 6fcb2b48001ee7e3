"""What a correction takes back."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from nutgraf.draft.model import Draft, Paragraph, Role
from nutgraf.draft.sentences import sentence_bounds
from nutgraf.language.terms import terms_of

_CLAUSE = r"(?P<wrong>.{3,300}?)(?=[;:]|, (?:when|but|which|rather)\b|$)"
_WRONG_CLAUSE = re.compile(
    r"\b(?:(?:incorrectly|wrongly|mistakenly|erroneously|inaccurately|falsely) \w+"
    r"|(?:said|stated|reported) (?:incorrectly|wrongly|in error)|mis\w+ed(?= [^.]{3,80} as )"
    r"|(?:version|article|story|report|post|headline|piece|we) (?:\w+ly )?"
    r"(?:said|stated|reported|suggested|implied|described|identified|put|gave|called|referred to))"
    rf" (?:that )?{_CLAUSE}",
    re.IGNORECASE,
)
_WRONG_PHRASE = re.compile(
    r"(?:, not|, rather than| and not| instead of| [-–—]{1,2} not)"
    r" (?P<wrong>(?:[^,;.]|[.,](?=\w)){1,80})"
)
_RECOUNTS = re.compile(
    r"(?:The|This|Our) (?:\w+ )?(?:story|article|version) (?:\w+ly )?\w+(?:ed|id) "
)
_JARGON = terms_of(
    "correction corrected clarification editor note earlier previous original version article story"
    " post report incorrectly misstated stated updated show reflect number fact actually"
).content
_REPEATED_SHARE = 0.6
_MOST_RETRACTIONS = 50
"""Each is compared with every sentence."""


@dataclass(frozen=True, slots=True)
class Retraction:
    note: Paragraph
    wrong: frozenset[str]
    """The words that only the retracted claim has."""
    right: frozenset[str]
    """The words that only the corrected one has."""
    subject: frozenset[str]
    """The other words of the claim."""
    negative: bool

    def is_repeated_by(self, text: str) -> bool:
        said = _content(text)
        if _is_negative(text) != self.negative or (self.right and self.right <= said):
            return False
        claim = self.wrong | self.subject
        if figures := {term for term in self.wrong if term[0].isdigit()}:
            return bool(figures & said) and len(claim & said) >= min(2, len(claim))
        repeats = len(self.wrong & said) >= _REPEATED_SHARE * len(self.wrong)
        return repeats and len(claim & said) >= min(3, len(claim))


def retractions_in(draft: Draft) -> list[Retraction]:
    found = (
        (note, match)
        for note in draft.paragraphs
        if note.role in (Role.CORRECTION, Role.NOTE)
        for start, end in sentence_bounds(note.text)
        for pattern in (_WRONG_CLAUSE, _WRONG_PHRASE)
        for match in pattern.finditer(note.text, start, end)
    )
    retractions = (_retraction(draft, *each) for each in islice(found, _MOST_RETRACTIONS))
    return [retraction for retraction in retractions if retraction]


def recounted_errors(draft: Draft) -> set[int]:
    """The sentences of a note's second paragraph, which opens "The story said"."""
    paragraphs = {
        place
        for place, (note, following) in enumerate(pairwise(draft.paragraphs), 1)
        if note.role in (Role.CORRECTION, Role.NOTE) and _RECOUNTS.match(following.text)
    }
    return {sentence.index for sentence in draft.sentences if sentence.paragraph in paragraphs}


def _retraction(draft: Draft, note: Paragraph, match: re.Match[str]) -> Retraction | None:
    claim = match["wrong"]
    rest = _content(f"{note.text[: match.start()]} {note.text[match.end() :]}") - _JARGON
    said = _content(claim) - _JARGON
    if match.re is _WRONG_PHRASE:
        before = [stem for stem in terms_of(note.text[: match.start()]).stems if stem]
        wrong, subject, right = said - set(before[-3:]), rest | said, frozenset(before[-1:]) - said
    else:
        wrong, subject, right = said - rest or said, said, rest - said
        # What the body still says is not what was wrong.
        closest = max(
            (_content(s.text) for s in draft.sentences),
            key=lambda terms: len(terms & (said | rest)),
            default=frozenset(),
        )
        wrong = wrong - closest or wrong
    return Retraction(note, wrong, right, subject - wrong, _is_negative(claim)) if wrong else None


def _content(text: str) -> frozenset[str]:
    """A text's content words, among them the month of May, which is spelt like a stop word."""
    return terms_of(text).content | {"may"} if " May" in f" {text}" else terms_of(text).content


def _is_negative(text: str) -> bool:
    return not {"not", "no", "never"}.isdisjoint(terms_of(text).keys)
