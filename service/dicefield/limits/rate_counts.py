"""The counts behind the rate limits: in Redis, or else in this worker's memory."""

import math
import threading
import time
from collections.abc import Callable
from typing import TypeVar

import gevent
from limits import RateLimitItem
from limits.storage import MemoryStorage, RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from dicefield.logs import describe_cause, log
from dicefield.monitoring.metrics import store_errors
from dicefield.store.redis_client import REDIS_ERRORS, redis_client
from dicefield.threads import PerProcess

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 0.2
_SECONDS_WITHOUT_REDIS = 5
_MOST_CALLS = 16


class _SharedStorage(RedisStorage):
    """On a client like the store's, so that REDIS_URL means the same to both."""

    def __init__(self, url: str) -> None:
        Storage.__init__(self)
        self.key_prefix = "dicefield-limits"  # Apart from the records, which a backup lists.
        self.storage = redis_client(url, _LONGEST_WAIT_SECONDS)
        self.initialize_storage(url)

    @property
    def base_exceptions(self) -> tuple[type[Exception], ...]:
        return REDIS_ERRORS


class RateCounts:
    """While Redis fails or dawdles, each worker counts alone, so no request fails for that."""

    def __init__(self, redis_url: str | None) -> None:
        self._own = PerProcess(lambda: FixedWindowRateLimiter(MemoryStorage()))
        self._shared = (
            PerProcess(lambda: FixedWindowRateLimiter(_SharedStorage(redis_url)))
            if redis_url
            else None
        )
        self._places = threading.Semaphore(_MOST_CALLS)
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
                with gevent.Timeout(_LONGEST_WAIT_SECONDS, TimeoutError("No answer")), self._places:
                    return question(self._shared.get())
            except (*REDIS_ERRORS, OSError) as error:
                self._go_alone(error)
        return question(self._own.get())

    def _go_alone(self, error: BaseException) -> None:
        store_errors.inc()
        if time.monotonic() >= self._alone_until:
            log.write("warning", "rate_limits_not_shared", {"cause": describe_cause(error)})
        self._alone_until = time.monotonic() + _SECONDS_WITHOUT_REDIS
