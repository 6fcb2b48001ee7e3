"""The one thread that runs the engine, so that the loop stays free to read and to cancel."""

import asyncio
import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from queue import PriorityQueue
from typing import Any, TypeVar

from nutgraf_ls.faults import presentable

T = TypeVar("T")


class Priority(IntEnum):
    MARKS = 0
    REQUEST = 1
    BACKGROUND = 2


class Worker:
    def __init__(self) -> None:
        self._jobs: PriorityQueue[tuple[int, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
        self._arrivals = itertools.count()
        threading.Thread(target=self._work, name="engine", daemon=True).start()

    async def run(self, priority: Priority, job: Callable[[], T]) -> T:
        """The job's result, or a `NutgrafError`. A job cancelled before its turn is never run."""
        future: Future[T] = Future()
        self._jobs.put((priority, next(self._arrivals), job, future))
        return await asyncio.wrap_future(future)

    def _work(self) -> None:
        while True:
            _run(*self._jobs.get()[2:])


def _run(job: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(presentable(error))
