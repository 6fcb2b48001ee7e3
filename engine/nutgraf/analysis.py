"""The pipeline for one text. Each stage runs once, and only when something asks for it."""

from functools import cached_property
from pathlib import PurePath

from nutgraf.bullets.compose import suggest
from nutgraf.bullets.model import Suggestion
from nutgraf.bullets.options import Candidates
from nutgraf.check.findings import Finding
from nutgraf.check.review import review
from nutgraf.context.reading import Context, read_context
from nutgraf.draft.model import Draft, Format
from nutgraf.draft.reader import read_draft
from nutgraf.ranking.ranker import Ranking
from nutgraf.ranking.registry import load_ranker
from nutgraf.ranking.selection import Source, select
from nutgraf.settings import Settings
from nutgraf.topics.model import Topics
from nutgraf.topics.tagging import find_topics


class Analysis:
    """What nutgraf makes of a text. A pure function of its arguments.

    `title` supplies a headline that the text lacks. `path` is never opened: it only helps to tell
    opinion from news. Raises `DraftError` for a text that is too long or is not English.
    """

    def __init__(
        self,
        text: str,
        *,
        format: Format = Format.PLAIN,
        settings: Settings | None = None,
        title: str | None = None,
        path: PurePath | None = None,
    ) -> None:
        self.settings = settings or Settings()
        self.path = path
        self.draft: Draft = read_draft(text, format=format, settings=self.settings, title=title)

    @cached_property
    def context(self) -> Context:
        return read_context(self.draft, self.settings, self.path)

    @cached_property
    def ranking(self) -> Ranking:
        return load_ranker(self.settings).rank(self.draft)

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        """The sentences to mark, in the draft's order."""
        return select(self.ranking, count=self.settings.count, barred=self.context.unmarkable)

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self.ranking, self.context, self.settings)

    @cached_property
    def suggestion(self) -> Suggestion:
        """The bullets for a fresh block."""
        return suggest(self.candidates)

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """What is wrong with the block that the draft has."""
        return review(self.ranking, self.context, self.settings)

    @cached_property
    def topics(self) -> Topics:
        return find_topics(self.draft, self.settings)
