"""One request and its answer, as the log and the metrics see them."""

import random
import re
from time import perf_counter
from wsgiref.types import WSGIEnvironment

from dicefield.logs import log
from dicefield.monitoring.metrics import count_request

_KEY = "dicefield.exchange"
_REQUEST_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})


class Exchange:
    """Paths, queries and headers can hold secrets, so only the route's pattern is kept."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._started = perf_counter()
        method = environ.get("REQUEST_METHOD", "")
        self.method: str = method if method in _METHODS else "other"
        self._address = environ.get("REMOTE_ADDR")
        self.id = _request_id(environ)
        self.route = "unmatched"
        self.notes: dict[str, object] = {}
        environ[_KEY] = self

    def finish(self, status: int) -> None:
        """Count the answer, and write its line in the log."""
        seconds = perf_counter() - self._started
        count_request(self.method, self.route, status, seconds)
        fields = {
            "request_id": self.id,
            "client": self._address,
            "method": self.method,
            "route": self.route,
            "status": status,
            "ms": int(seconds * 10_000) / 10,
            **self.notes,
        }
        level = "info" if status < 500 else "warning" if status == 503 else "error"
        log.write(level, "request", fields)


def exchange_of(environ: WSGIEnvironment) -> Exchange:
    exchange: Exchange = environ[_KEY]
    return exchange


def _request_id(environ: WSGIEnvironment) -> str:
    given: str | None = environ.get("HTTP_X_REQUEST_ID")
    # Some clients send one UUID as both, but the key is a secret.
    if given and _REQUEST_ID.fullmatch(given) and given != environ.get("HTTP_IDEMPOTENCY_KEY"):
        return given
    return random.randbytes(8).hex()
