"""A short fault run on each store. `python -m benchmarks.faults` is the long one."""

import pytest

from tests.support.fault_run import FaultRun, audit


@pytest.mark.parametrize(("store", "kinds"), [("sqlite", 4), ("redis", 6)])
def test_no_acknowledged_throw_is_lost_changed_or_doubled(tmp_path, store, kinds):
    with FaultRun(tmp_path, store, seed=1) as run:
        assert run.play(rounds=1) == {}
    assert len(run.inflicted) == kinds
    assert run.throws > 15 * kinds


def test_the_run_finds_lost_throws_when_redis_keeps_no_log(tmp_path):
    with FaultRun(tmp_path, "redis", seed=1, redis_options=["--appendonly", "no"]) as run:
        assert run.play(rounds=1, faults=["kill Redis"])["lost"] >= 15


def test_the_run_finds_doubled_throws_when_clients_retry_without_a_key(tmp_path):
    with FaultRun(tmp_path, "redis", seed=1, keep_keys=False) as run:
        faults = ["lose a reply from Redis", "lose a reply to a client"]
        harm = run.play(rounds=3, faults=faults)
    assert harm.keys() == {"doubled"}


def test_the_audit_finds_a_changed_throw_and_one_acknowledged_to_two_clients():
    throw = {"number": 1, "distance": 51}
    assert audit({"c": [throw]}, {"c": [throw | {"distance": 52}]}) == {"changed": 1}
    assert audit({"c": [throw, throw]}, {"c": [throw]}) == {"lost": 1}
