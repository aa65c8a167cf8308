"""The way to whichever server, or cluster, takes the writes."""

import threading

from redis import ConnectionError as RedisConnectionError
from redis import RedisCluster

from dicefield.store.redis.client import ANSWER_SECONDS, RedisClient, cluster_client, server_client
from dicefield.store.redis.sentinels import Sentinels
from dicefield.store.redis.url import Node, RedisAddress


class Primary:
    def __init__(self, address: RedisAddress, timeout: float = ANSWER_SECONDS) -> None:
        self._address, self._timeout = address, timeout
        self._sentinels = Sentinels(address) if address.layout == "sentinel" else None
        self._node: Node | None = address.nodes[0] if address.nodes else None
        self._client: RedisClient | None = None
        self._finding = threading.Lock()

    def client(self) -> RedisClient:
        """The same client until Sentinel names another primary. May raise `REDIS_ERRORS`."""
        with self._finding:
            if self._sentinels and (node := self._sentinels.primary()) != self._node:
                self._node, self._client = node, None
            if self._client is None:
                self._client = self._new_client()
            return self._client

    def confirm(self, client: RedisClient) -> None:
        """Raise a `RedisError` if a failover may undo what `client` has just been told."""
        if self._sentinels and self.client() is not client:
            raise RedisConnectionError("Sentinel has replaced the primary")

    def close(self) -> None:
        if self._sentinels:
            self._sentinels.close()
        if isinstance(self._client, RedisCluster):
            self._client.disconnect_connection_pools()  # type: ignore[no-untyped-call]
        elif self._client:
            self._client.connection_pool.disconnect()

    def _new_client(self) -> RedisClient:
        if self._address.layout == "cluster":
            return cluster_client(self._address.nodes, self._address.options, self._timeout)
        return server_client(self._node, self._address.options, self._timeout)
