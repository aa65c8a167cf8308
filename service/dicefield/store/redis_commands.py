"""Sending commands with as little work as redis-py allows."""

import time
from typing import Any

import gevent
import hiredis
from gevent import monkey
from gevent.event import Event
from redis import RedisCluster, ResponseError

from dicefield.store.redis_client import RedisClient
from dicefield.threads import PerProcess

_STILL_WARM_SECONDS = 0.005  # Too short for Redis to have been restarted.

Words = tuple[str | bytes | int, ...]


class _Batch:
    def __init__(self) -> None:
        self.commands: list[bytes] = []
        self.answers: list[Any] = []
        """One for each command, and any of them may be an error."""
        self.answered = Event()


class Commands:
    """Commands that arise in one turn of the event loop go to Redis together.

    Connections are kept for as long as they are busy, because borrowing one from the pool
    and returning it costs more than a command does.
    """

    def __init__(self) -> None:
        self._kept = PerProcess[list[tuple[Any, float]]](list)  # Each with when it last answered.
        self._gathering: _Batch | None = None

    def send(self, client: RedisClient, words: Words) -> Any:
        # Only a cluster's client knows which node to ask, and only greenlets take turns.
        if isinstance(client, RedisCluster) or not monkey.is_module_patched("socket"):
            return client.execute_command(*words)  # type: ignore[no-untyped-call]
        batch = self._gathering = self._gathering or _Batch()
        place = len(batch.commands)
        batch.commands.append(hiredis.pack_command(words))  # type: ignore[arg-type]
        if place == 0:
            self._lead(client.connection_pool, batch)
        batch.answered.wait()
        if isinstance(batch.answers[place], BaseException):
            raise batch.answers[place]
        return batch.answers[place]

    def _lead(self, pool: Any, batch: _Batch) -> None:
        try:
            self._gather()
            self._exchange(pool, batch)
        except BaseException as error:  # noqa: BLE001 (`send` raises it, for each that it befell)
            batch.answers += [error] * (len(batch.commands) - len(batch.answers))
        batch.answered.set()

    def _gather(self) -> None:
        try:
            gevent.sleep(0)
        finally:
            self._gathering = None

    def _exchange(self, pool: Any, batch: _Batch) -> None:
        kept = self._kept.get()
        connection = _warm(pool, kept) or pool.get_connection()
        try:
            connection.send_packed_command([b"".join(batch.commands)])
            for _ in batch.commands:
                try:
                    batch.answers.append(connection.read_response())
                except ResponseError as error:
                    batch.answers.append(error)
        except BaseException:
            connection.disconnect()  # A late answer must not be taken for another command's.
            pool.release(connection)
            raise
        kept.append((connection, time.monotonic()))


def _warm(pool: Any, kept: list[tuple[Any, float]]) -> Any:
    """Any other goes back to the pool, which knows of restarts and of Sentinel's new primary."""
    while True:
        try:
            connection, answered_at = kept.pop()
        except IndexError:
            return None
        if time.monotonic() - answered_at < _STILL_WARM_SECONDS and pool.owns_connection(
            connection
        ):
            return connection
        pool.release(connection)
