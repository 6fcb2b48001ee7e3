"""Find a ranker by name or path."""

from nutgraf.errors import ModelError
from nutgraf.ranking.lead import Lead
from nutgraf.ranking.ranker import Ranker
from nutgraf.settings import Settings


def load_ranker(settings: Settings) -> Ranker:
    """The ranker that `settings.model` names."""
    if settings.model in ("default", "lead"):
        return Lead()
    raise ModelError(f"there is no model named {settings.model}")
