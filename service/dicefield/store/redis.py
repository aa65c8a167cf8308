"""Records as Redis strings, one key each."""

import hashlib
import random
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import gevent
import redis
from gevent.lock import Semaphore
from redis import RedisCluster
from redis.client import PubSub

from dicefield.refusals import Unavailable
from dicefield.store.interface import Entry, store_full, store_unavailable
from dicefield.store.redis_client import REDIS_ERRORS, RedisClient, redis_client
from dicefield.store.redis_commands import Commands
from dicefield.store.redis_url import parse_redis_url

T = TypeVar("T")

_PREFIX = "dicefield:"
_CHANNEL = "dicefield:changes"
_NO_CHANNEL = "dicefield:nothing"
_ANSWER_SECONDS = 0.8
_CALL_SECONDS = 1.5  # A call can take several steps: to look up a name, to find the primary.
_MOST_CALLS = 32
_QUIET_SECONDS = 2
# MISCONF is how Redis says that it cannot write to its disk.
_FULL = re.compile(r"MISCONF|'maxmemory'")

# The scripts are sent whole each time. They are short, and a new primary needs no loading.
# Each has one write command, because Lua does not roll back.
_SWAP = """
local current = redis.call('GET', KEYS[1])
if (current and redis.sha1hex(current) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EXAT', ARGV[3])
redis.call('PUBLISH', ARGV[4], KEYS[1])
return 1
"""
_DELETE = "redis.call('DEL', KEYS[1]) redis.call('PUBLISH', ARGV[1], KEYS[1])"
_ENTRY = "return {redis.call('EXPIRETIME', KEYS[1]), redis.call('GET', KEYS[1])}"


class _Overdue(BaseException):
    """Not an Exception, which redis-py would take for one node's failure and carry on."""


class RedisStore:
    def __init__(self, url: str) -> None:
        self.description = parse_redis_url(url).description
        self._url = url
        self._client: RedisClient | None = None
        self._connecting = threading.Lock()
        self._places = Semaphore(_MOST_CALLS)
        self._commands = Commands()
        self._silence: tuple[float, BaseException] | None = None  # The last, and when.

    def read(self, key: str) -> bytes | None:
        data: bytes | None = self._command("GET", _PREFIX + key)
        return data

    def read_many(self, keys: Sequence[str]) -> list[bytes | None]:
        names = [_PREFIX + key for key in keys]
        return self._call(lambda c: getattr(c, "mget_nonatomic", c.mget)(names)) if keys else []

    def swap(self, key: str, old: bytes | None, new: bytes, expires_at: int) -> bool:
        digest = "" if old is None else hashlib.sha1(old, usedforsecurity=False).hexdigest()
        return bool(self._script(_SWAP, key, digest, new, expires_at, _CHANNEL))

    def delete(self, key: str) -> None:
        self._script(_DELETE, key, _CHANNEL)

    def changes(self) -> Iterator[str | None]:
        with _refusing(), self._call(_subscription) as subscription:
            subscription.subscribe(_CHANNEL)
            while True:
                message = _next_message(subscription)
                if message["type"] == "subscribe":
                    yield None
                elif message["type"] == "message":
                    yield message["data"].decode().removeprefix(_PREFIX)

    def entries(self) -> Iterator[Entry]:
        seen = set()  # SCAN may repeat itself.
        client = self._call(lambda client: client)
        with _refusing():
            for name in client.scan_iter(f"{_PREFIX}*", count=1000):
                key = name.decode().removeprefix(_PREFIX)
                if key not in seen:
                    seen.add(key)
                    expires_at, data = self._script(_ENTRY, key)
                    if data is not None:
                        yield Entry(key, expires_at, data)

    def ping(self) -> None:
        self._call(_ping)

    def _script(self, script: str, key: str, *arguments: str | bytes | int) -> Any:
        return self._command("EVAL", script, 1, _PREFIX + key, *arguments)

    def _command(self, *words: str | bytes | int) -> Any:
        return self._call(lambda client: self._commands.send(client, words))

    def _call(self, work: Callable[[RedisClient], T]) -> T:
        """Calls queue for as long as Redis answers. Once it fails to, the queue is turned away."""
        arrived_at = time.monotonic()
        with self._places:
            if self._silence and self._silence[0] > arrived_at:
                raise store_unavailable() from self._silence[1]
            try:
                with gevent.Timeout(_CALL_SECONDS, _Overdue("No answer in time")):
                    return work(self._client or self._connect())
            except (*REDIS_ERRORS, _Overdue) as error:
                if not isinstance(error, redis.ResponseError):
                    self._silence = time.monotonic(), error
                raise _refusal(error) from error

    def _connect(self) -> RedisClient:
        """Made on first use, so that the service starts while a cluster is down."""
        with self._connecting:
            self._client = self._client or redis_client(self._url, _ANSWER_SECONDS)
            return self._client


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except REDIS_ERRORS as error:
        raise _refusal(error) from error


def _refusal(error: BaseException) -> Unavailable:
    return store_full() if _FULL.search(str(error)) else store_unavailable()


def _ping(client: RedisClient) -> None:
    """Read from every primary. PING would fail on a full disk, and pass in a broken cluster."""
    if isinstance(client, RedisCluster):
        client.dbsize(target_nodes=RedisCluster.PRIMARIES)
    client.exists(_CHANNEL)


def _subscription(client: RedisClient) -> PubSub:
    if isinstance(client, RedisCluster):
        # Every node hears what any of them publishes.
        nodes = client.get_nodes()  # type: ignore[no-untyped-call]
        client = client.get_redis_connection(random.choice(nodes))
    return client.pubsub()


def _next_message(subscription: PubSub) -> dict[str, Any]:
    """A stalled server is as quiet as an idle one, so silence is met with a question.

    Not with PING, which Redis refuses when its disk is full.
    """
    message: dict[str, Any] | None = subscription.get_message(timeout=_QUIET_SECONDS)
    if message is None:
        subscription.unsubscribe(_NO_CHANNEL)  # type: ignore[no-untyped-call]
        message = subscription.get_message(timeout=_ANSWER_SECONDS)
    if message is None:
        raise redis.TimeoutError("The subscription has gone silent")
    return message
