"""What a writer can ask for, as edits to her draft. The command line and the server share these.

Each action returns no edits where nothing would change, and raises `DraftError` where an edit
would be unsafe.
"""

from collections.abc import Sequence

from nutgraf.analysis import Analysis
from nutgraf.block.editing import append_bullets, replace_bullets
from nutgraf.bullets.compose import top_up
from nutgraf.spans import Edit


def insert(analysis: Analysis, texts: Sequence[str] | None = None) -> tuple[Edit, ...]:
    """Insert the block or fill it up, with the suggested bullets or with `texts`. Never deletes."""
    if texts is None:
        texts = [b.text for b in top_up(analysis.ranking, analysis.context, analysis.settings)]
    return append_bullets(analysis.draft, texts, analysis.settings) if texts else ()


def replace(analysis: Analysis, texts: Sequence[str] | None = None) -> tuple[Edit, ...]:
    """Discard the block's bullets for the suggested ones, or for `texts`."""
    if texts is None:
        texts = [bullet.text for bullet in analysis.suggestion.bullets]
    return replace_bullets(analysis.draft, texts, analysis.settings) if texts else ()
