"""One process's commands to Redis. Those that arrive together share a round trip and an fsync."""

import queue
from contextlib import suppress
from typing import Any

import gevent
from redis import RedisCluster, ResponseError

from dicefield.store.redis.client import refusal_for
from dicefield.store.redis.connection import KeptConnection, Words
from dicefield.store.redis.primary import Primary
from dicefield.store.redis.url import RedisAddress
from dicefield.threads import in_background

_Job = tuple[Words, "queue.SimpleQueue[Any]"]

CLUSTER_SENDERS = 8
"""A cluster's commands go singly, so that one stalled node does not fail those for the others."""

_LARGEST_BATCH = 256
_EXCHANGE_SECONDS = 1.5  # One can take several steps: to find the primary, to look up its name.


class _Overdue(BaseException):
    """Not an Exception, which redis-py would take for one node's failure and carry on."""


class RedisLink:
    """It holds one connection, or `CLUSTER_SENDERS` at most to each node of a cluster."""

    def __init__(self, address: RedisAddress) -> None:
        self.primary = Primary(address)
        self._waiting: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._connection: KeptConnection | None = None
        self._waits_for_replicas = address.layout == "sentinel"
        is_cluster = address.layout == "cluster"
        self._batch_size = 1 if is_cluster else _LARGEST_BATCH
        for _ in range(CLUSTER_SENDERS if is_cluster else 1):
            in_background(self._serve)

    def ask(self, *words: str | bytes | int, seconds: float | None = None) -> Any:
        """Redis's answer to a command. Raises `Unavailable` for an error, or after `seconds`.

        Commands queue for as long as Redis answers. Once it fails to, the whole queue is refused.
        """
        return _answer_in(self._send(words), seconds)

    def ask_each(self, commands: list[Words]) -> list[Any]:
        """`ask`, for commands that need not wait for one another."""
        return [_answer_in(reply) for reply in list(map(self._send, commands))]

    def _send(self, words: Words) -> "queue.SimpleQueue[Any]":
        reply: queue.SimpleQueue[Any] = queue.SimpleQueue()  # A third of the cost of a Future.
        self._waiting.put((words, reply))
        return reply

    def _serve(self) -> None:
        while True:
            batch = [self._waiting.get(), *self._take(self._batch_size - 1)]
            try:
                with gevent.Timeout(_EXCHANGE_SECONDS, _Overdue("No answer in time")):
                    results = self._exchange([words for words, _ in batch])
            except (Exception, _Overdue) as error:  # noqa: BLE001 (each caller raises it)
                batch += self._take(self._waiting.qsize())
                results = [error] * len(batch)
            for (_, reply), result in zip(batch, results, strict=True):
                reply.put(result)

    def _take(self, most: int) -> list[_Job]:
        jobs: list[_Job] = []
        with suppress(queue.Empty):
            for _ in range(min(most, self._waiting.qsize())):
                jobs.append(self._waiting.get_nowait())
        return jobs

    def _exchange(self, commands: list[Words]) -> list[Any]:
        """An answer or a `ResponseError` for each command."""
        client = self.primary.client()
        if isinstance(client, RedisCluster):
            return [_ask_cluster(client, words) for words in commands]
        if self._connection is None or self._connection.client is not client:
            if self._connection:
                self._connection.close()
            self._connection = KeptConnection(client)
        if self._waits_for_replicas and any(words[0] == "EVAL" for words in commands):
            results = self._connection.ask_and_replicate(commands)
        else:
            results = self._connection.ask(commands)
        self.primary.confirm(client)
        return results


def _answer_in(reply: "queue.SimpleQueue[Any]", seconds: float | None = None) -> Any:
    try:
        answer = reply.get(timeout=seconds)
    except queue.Empty:
        answer = TimeoutError("No answer in time")
    if isinstance(answer, BaseException):
        raise refusal_for(answer) from answer
    return answer


def _ask_cluster(client: Any, words: Words) -> Any:
    try:
        match words:
            case ["MGET", *keys]:
                return client.mget_nonatomic(keys)
            case ["DBSIZE"]:
                return client.dbsize(target_nodes=RedisCluster.PRIMARIES)
        return client.execute_command(*words)
    except ResponseError as error:
        return error
