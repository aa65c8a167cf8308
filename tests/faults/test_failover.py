"""A contest played through two separate instances, and watched on both, across failovers."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Event

import pytest
import requests
from redis import ConnectionError as RedisConnectionError

from dicefield.store.redis.sentinels import Sentinels
from dicefield.store.redis.store import RedisStore
from dicefield.store.redis.url import parse_redis_url
from tests.support.clients import Host, Watcher
from tests.support.processes import wait_until
from tests.support.redis_groups import cluster_group, sentinel_group, starts_failover

LATER = 2**32


@pytest.mark.parametrize("fault", ["killed", "stalled"])
@pytest.mark.parametrize("start_group", [sentinel_group, cluster_group])
def test_a_contest_goes_on_when_its_primary_fails(start_group, fault, launch, tmp_path):
    with start_group(tmp_path) as group, ExitStack() as trouble:
        settings = {"workers": 1, "REDIS_URL": group.url, "DICEFIELD_RATE_LIMIT": "on"}
        urls = [launch(**settings).url for _ in range(2)]
        host = Host(urls[0], ["Ann", "Bob", "Cy"])
        watchers = [Watcher(url + host.path) for url in urls]

        def throw():
            contest = host.throw(urls[host.contest["version"] % 2])
            for watcher in watchers:
                watcher.wait_for(contest, seconds=20)

        for _ in range(3):
            throw()
        before = host.contest
        primary = group.primary_of(f"dicefield:contest:{before['id']}")
        group.wait_for_replicas()
        if fault == "killed":
            primary.kill()
        else:
            trouble.enter_context(primary.stalled())

        assert [host.read(url) for url in urls] == [before, before]
        while host.contest["next"]:
            throw()
        assert host.contest["throws"][:3] == before["throws"]
        assert host.contest["version"] == len(host.contest["throws"]) + 1
        assert all(requests.get(f"{url}/readyz").ok for url in urls)


@pytest.mark.parametrize("start_group", [sentinel_group, cluster_group])
def test_a_planned_failover_loses_no_acknowledged_throw(start_group, launch, tmp_path):
    def play():
        while not stopping.is_set():
            hosts.append(Host(url, ["Ann", "Bob", "Cy"]))
            while hosts[-1].contest["next"]:
                hosts[-1].throw()

    with start_group(tmp_path) as group, ThreadPoolExecutor(1) as background:
        url, hosts, stopping = launch(workers=1, REDIS_URL=group.url).url, [], Event()
        watched = Host(url)
        watcher = Watcher(url + watched.path)
        playing = background.submit(play)
        try:
            wait_until(lambda: len(hosts) > 1)
            group.fail_over()
            before = len(hosts)
            wait_until(lambda: playing.done() or len(hosts) > before + 1)
        finally:
            stopping.set()
        playing.result()
        watcher.wait_for(watched.throw())
        if start_group is sentinel_group:
            group.servers[0].kill()  # For ten seconds, it would still show what was lost.
        assert [host.read() for host in hosts] == [host.contest for host in hosts]


def test_a_stalled_sentinel_is_passed_over(launch, tmp_path):
    with sentinel_group(tmp_path) as group, group.sentinels[0].stalled():
        service = launch(workers=1, REDIS_URL=group.url)
        host = Host(service.url)
        Watcher(service.url + host.path).wait_for(host.throw())
        assert group.servers[0].client.info("keyspace")["db2"]["keys"] == 1


def test_a_sentinel_that_has_just_stalled_is_still_heard_when_it_leads_a_failover(tmp_path):
    with sentinel_group(tmp_path) as group:
        sentinels, leader = Sentinels(parse_redis_url(group.url)), group.sentinels[-1]
        old = sentinels.primary()
        with leader.stalled():
            time.sleep(1.1)  # Until the Sentinels are due to be asked again.
            assert sentinels.primary() == old
        wait_until(lambda: starts_failover(leader))
        leader.client.ping()  # Its announcement has now been sent.
        with suppress(RedisConnectionError):  # That is how it holds writes back meanwhile.
            assert sentinels.primary() != old


def test_under_sentinel_a_write_waits_for_the_replica_unless_that_has_stalled(tmp_path):
    def waits():
        return primary.client.info("commandstats").get("cmdstat_wait", {"calls": 0})["calls"]

    with sentinel_group(tmp_path) as group:
        (primary, replica), store = group.servers, RedisStore(group.url)
        assert store.swap("a", None, b"1", LATER)
        assert (replica.client.info("keyspace")["db2"]["keys"], waits()) == (1, 1)
        with replica.stalled():
            assert all(store.swap(key, None, b"1", LATER) for key in "bcd")
            assert waits() == 2
        wait_until(lambda: store.swap("a", b"1", b"1", LATER) and waits() > 2)
