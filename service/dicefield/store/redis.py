"""Records as Redis strings, one key each."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from dicefield.settings import StartupError
from dicefield.store.interface import store_unavailable

_PREFIX = "dicefield:"
_CHANNEL = "dicefield:changes"
_TIMEOUT_SECONDS = 0.8

# One write command, because Lua does not roll back. Finding the new record already
# there means that this very write is being retried.
_SWAP = """
local current = redis.call('GET', KEYS[1])
if current == ARGV[2] then return 1 end
if (current and redis.sha1hex(current) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EXAT', ARGV[3])
redis.call('PUBLISH', ARGV[4], KEYS[1])
return 1
"""

_DELETE = """
redis.call('DEL', KEYS[1])
redis.call('PUBLISH', ARGV[1], KEYS[1])
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        try:
            pool = redis.BlockingConnectionPool.from_url(
                url,
                timeout=_TIMEOUT_SECONDS,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError:
            raise StartupError("REDIS_URL must look like redis://host:6379/0.") from None
        self._client = redis.Redis(connection_pool=pool)
        self._swap = self._client.register_script(_SWAP)
        self._delete = self._client.register_script(_DELETE)
        where = pool.connection_kwargs
        address = where.get("path") or f"{where.get('host')}:{where.get('port', 6379)}"
        self.description = f"Redis at {address}"

    def read(self, key: str) -> bytes | None:
        with _refusing():
            return cast(bytes | None, self._client.get(_PREFIX + key))

    def swap(self, key: str, old: bytes | None, new: bytes, expires_at: int) -> bool:
        digest = "" if old is None else hashlib.sha1(old, usedforsecurity=False).hexdigest()
        with _refusing():
            return bool(self._swap([_PREFIX + key], [digest, new, expires_at, _CHANNEL]))

    def delete(self, key: str) -> None:
        with _refusing():
            self._delete([_PREFIX + key], [_CHANNEL])

    def changes(self) -> Iterator[str | None]:
        with _refusing(), self._client.pubsub() as subscription:
            subscription.subscribe(_CHANNEL)
            while True:
                message = subscription.get_message(timeout=5)
                if message is None:
                    subscription.ping()
                elif message["type"] == "subscribe":
                    yield None
                elif message["type"] == "message":
                    yield message["data"].decode().removeprefix(_PREFIX)

    def ping(self) -> None:
        with _refusing():
            self._client.ping()


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise store_unavailable() from error
