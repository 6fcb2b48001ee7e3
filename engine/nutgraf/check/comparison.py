"""A bullet set beside the body: what every check of one bullet starts from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from nutgraf.bullets.tracing import Tracing, tracing_of
from nutgraf.check.findings import Code, Finding
from nutgraf.draft.model import BlockBullet, Draft, Sentence
from nutgraf.language.terms import Terms, terms_of
from nutgraf.spans import Span


@dataclass(frozen=True, eq=False)
class Comparison:
    draft: Draft
    bullet: BlockBullet

    @property
    def terms(self) -> Terms:
        return terms_of(self.bullet.text)

    @cached_property
    def tracing(self) -> Tracing:
        return tracing_of(self.draft, self.bullet.text)

    @property
    def source(self) -> Sentence | None:
        return next(iter(self.tracing.sources), None)

    @property
    def closeness(self) -> float:
        """How nearly it keeps to the words of one sentence, from 0 to 1."""
        return max(self.tracing.likeness, default=0)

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
