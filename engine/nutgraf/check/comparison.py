"""A bullet set beside the body: what every check of one bullet starts from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from nutgraf.bullets.tracing import Tracing, tracing_of
from nutgraf.check.findings import Finding
from nutgraf.context.reading import Context
from nutgraf.draft.model import BlockBullet, Draft, Sentence
from nutgraf.finding_codes import Code
from nutgraf.language.terms import Terms, terms_of
from nutgraf.spans import Span

MOST_DETAILS = 20
"""How many figures, names or quotations of one bullet are checked. Each is a pass of the body."""
_MOST_SEAMS = 6
_WORDS_PER_SEAM = 10


@dataclass(frozen=True, eq=False)
class Comparison:
    context: Context
    bullet: BlockBullet

    @property
    def draft(self) -> Draft:
        return self.context.draft

    @property
    def terms(self) -> Terms:
        return terms_of(self.bullet.text)

    @cached_property
    def tracing(self) -> Tracing:
        return tracing_of(self.draft, self.bullet.text)

    @property
    def source(self) -> Sentence | None:
        return next(iter(self.tracing.sources), None)

    @cached_property
    def closeness(self) -> float:
        """How nearly it keeps to the words of one sentence, from 0 to 1."""
        return max(self.tracing.likeness, default=0)

    @cached_property
    def is_cutting(self) -> bool:
        """Whether it was made by cutting words from its source, and perhaps putting in names."""
        if self.source is None:
            return False
        label, colon, claim = self.bullet.text.partition(": ")
        bullet, source = terms_of(claim if colon else label), terms_of(self.source.text)
        words = {
            form
            for form, (start, _) in zip(bullet.forms, bullet.spans, strict=True)
            if form not in ("", "said") and not bullet.text[start].isupper()
        }
        seams = bullet.pairs - source.pairs
        if len(words) > 2 and words.issubset(source.forms):
            return len(seams) <= _MOST_SEAMS
        # The words that introduce a person come from another sentence, and come whole.
        for sentence in self.draft.sentences:
            seams -= terms_of(sentence.text).pairs
        return _WORDS_PER_SEAM * max(len(seams), 1) <= len(bullet.pairs)

    def likeness(self, sentence: Sentence) -> float:
        return self.tracing.likeness[sentence.index]

    def finding(
        self,
        code: Code,
        message: str,
        *,
        words: tuple[int, int] | None = None,
        related: Iterable[Span] | None = None,
        replacement: str | None = None,
        fails: bool = True,
    ) -> Finding:
        """A finding on `words` of the bullet's text, or all of it, linked to its sources."""
        span = self.bullet.locate(*words) if words else Span(self.bullet.start, self.bullet.end)
        links = self.tracing.sources if related is None else related
        spans = tuple(Span(link.start, link.end) for link in links)
        return Finding(code, span, message, fails, spans, replacement, self.bullet)
