"""A cache for work that is much quicker in batches."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from threading import Lock
from typing import Generic, TypeVar

Result = TypeVar("Result")


class BatchCache(Generic[Result]):
    """Remembers the results for the last `size` texts, and works out all the others at once."""

    def __init__(self, work: Callable[[list[str]], Sequence[Result]], *, size: int) -> None:
        self._work, self._size = work, size
        self._recent: OrderedDict[str, Result] = OrderedDict()
        self._lock = Lock()

    def __call__(self, texts: Sequence[str]) -> list[Result]:
        recent = self._recent
        with self._lock:
            if new := [text for text in dict.fromkeys(texts) if text not in recent]:
                recent.update(zip(new, self._work(new), strict=True))
            results = [recent[text] for text in texts]
            for text in texts:
                recent.move_to_end(text)
            while len(recent) > self._size:
                recent.popitem(last=False)
            return results
