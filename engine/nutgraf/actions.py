"""What a writer can ask for, as edits to her draft. The command line and the server share these.

Each action returns no edits where nothing would change, and raises `DraftError` where an edit
would be unsafe.
"""

from collections.abc import Sequence

from nutgraf.analysis import Analysis
from nutgraf.block import editing
from nutgraf.block.front_matter import add_fields, takes_front_matter
from nutgraf.bullets import steering
from nutgraf.bullets.compose import top_up
from nutgraf.bullets.model import Bullet
from nutgraf.bullets.tracing import trace
from nutgraf.check.waivers import fingerprint
from nutgraf.draft.model import BlockBullet
from nutgraf.errors import DraftError
from nutgraf.spans import Edit, Span


def insert(analysis: Analysis, texts: Sequence[str] | None = None) -> tuple[Edit, ...]:
    """Insert the block or fill it up, with the suggested bullets or with `texts`. Never deletes."""
    if texts is None:
        texts = [bullet.text for bullet in missing_bullets(analysis)]
    return editing.append_bullets(analysis.draft, texts, analysis.settings)


def replace(analysis: Analysis, texts: Sequence[str] | None = None) -> tuple[Edit, ...]:
    """Discard the block's bullets for the suggested ones, or for `texts`. Never empties it."""
    if texts is None:
        texts = [bullet.text for bullet in analysis.suggestion.bullets]
    return editing.replace_bullets(analysis.draft, texts, analysis.settings)


def add(analysis: Analysis, span: Span) -> tuple[Edit, ...]:
    """Add a bullet for the sentence at a cursor, or for a selection."""
    bullet = steering.bullet_for(analysis.candidates, span)
    if bullet is None:
        raise DraftError("no highlight can be made from that part of the draft")
    return insert(analysis, [bullet.text])


def swap(analysis: Analysis, bullet: BlockBullet) -> tuple[Edit, ...]:
    """Put a different fact in the place of a bullet."""
    other = steering.another(analysis.candidates, bullet)
    return rewrite(analysis, bullet, bullet, other.text) if other else ()


def rewrite(analysis: Analysis, bullet: BlockBullet, span: Span, text: str) -> tuple[Edit, ...]:
    """Put plain text in the place of a bullet, or of some of its words."""
    if (span.start, span.end) == (bullet.start, bullet.end):
        return editing.rewrite_bullet(analysis.draft, bullet, text, analysis.settings)
    return editing.rewrite_words(analysis.draft, span, text, analysis.settings)


def waive(analysis: Analysis, bullet: BlockBullet) -> tuple[Edit, ...]:
    """Record that the writer has checked a bullet against the body as it stands."""
    draft = analysis.draft
    return editing.waive_bullet(draft, bullet, fingerprint(draft, bullet), analysis.settings)


def keep_out(analysis: Analysis, span: Span) -> tuple[Edit, ...]:
    """Keep the passage at a cursor or a selection out of the suggestions."""
    return editing.withhold(analysis.draft, span)


def write_topics(analysis: Analysis) -> tuple[Edit, ...]:
    """Add section, tags and description to the front matter, where the writer has set none."""
    # Inserting a block, the common case, should not wait for this import.
    from nutgraf.topics.generation import describe

    if not analysis.draft.sentences:
        return ()
    settings, topics = analysis.settings, analysis.topics
    fields: dict[str, str | list[str]] = {settings.section_key: topics.desk.name}
    if topics.tags:
        fields[settings.tags_key] = [tag.name for tag in topics.tags]
    if description := describe(analysis.ranking, analysis.context, settings):
        fields[settings.description_key] = description
    return add_fields(analysis.draft, fields)


def lacks_topics(analysis: Analysis) -> bool:
    """Whether `write_topics` has a field to fill. Far quicker than trying it."""
    draft, settings = analysis.draft, analysis.settings
    keys = {settings.section_key, settings.description_key}
    if analysis.topics.tags:
        keys.add(settings.tags_key)
    present = {str(key).lower() for key in draft.front_matter}
    return takes_front_matter(draft) and any(key.lower() not in present for key in keys)


def missing_bullets(analysis: Analysis) -> tuple[Bullet, ...]:
    """The bullets that `insert` would add."""
    block, fresh = analysis.draft.block, analysis.suggestion.bullets
    if block is None:
        return fresh
    if len(block.bullets) >= len(fresh):
        return ()
    return top_up(analysis.candidates, fresh)


def used_sources(analysis: Analysis) -> frozenset[int]:
    """The index of each sentence that is the main source of a bullet in the block."""
    draft = analysis.draft
    bullets = draft.block.bullets if draft.block else ()
    return frozenset(source.index for each in bullets for source in trace(draft, each.text)[:1])
