"""Model files: a zip of numpy arrays and one JSON header, with a kind and a version. No pickle."""

import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.errors import ModelError

FOLDER_VARIABLE = "NUTGRAF_MODELS"
SHIPPED = Path(os.environ.get(FOLDER_VARIABLE) or Path(__file__).parent / "data" / "models")
"""The models that come with nutgraf, or a rebuilt set that is to stand in for them."""
_HEADER = "header.json"


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A file to write to, which takes the place of `path` only if the writing ends well."""
    partial = path.with_stem(f"{path.stem}.partial")
    yield partial
    partial.replace(path)


@dataclass(frozen=True, slots=True)
class ModelFile:
    kind: str
    version: int
    meta: Mapping[str, Any]
    arrays: Mapping[str, NDArray[Any]]

    def save(self, path: Path) -> None:
        """Write the file whole or not at all. Equal models give equal bytes."""
        header = {"kind": self.kind, "version": self.version, "meta": self.meta}
        with (
            written_whole(path) as partial,
            zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            with archive.open(_HEADER, "w") as member:
                member.write(json.dumps(header, ensure_ascii=False).encode())
            for name, array in self.arrays.items():
                with archive.open(f"{name}.npy", "w") as member:
                    np.save(member, array, allow_pickle=False)


def load_model(path: Path, versions: Mapping[str, int]) -> ModelFile:
    """Read a model of one of the kinds in `versions`, which gives each kind's newest version."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            header = json.loads(archive[_HEADER])
            arrays = {name: archive[name] for name in archive.files if name != _HEADER}
        model = ModelFile(str(header["kind"]), int(header["version"]), header["meta"], arrays)
    except OSError as error:
        raise ModelError(f"cannot read the model {path}: {error.strerror}") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
        raise ModelError(f"{path} is damaged, or is not a nutgraf model") from error
    if model.kind not in versions:
        raise ModelError(f"{path} holds a model of kind {model.kind}, not {' or '.join(versions)}")
    if model.version > versions[model.kind]:
        raise ModelError(
            f"{path} was made by a newer nutgraf (format {model.version}, and this one reads up to "
            f"{versions[model.kind]}): upgrade nutgraf"
        )
    return model
