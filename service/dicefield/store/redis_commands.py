"""Sending one command with as little work as redis-py allows."""

import time
from typing import Any

from redis import RedisCluster

from dicefield.store.redis_client import RedisClient
from dicefield.threads import PerProcess

_STILL_WARM_SECONDS = 0.05


class Commands:
    """Keeps the connections that it borrows from a client's pool, for as long as they are busy.

    Borrowing and returning one for each command costs more than the command itself.
    """

    def __init__(self) -> None:
        self._kept = PerProcess[list[tuple[Any, float]]](list)  # Each with when it last answered.

    def send(self, client: RedisClient, words: tuple[object, ...]) -> Any:
        if isinstance(client, RedisCluster):  # Only its client knows which node to ask.
            return client.execute_command(*words)  # type: ignore[no-untyped-call]
        pool, kept = client.connection_pool, self._kept.get()
        connection = _warm(pool, kept) or pool.get_connection()
        try:
            connection.send_command(*words)
            answer = connection.read_response()
        except BaseException:
            connection.disconnect()  # A late answer must not be taken for the next command's.
            pool.release(connection)
            raise
        kept.append((connection, time.monotonic()))
        return answer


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
