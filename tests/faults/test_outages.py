"""While a store is down or stalled, and after."""

import json
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from threading import Timer

import pytest
import requests

from dicefield.refusals import Unavailable
from dicefield.store.redis import RedisStore
from tests.support.clients import Host, Watcher
from tests.support.processes import durable_redis, wait_until

CROWD = 300


@contextmanager
def killed(redis):
    redis.kill()
    yield
    redis.start()


@pytest.fixture(params=["Redis is killed", "Redis is stalled", "SQLite is locked"])
def outage(request, launch, tmp_path):
    """A service with rate limits on, which use Redis too, and the trouble for it."""
    settings = {"workers": 1, "DICEFIELD_RATE_LIMIT": "on"}
    if "SQLite" in request.param:
        service = launch(**settings)
        yield service, service.sqlite_locked()
        return
    with durable_redis(tmp_path) as redis:
        trouble = killed(redis) if "killed" in request.param else redis.stalled()
        yield launch(REDIS_URL=redis.url, **settings), trouble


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


def test_requests_are_refused_in_time_the_rest_works_and_all_recovers(outage):
    service, trouble = outage
    host, workers = Host(service.url), service.worker_ids()
    watcher = Watcher(service.url + host.path)
    watcher.wait_for(host.throw())

    def refused_within_two_seconds():
        answers, longest = refusals_of_a_crowd(service, host)
        assert answers == {(503, "store_unavailable", "1")}
        return longest < 2

    with trouble:
        # A busy machine can delay any one try; a queue that is too slow fails them all.
        assert any(refused_within_two_seconds() for _ in range(5))
        assert requests.get(f"{service.url}/readyz").status_code == 503
        for path in ["/", "/embed.js", "/healthz", "/games", "/odds/hammer?turns=3"]:
            assert requests.get(service.url + path).ok
        assert requests.post(f"{service.url}/roll", json={"game": "hammer", "turns": 3}).ok
        score = {"game": "hammer", "dice": [4, 5, 1], "release": 3}
        assert requests.post(f"{service.url}/score", json=score).json()["distance"] == 51

    wait_until(lambda: requests.get(f"{service.url}/readyz").ok)
    assert host.read() == host.contest
    watcher.wait_for(host.throw(), seconds=10)
    assert service.worker_ids() == workers


def test_contests_can_be_read_while_sqlite_is_locked(launch):
    service = launch()
    host = Host(service.url)
    with service.sqlite_locked():
        assert requests.get(service.url + host.path).json() == host.contest


def test_a_subscription_notices_a_stalled_server(tmp_path):
    with durable_redis(tmp_path) as redis:
        changes = RedisStore(redis.url).changes()
        assert next(changes) is None
        with redis.stalled(), pytest.raises(Unavailable):
            next(changes)


def test_a_subscription_outlasts_a_quiet_spell(tmp_path):
    with durable_redis(tmp_path) as redis:
        store = RedisStore(redis.url)
        changes = store.changes()
        next(changes)
        Timer(3.5, store.delete, ["late"]).start()
        assert next(changes) == "late"
