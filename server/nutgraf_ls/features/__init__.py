"""Pure functions from the engine's analysis to the protocol's answers.

These modules import the engine, and with it numpy and NLTK. Each is imported on first use, so that
the rest of the server can answer `initialize` without them.
"""

import gc
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "code_actions",
    "hover",
    "lenses",
    "load",
    "navigation",
    "plans",
    "publication",
    "suggestion",
    "view",
]

if TYPE_CHECKING:
    from nutgraf_ls.features import (
        code_actions,
        hover,
        lenses,
        navigation,
        plans,
        publication,
        suggestion,
        view,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")


def load() -> None:
    """Import what the first marks need, and spare the garbage collector from ever walking it."""
    import_module(f"{__name__}.publication")
    gc.freeze()
