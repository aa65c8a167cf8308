"""redis-py clients that wait a bounded time for each answer, and never send a command twice."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from redis import ConnectionPool, Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.exceptions import RedisClusterException, RedisError
from redis.retry import Retry

from dicefield.refusals import Unavailable
from dicefield.store.interface import store_full, store_unavailable
from dicefield.store.redis.url import Node

RedisClient = Redis | RedisCluster

REDIS_ERRORS = (RedisError, RedisClusterException)
"""All that a client raises when Redis is down. The second is no subclass of the first."""

ANSWER_SECONDS = 0.8

# MISCONF is how Redis says that it cannot write to its disk.
_FULL = re.compile(r"MISCONF|'maxmemory'")


def server_client(node: Node | None, options: dict[str, Any], timeout: float) -> Redis:
    """A client of one server, which connects on use. With no `node`, `options` name a socket."""
    place: dict[str, Any] = {"host": node[0], "port": node[1]} if node else {}
    return Redis(connection_pool=ConnectionPool(**options | place | _bounds(timeout)))


def cluster_client(
    nodes: tuple[Node, ...], options: dict[str, Any], timeout: float
) -> RedisCluster:
    """Connects at once, and may raise `REDIS_ERRORS`."""
    first = [ClusterNode(*node) for node in nodes]  # type: ignore[no-untyped-call]
    return RedisCluster(
        startup_nodes=first, dynamic_startup_nodes=False, **options | _bounds(timeout)
    )


def primaries_of(client: RedisClient) -> list[Redis]:
    """A client for each server that holds a share of the records."""
    if isinstance(client, RedisCluster):
        return [client.get_redis_connection(node) for node in client.get_primaries()]  # type: ignore[no-untyped-call]
    return [client]


def refusal_for(error: BaseException) -> Unavailable:
    return store_full() if _FULL.search(str(error)) else store_unavailable()


@contextmanager
def refusing() -> Iterator[None]:
    """Turn redis-py's errors into `Unavailable`."""
    try:
        yield
    except REDIS_ERRORS as error:
        raise refusal_for(error) from error


def _bounds(timeout: float) -> dict[str, Any]:
    return {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,  # With 3, a server's notices can lengthen the timeouts.
    }
