"""A store with no room left says so, can still be read, and carries on once there is room."""

import os
import uuid

import pytest
import requests

from tests.support.clients import Host, Watcher
from tests.support.processes import Service, durable_redis, wait_until
from tests.support.small_disk import SmallDisk


@pytest.fixture
def disk(tmp_path):
    with SmallDisk(tmp_path / "disk", "8m") as small:
        yield small


def open_contests_until_refused(service):
    """Those that were acknowledged, and the refusal."""
    opened = []
    for _ in range(2000):
        body = {"game": "hammer", "athletes": ["Ann", "Bob"], "seed": uuid.uuid4().hex}
        answer = requests.post(f"{service.url}/contests", json=body)
        if not answer.ok:
            return opened, answer
        opened.append({name: part for name, part in answer.json().items() if name != "tokens"})
    pytest.fail("The store never filled up")


def assert_intact(service, contests):
    for contest in contests:
        assert requests.get(f"{service.url}/contests/{contest['id']}").json() == contest


def assert_full_but_unharmed(service, host, make_room):
    watcher = Watcher(service.url + host.path)
    opened, refusal = open_contests_until_refused(service)
    assert (refusal.status_code, refusal.json()["code"]) == (503, "store_full")
    assert refusal.headers["Retry-After"]
    assert_intact(service, [host.contest, *opened])
    assert requests.get(f"{service.url}/readyz").ok
    make_room()
    watcher.wait_for(host.throw())
    assert_intact(service, [host.contest, *opened])
    return opened


def test_sqlite_on_a_full_disk(disk, tmp_path):
    with disk.shown_to(Service(tmp_path, DICEFIELD_DATA_DIR=disk.path)) as service:
        host = Host(service.url)
        disk.fill(leaving=100_000)
        assert assert_full_but_unharmed(service, host, disk.make_room)
        disk.fill()
        opened, _ = open_contests_until_refused(service)
        service.kill()
        service.start()
        assert_intact(service, [host.contest, *opened])


def test_redis_on_a_disk_that_has_no_room_for_its_snapshot(disk, tmp_path, launch):
    every_second = ["--dir", str(disk.path), "--save", "1 1"]
    with disk.shown_to(durable_redis(tmp_path, *every_second)) as redis:
        service = launch(REDIS_URL=redis.url)
        host = Host(service.url)
        disk.fill(leaving=1_000_000)
        redis.client.set("ballast", os.urandom(700_000))
        wait_until(lambda: redis.client.info()["rdb_last_bgsave_status"] == "err")
        assert_full_but_unharmed(service, host, disk.make_room)


def test_redis_that_syncs_every_second_and_cannot_append(disk, tmp_path, launch):
    options = ["--dir", str(disk.path), "--appendfsync", "everysec"]
    with disk.shown_to(durable_redis(tmp_path, *options)) as redis:
        service = launch(REDIS_URL=redis.url)
        host = Host(service.url)
        disk.fill(leaving=8192)
        assert assert_full_but_unharmed(service, host, disk.make_room)


def test_redis_that_syncs_every_write_exits_when_it_cannot_append_and_loses_nothing(
    disk, tmp_path, launch
):
    with disk.shown_to(durable_redis(tmp_path, "--dir", str(disk.path))) as redis:
        service = launch(REDIS_URL=redis.url)
        disk.fill(leaving=8192)
        opened, refusal = open_contests_until_refused(service)
        assert (refusal.status_code, refusal.json()["code"]) == (503, "store_unavailable")
        assert redis.process.wait(30) == 1
        redis.start()
        assert len(opened) > 5
        assert_intact(service, opened)
        disk.make_room()
        Host(service.url).throw()


def test_redis_at_its_memory_limit(tmp_path, launch):
    with durable_redis(tmp_path) as redis:
        service = launch(REDIS_URL=redis.url)
        host = Host(service.url)
        redis.client.config_set("maxmemory", redis.client.info()["used_memory"] + 50_000)
        assert_full_but_unharmed(service, host, lambda: redis.client.config_set("maxmemory", "1gb"))
        assert redis.client.info()["evicted_keys"] == 0
