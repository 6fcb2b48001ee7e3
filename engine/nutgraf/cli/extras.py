"""The door to `nutgraf.training`, whose libraries a writer's installation lacks."""

from collections.abc import Iterator
from contextlib import contextmanager

from nutgraf.errors import NutgrafError


@contextmanager
def train_extra() -> Iterator[None]:
    """Around training's imports and work: say what to install, or what could not be written."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "nutgraf").partition(".")[0]
        if library == "nutgraf":
            raise
        raise NutgrafError(
            f"this needs {library}, which is not installed: install nutgraf with its train extra, "
            "as in pip install '.[train]'"
        ) from error
    except (PermissionError, FileExistsError, IsADirectoryError, NotADirectoryError) as error:
        raise NutgrafError(f"cannot write {error.filename}: {error.strerror}") from error
