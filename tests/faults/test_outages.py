"""While a store is down or stalled, and after."""

from threading import Timer

import pytest
import requests

from dicefield.refusals import Unavailable
from dicefield.store.redis.store import RedisStore
from tests.support.clients import Host, Watcher
from tests.support.outages import OUTAGES, refusals_of_a_crowd, service_and_trouble
from tests.support.processes import durable_redis, wait_until


@pytest.fixture(params=OUTAGES)
def outage(request, tmp_path):
    with service_and_trouble(request.param, tmp_path) as both:
        yield both


def test_requests_are_refused_the_rest_works_and_all_recovers(outage):
    service, trouble = outage
    host, workers = Host(service.url), service.worker_ids()
    watcher = Watcher(service.url + host.path)
    watcher.wait_for(host.throw())

    with trouble:
        answers, _ = refusals_of_a_crowd(service, host)
        assert answers == {(503, "store_unavailable", "1")}
        assert requests.get(f"{service.url}/readyz").status_code == 503
        for path in ["/", "/embed.js", "/healthz", "/games", "/odds/hammer?turns=3"]:
            assert requests.get(service.url + path).ok
        assert requests.post(f"{service.url}/roll", json={"game": "hammer", "turns": 3}).ok
        score = {"game": "hammer", "dice": [4, 5, 1], "release": 3}
        assert requests.post(f"{service.url}/score", json=score).json()["distance"] == 51

    wait_until(lambda: requests.get(f"{service.url}/readyz").ok)
    assert host.read() == host.contest
    watcher.wait_for(host.throw())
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
