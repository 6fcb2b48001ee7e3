"""What nutgraf shows on one version of a draft: during typing, and then at rest."""

from contextlib import suppress
from dataclasses import dataclass, replace

from nutgraf.analysis import Analysis
from nutgraf.check.findings import Finding
from nutgraf.draft.model import BlockBullet, Format, Sentence
from nutgraf.draft.reader import format_of
from nutgraf.errors import ModelError
from nutgraf.ranking.selection import Source
from nutgraf.spans import Span
from nutgraf.topics.model import Topics
from nutgraf_ls.faults import presentable
from nutgraf_ls.features.steady import Change, carried_findings, held_marks
from nutgraf_ls.snapshot import Blank, Snapshot

_LANGUAGES = {"markdown": Format.MARKDOWN, "mdx": Format.MDX, "html": Format.HTML}
_SENTENCES_IN_A_STORY = 6


@dataclass(frozen=True, slots=True)
class View:
    snapshot: Snapshot
    analysis: Analysis
    marks: tuple[Source, ...]
    findings: tuple[Finding, ...]
    """During typing, those left standing from the version before."""
    trouble: str | None = None
    """Why the block could not be checked."""

    @property
    def is_story(self) -> bool:
        """Whether there is enough of it for topics, or for a notice about its bullets."""
        sentences = self.analysis.draft.sentences
        return len(sentences) >= _SENTENCES_IN_A_STORY or bool(self.analysis.suggestion.bullets)

    @property
    def topics(self) -> Topics | None:
        """`None` if the topic model cannot be used, which should cost no other feature."""
        try:
            return self.analysis.topics
        except ModelError:
            return None

    @property
    def bullets(self) -> tuple[BlockBullet, ...]:
        block = self.analysis.draft.block
        return block.bullets if block else ()

    def bullet_at(self, span: Span) -> BlockBullet | None:
        # An item may end where the next one starts, and the cursor is then in the next.
        return next((b for b in self.bullets[::-1] if b.item.touches(span.start, span.start)), None)

    def sentence_at(self, span: Span) -> Sentence | None:
        sentences = self.analysis.draft.sentences
        return next((each for each in sentences if each.touches(span.start, span.end)), None)


def look_at(snapshot: Snapshot, before: View | Blank | None) -> View | Blank:
    """The quick view that a keystroke gets: marks, and no new work on bullets or findings."""
    if snapshot.switch is False:
        return Blank(snapshot, "off", "nutgraf is switched off for this draft.")
    if snapshot.left_out and not snapshot.switch:
        return Blank(snapshot, "off", snapshot.left_out)
    try:
        analysis = Analysis(
            snapshot.text, format=_format(snapshot), settings=snapshot.settings, path=snapshot.path
        )
        if analysis.draft.opted_out and not snapshot.switch:
            return Blank(snapshot, "off", "This draft opts out of nutgraf.")
        if not isinstance(before, View) or before.snapshot.settings != snapshot.settings:
            return View(snapshot, analysis, analysis.sources, ())
        change = Change.between(before.snapshot.text, snapshot.text)
        held = held_marks(before.marks, change, analysis) if snapshot.settings.debounce_ms else None
        marks = analysis.sources if held is None else held
        return View(snapshot, analysis, marks, carried_findings(before.findings, change))
    except Exception as error:
        return Blank(snapshot, "error", str(presentable(error)))


def settle(view: View | Blank) -> View | Blank:
    """The view at rest, which depends on the text alone."""
    if isinstance(view, Blank):
        return view
    try:
        view = replace(view, marks=view.analysis.sources)
    except Exception as error:
        return Blank(view.snapshot, "error", str(presentable(error)))
    try:
        return replace(view, findings=view.analysis.findings)
    except Exception as error:
        trouble = f"the highlights could not be checked: {presentable(error)}"
        return replace(view, findings=(), trouble=trouble)


def rehearse(view: View) -> None:
    """Load the models and fill the caches that the first hover or lens would wait for."""
    # A fault is for the request that meets it to report.
    with suppress(Exception):
        _ = view.analysis.suggestion, view.topics


def _format(snapshot: Snapshot) -> Format:
    by_suffix = format_of(snapshot.path) if snapshot.path else Format.PLAIN
    if by_suffix is Format.PLAIN:
        return _LANGUAGES.get(snapshot.language_id, Format.PLAIN)
    return by_suffix
