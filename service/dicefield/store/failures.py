"""What a client is told when the store fails, and what the operator is."""

import logging
import time

from dicefield.refusals import Unavailable

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_WARNINGS = 10


class Failures:
    """Turns a store's errors into refusals, and logs their causes without flooding the log."""

    def __init__(self) -> None:
        self._quiet_until: dict[str, float] = {}

    def unavailable(self, cause: object) -> Unavailable:
        detail = "The store is not answering. Try again in a moment, with the same Idempotency-Key."
        return self._refusal("store_unavailable", detail, cause)

    def full(self, cause: object) -> Unavailable:
        detail = (
            "The store is full, so nothing more can be saved. What it holds is safe. "
            "Tell the operator, then try again with the same Idempotency-Key."
        )
        return self._refusal("store_full", detail, cause)

    def _refusal(self, code: str, detail: str, cause: object) -> Unavailable:
        if time.monotonic() >= self._quiet_until.get(code, 0):
            self._quiet_until[code] = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
            log.warning("%s: %s", code, cause)
        return Unavailable(code, detail)
