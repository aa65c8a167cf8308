"""The counts behind the rate limits: in Redis, or else in this worker's memory."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from limits import RateLimitItem
from limits.storage import MemoryStorage, RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from dicefield.logs import describe_cause, log
from dicefield.monitoring.metrics import store_errors
from dicefield.refusals import Unavailable
from dicefield.store.interface import Store
from dicefield.store.redis.keys import LIMITS_PREFIX
from dicefield.store.redis.store import RedisStore
from dicefield.threads import PerProcess

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 0.5
_SECONDS_WITHOUT_REDIS = 5


class _SharedStorage(RedisStorage):
    """What a fixed window needs, over the store's own connection. Giving up leaves that open."""

    def __init__(self, store: RedisStore) -> None:
        Storage.__init__(self)
        self._store = store

    @property
    def base_exceptions(self) -> type[Exception]:
        return Unavailable

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        name = f"{LIMITS_PREFIX}:{key}"
        return self._number("EVAL", self.SCRIPT_INCR_EXPIRE, 1, name, expiry, amount)

    def get(self, key: str) -> int:
        return self._number("GET", f"{LIMITS_PREFIX}:{key}")

    def get_expiry(self, key: str) -> float:
        return max(0, self._number("TTL", f"{LIMITS_PREFIX}:{key}")) + time.time()

    def _number(self, *words: str | bytes | int) -> int:
        return int(self._store.link.ask(*words, seconds=_LONGEST_WAIT_SECONDS) or 0)


class RateCounts:
    """While Redis fails or dawdles, each worker counts alone, so no request fails for that."""

    def __init__(self, store: Store) -> None:
        self._own = PerProcess(lambda: FixedWindowRateLimiter(MemoryStorage()))
        self._shared = (
            FixedWindowRateLimiter(_SharedStorage(store)) if isinstance(store, RedisStore) else None
        )
        self._alone_until = 0.0

    def spend(self, limit: RateLimitItem, *key: str) -> int:
        """Count one use. Return 0 if it is within the limit, or else the seconds to wait."""

        def spend(limiter: FixedWindowRateLimiter) -> int:
            if limiter.hit(limit, *key):
                return 0
            return max(1, math.ceil(limiter.get_window_stats(limit, *key).reset_time - time.time()))

        return self._ask(spend)

    def is_spent(self, limit: RateLimitItem, *key: str) -> bool:
        return self._ask(lambda limiter: not limiter.test(limit, *key))

    def _ask(self, question: Callable[[FixedWindowRateLimiter], T]) -> T:
        if self._shared and time.monotonic() >= self._alone_until:
            try:
                return question(self._shared)
            except Unavailable as error:
                self._go_alone(error)
        return question(self._own.get())

    def _go_alone(self, error: BaseException) -> None:
        store_errors.inc()
        if time.monotonic() >= self._alone_until:
            log.write("warning", "rate_limits_not_shared", {"cause": describe_cause(error)})
        self._alone_until = time.monotonic() + _SECONDS_WITHOUT_REDIS
