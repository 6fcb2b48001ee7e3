"""Find a ranker by name or path."""

from functools import cache, lru_cache
from pathlib import Path

from nutgraf.errors import ModelError
from nutgraf.model_files import SHIPPED, load_model
from nutgraf.ranking import position
from nutgraf.ranking.aurum import model as aurum
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.ranking.lead import Lead
from nutgraf.ranking.network import ranker as network
from nutgraf.ranking.ranker import Ranker
from nutgraf.ranking.wavefront import Wavefront
from nutgraf.settings import MODEL_NAMES, Settings

DEFAULT_MODEL = SHIPPED / "network.npz"
_SHIPPED_FILES = {
    "aurum": SHIPPED / "aurum.npz",
    "position": SHIPPED / "position.npz",
}
_VERSIONS = {kind.KIND: kind.VERSION for kind in (network, aurum, position)}


def load_ranker(settings: Settings) -> Ranker:
    """The ranker that `settings.model` names. A file is read again only when it has changed."""
    if settings.model == "lead":
        return Lead()
    if settings.model == "wavefront":
        return Wavefront()
    if settings.model == "default":
        return default_ranker()
    path = _SHIPPED_FILES.get(settings.model) or Path(settings.model)
    try:
        changed = path.stat().st_mtime_ns
    except (OSError, ValueError) as error:
        raise ModelError(
            f"there is no model named {settings.model}, and no such file "
            f"(the names are {', '.join(MODEL_NAMES)})"
        ) from error
    return _from_file(path, changed, settings.outlet)


@cache
def default_ranker() -> network.NetworkRanker:
    return network.NetworkRanker(load_model(DEFAULT_MODEL, _VERSIONS))


@lru_cache(maxsize=4)
def _from_file(path: Path, changed: int, outlet: str) -> Ranker:
    file = load_model(path, _VERSIONS)
    try:
        if file.kind == aurum.KIND:
            return Aurum(aurum.AurumModel.from_file(file), outlet)
        if file.kind == position.KIND:
            return position.PositionPolicy.from_file(file)
        return network.NetworkRanker(file)
    except (LookupError, TypeError, ValueError) as error:
        raise ModelError(f"{path} is damaged: part of the model is missing") from error
