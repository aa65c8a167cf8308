"""A redis-py client for any REDIS_URL: one server, Sentinel or Cluster."""

from typing import Any

from redis import Redis, RedisCluster, Sentinel
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.exceptions import RedisClusterException, RedisError
from redis.retry import Retry

from dicefield.store.redis_url import parse_redis_url

RedisClient = Redis | RedisCluster

REDIS_ERRORS = (RedisError, RedisClusterException)
"""All that a client raises when Redis is down. The second is no subclass of the first."""


def redis_client(url: str, timeout: float) -> RedisClient:
    """A client that waits `timeout` seconds for each answer, and never sends a command twice.

    A cluster's client connects at once, and may raise `REDIS_ERRORS`; the others connect on use.
    """
    address = parse_redis_url(url)
    options: dict[str, Any] = {
        # Named, because a server with no password accepts the default user with any. That
        # lets one URL serve Sentinels that have the data's password and those that have none.
        "username": address.username or ("default" if address.password else None),
        "password": address.password,
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,  # With 3, a server's notices can lengthen the timeouts.
    }
    if address.tls is not None:
        options |= {"ssl": True, **address.tls}
    match address.layout:
        case "single":
            return Redis(*address.nodes[0], db=address.database, **options)
        case "socket":
            return Redis(unix_socket_path=address.name, db=address.database, **options)
        case "sentinel":
            # A stalled Sentinel must leave time to ask the next.
            brisk = {"socket_timeout": timeout / 2, "socket_connect_timeout": timeout / 2}
            sentinels = Sentinel(address.nodes, sentinel_kwargs=options | brisk, **options)
            primary: Redis = sentinels.master_for(address.name, db=address.database)
            return primary
        case "cluster":
            nodes = [ClusterNode(*node) for node in address.nodes]  # type: ignore[no-untyped-call]
            return RedisCluster(startup_nodes=nodes, dynamic_startup_nodes=False, **options)
