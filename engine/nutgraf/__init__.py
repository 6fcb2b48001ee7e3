"""Story highlights for news drafts: text in, plain data out.

Everything starts from `Analysis(text)`. Each name is imported on first use, so that importing this
package, or its settings, loads neither numpy nor NLTK.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from nutgraf.actions import insert as insert
    from nutgraf.actions import replace as replace
    from nutgraf.analysis import Analysis as Analysis
    from nutgraf.bullets.model import Bullet as Bullet
    from nutgraf.bullets.model import Suggestion as Suggestion
    from nutgraf.check.findings import Finding as Finding
    from nutgraf.draft.model import Format as Format
    from nutgraf.errors import NutgrafError as NutgrafError
    from nutgraf.ranking.selection import Source as Source
    from nutgraf.settings import Settings as Settings
    from nutgraf.shortening.shorten import shorten as shorten
    from nutgraf.spans import Edit as Edit
    from nutgraf.spans import apply_edits as apply_edits
    from nutgraf.topics.model import Topics as Topics
else:
    _HOMES = {
        "Analysis": "analysis",
        "Bullet": "bullets.model",
        "Edit": "spans",
        "Finding": "check.findings",
        "Format": "draft.model",
        "NutgrafError": "errors",
        "Settings": "settings",
        "Source": "ranking.selection",
        "Suggestion": "bullets.model",
        "Topics": "topics.model",
        "apply_edits": "spans",
        "insert": "actions",
        "replace": "actions",
        "shorten": "shortening.shorten",
    }
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
