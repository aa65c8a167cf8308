"""One process's writes to SQLite. Those that arrive together share a commit, and so an fsync."""

import copy
import queue
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

from dicefield.threads import Threads, in_background

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
_Job = tuple[Work[Any], Future[Any]]

_LOCK_SECONDS = 1
_WRITE_SECONDS = 1.6
_LOCK_POLL_SECONDS = 0.001


def when_unlocked(attempt: Callable[[], T]) -> T:
    """Wait out another process's lock.

    SQLite's own wait would stall a gevent worker, and its growing pauses starve whoever
    has waited longest.
    """
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            return attempt()
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
        time.sleep(_LOCK_POLL_SECONDS)


class Writer:
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self._connect = connect
        self._waiting: queue.Queue[_Job] = queue.Queue()
        self._disk = Threads(1)
        in_background(self._serve)

    def write(self, work: Work[T]) -> T:
        """Do `work` in a transaction, and return once that is on disk. May raise TimeoutError."""
        outcome: Future[T] = Future()
        self._waiting.put((work, outcome))
        try:
            return outcome.result(_WRITE_SECONDS)
        except TimeoutError:
            raise TimeoutError("The disk is slow to store a write") from None
        finally:
            outcome.cancel()

    @cached_property
    def _database(self) -> sqlite3.Connection:
        return self._connect()

    def _serve(self) -> None:
        while True:
            first = self._waiting.get()
            try:
                when_unlocked(lambda: self._database.execute("BEGIN IMMEDIATE"))
            except sqlite3.Error as error:
                _fail(self._batch(first), error)
            else:
                self._commit(self._batch(first))

    def _batch(self, first: _Job) -> list[_Job]:
        """Every write whose caller is still waiting."""
        jobs = [first, *(self._waiting.get() for _ in range(self._waiting.qsize()))]
        return [(work, outcome) for work, outcome in jobs if outcome.set_running_or_notify_cancel()]

    def _commit(self, batch: list[_Job]) -> None:
        try:
            results = [work(self._database) for work, _ in batch]
            self._disk.run(self._database.commit)
        except Exception as error:  # noqa: BLE001
            with suppress(sqlite3.Error):
                self._database.rollback()
            _fail(batch, error)
        else:
            for (_, outcome), result in zip(batch, results, strict=True):
                outcome.set_result(result)


def _fail(batch: list[_Job], error: Exception) -> None:
    for _, outcome in batch:
        outcome.set_exception(copy.copy(error))  # Each raise would lengthen a shared traceback.
