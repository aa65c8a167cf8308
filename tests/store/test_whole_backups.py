"""A backup is whole, or it fails and cannot be imported."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.support.processes import (
    DICEFIELD,
    RedisServer,
    clean_environment,
    durable_redis,
    run_dicefield,
    wait_until,
)
from tests.support.programs import require
from tests.support.redis_groups import cluster_group, sentinel_group

RECORDS = 3000
LATER = int(time.time()) + 86_400


def fill(client, tag=""):
    with client.pipeline(transaction=False) as pipeline:
        for number in range(RECORDS):
            pipeline.set(f"dicefield:thing:{tag}{number}", b"x" * 500, exat=LATER)
        pipeline.execute()


@contextmanager
def exporting(url, file="-"):
    command = [DICEFIELD, "export", file]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, env=clean_environment(REDIS_URL=url), **pipes) as export:
        try:
            yield export
        finally:
            export.kill()


def assert_spoilt_by(trouble, url, tmp_path):
    """`trouble` strikes while the export waits for its reader."""
    with exporting(url) as export:
        start = export.stdout.readline() + export.stdout.readline()
        trouble()
        rest, message = export.communicate(timeout=60)
    assert export.returncode == 1
    assert b"No backup was made" in message
    restored = run_dicefield("import", "-", stdin=start + rest, DICEFIELD_DATA_DIR=tmp_path)
    assert restored.returncode == 1
    assert b"cut short" in restored.stderr


def assert_refused(cure, tmp_path, **settings):
    backup = tmp_path / "backup"
    backup.write_text("yesterday's")
    export = run_dicefield("export", "--force", backup, **settings)
    assert (export.returncode, backup.read_text()) == (1, "yesterday's")
    assert cure in export.stderr.decode()


def test_a_store_that_is_not_there_is_not_exported_as_empty(tmp_path):
    assert_refused("There is no store at", tmp_path, DICEFIELD_DATA_DIR=tmp_path / "mistyped")
    assert not (tmp_path / "mistyped").exists()


def test_a_replica_that_is_cut_off_is_not_exported(tmp_path):
    with RedisServer(tmp_path / "primary") as primary:
        pass
    with RedisServer(tmp_path, "--replicaof", "127.0.0.1", str(primary.port)) as replica:
        assert_refused("Export from the primary", tmp_path, REDIS_URL=replica.url)


def test_an_import_fails_if_the_store_evicts_what_it_is_given(tmp_path):
    with RedisServer(tmp_path, "--maxmemory-policy", "volatile-lru") as redis:
        fill(redis.client)
        backup = run_dicefield("export", "-", REDIS_URL=redis.url).stdout
        redis.client.flushall()
        redis.client.config_set("maxmemory", redis.client.info()["used_memory"] + 500_000)
        restored = run_dicefield("import", "-", stdin=backup, REDIS_URL=redis.url)
        assert redis.client.dbsize() < RECORDS
    assert restored.returncode == 1
    assert b"has already dropped" in restored.stderr


def test_an_export_fails_if_redis_restarts(tmp_path):
    def restart():
        redis.kill()
        redis.start()

    with durable_redis(tmp_path) as redis:
        fill(redis.client)
        assert_spoilt_by(restart, redis.url, tmp_path)
        assert b"Exported 3,000 records" in run_dicefield("export", "-", REDIS_URL=redis.url).stderr


def test_an_export_fails_if_sentinel_replaces_the_primary(tmp_path):
    with sentinel_group(tmp_path) as group:
        url = group.url.removesuffix("/2")
        fill(group.servers[0].client)
        assert_spoilt_by(group.fail_over, url, tmp_path)


def test_an_export_fails_if_a_cluster_is_resharded(tmp_path):
    def move_a_slot():
        source, target = group.servers[:2]
        target_id = target.client.execute_command("CLUSTER", "MYID")
        source.client.execute_command("CLUSTER", "SETSLOT", 0, "MIGRATING", target_id)

    with cluster_group(tmp_path, replicas=0) as group:
        fill(group.primary_of("{one slot}").client, "{one slot}")
        assert_refused("redis+cluster://", tmp_path, REDIS_URL=group.servers[0].url)
        assert_spoilt_by(move_a_slot, group.url, tmp_path)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_an_export_that_is_stopped_leaves_no_file(tmp_path, stop):
    backups = tmp_path / "backups"
    backups.mkdir()
    with (
        RedisServer(tmp_path) as redis,
        redis.stalled(),
        exporting(redis.url, backups / "today.jsonl") as export,
    ):
        wait_until(lambda: any(backups.iterdir()))
        os.kill(export.pid, stop)
        assert export.wait(30) != 0
    assert list(backups.iterdir()) == []


def test_a_redis_that_is_too_old_is_named(tmp_path):
    server = RedisServer(tmp_path)
    server.command[0] = require("redis-server-6.2")
    with server:
        fill(server.client)
        export = run_dicefield("export", "-", REDIS_URL=server.url)
        check = run_dicefield("check", REDIS_URL=server.url)
    assert (export.returncode, check.returncode) == (1, 1)
    for said in (export.stderr, check.stdout):
        assert b"This is Redis 6.2." in said
        assert b"needs Redis 7 or later" in said
