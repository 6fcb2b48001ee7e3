"""How often Python looks for garbage."""

import gc

_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def collect_seldom() -> None:
    """The engine makes hardly any cycles, yet by default each draft would pay for a search."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
