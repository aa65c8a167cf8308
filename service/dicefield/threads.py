"""Real threads for work that would otherwise stall every request on a gevent worker."""

import os
from collections.abc import Callable
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")


class Threads:
    def __init__(self, size: int) -> None:
        self._size = size
        self._pools: dict[int, ThreadPool] = {}  # By process, as threads do not survive a fork.

    def run(self, work: Callable[[], T]) -> T:
        """Do `work` while other greenlets go on. Outside gevent, just do it."""
        if not monkey.is_module_patched("socket"):
            return work()
        if os.getpid() not in self._pools:
            self._pools[os.getpid()] = ThreadPool(self._size)
        outcome: T | Exception = self._pools[os.getpid()].apply(_catching, (work,))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _catching(work: Callable[[], T]) -> T | Exception:
    # gevent would print a traceback for each refusal raised in a thread.
    try:
        return work()
    except Exception as error:  # noqa: BLE001
        return error
