"""A store that fails, and a crowd that needs it."""

import json
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

from tests.support.processes import Service, durable_redis

CROWD = 300
OUTAGES = ("Redis is killed", "Redis is stalled", "SQLite is locked")


@contextmanager
def service_and_trouble(outage, folder):
    """A service with rate limits on, which use Redis too, and the trouble for it."""
    with ExitStack() as running:
        settings = {"DICEFIELD_RATE_LIMIT": "on"}
        if "Redis" in outage:
            redis = running.enter_context(durable_redis(folder / "redis"))
            settings["REDIS_URL"] = redis.url
        service = running.enter_context(Service(folder / "service", 1, **settings))
        if "SQLite" in outage:
            yield service, service.sqlite_locked()
        else:
            yield service, _killed(redis) if "killed" in outage else redis.stalled()


@contextmanager
def _killed(redis):
    redis.kill()
    yield
    redis.start()


def refusals_of_a_crowd(service, host):
    """Sends them all before reading any answer. Returns the answers, and the longest wait."""
    with ExitStack() as connections:
        sent = []
        for _ in range(CROWD):
            connection = HTTPConnection("127.0.0.1", service.port, timeout=30)
            connections.enter_context(closing(connection))
            headers = {"Content-Type": "application/json", "Idempotency-Key": "k" * 16}
            connection.request(
                "POST", f"{host.path}/throws", '{"turns": 3}', headers | host.headers
            )
            sent.append((connection, time.monotonic()))
        answers, longest = set(), 0
        for connection, sent_at in sent:
            answer = connection.getresponse()
            longest = max(longest, time.monotonic() - sent_at)
            answers.add((answer.status, json.load(answer)["code"], answer.headers["Retry-After"]))
        return answers, longest
