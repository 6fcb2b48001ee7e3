"""Find a ranker by name or path."""

from functools import lru_cache
from pathlib import Path

from nutgraf.errors import ModelError
from nutgraf.model_files import SHIPPED, load_model
from nutgraf.ranking.aurum import model as aurum
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.ranking.lead import Lead
from nutgraf.ranking.ranker import Ranker
from nutgraf.settings import MODEL_NAMES, Settings


def load_ranker(settings: Settings) -> Ranker:
    """The ranker that `settings.model` names."""
    name = settings.model
    if name in ("default", "lead"):
        return Lead()
    path = SHIPPED / f"{name}.npz" if name in MODEL_NAMES else Path(name)
    if not path.is_file():
        raise ModelError(f"there is no model named {name}, and no such file")
    return _from_file(path, settings.outlet)


@lru_cache(maxsize=4)
def _from_file(path: Path, outlet: str) -> Ranker:
    file = load_model(path, {aurum.KIND: aurum.VERSION})
    return Aurum(aurum.AurumModel.from_file(file), outlet)
