"""Contests played under one fault after another, and an audit of what the store then holds.

The seed settles the order of the faults, the pauses and the choices; the scheduler does the rest.
"""

import os
import random
import signal
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.clients import Host, persistently
from tests.support.lossy_link import LossyLink
from tests.support.processes import Service, durable_redis, wait_until

TABLES = 4
PLAYERS_A_TABLE = 2  # They race each other, with no `number` to keep a repeat from throwing again.
STALL_SECONDS = 1.6  # Long enough for the service to give up on a write that may yet land.
ATHLETES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def audit(acknowledged, stored):
    """Both give lists of throws by contest. Every request was settled, so they must match."""
    harm = Counter()
    for path, throws in acknowledged.items():
        unclaimed = {throw["number"]: throw for throw in stored[path]}
        for throw in throws:
            found = unclaimed.pop(throw["number"], None)
            if found != throw:
                harm["lost" if found is None else "changed"] += 1
        harm["doubled"] += len(unclaimed)
    return +harm


class FaultRun(ExitStack):
    def __init__(self, folder, store, seed, redis_options=(), keep_keys=True):
        super().__init__()
        self._folder, self._store, self._redis_options = folder, store, redis_options
        self._random, self._keep_keys = random.Random(seed), keep_keys
        self._stopping, self._seating = threading.Event(), threading.Lock()
        self._tables = {}
        self.acknowledged = defaultdict(list)
        self.inflicted = Counter()

    def __enter__(self):
        with ExitStack() as starting:
            self._start(starting.enter_context)
            self.push(starting.pop_all())
        return self

    def _start(self, start):
        self.faults, settings = {}, {"DICEFIELD_LOG_LEVEL": "error"}
        if self._store == "redis":
            redis = start(durable_redis(self._folder / "redis", *self._redis_options))
            to_redis = start(LossyLink(redis.port, b"EXAT", b":1"))
            settings["REDIS_URL"] = f"redis://{to_redis.address}"
            self.faults["kill Redis"] = lambda: _restart(redis)
            self.faults["stall Redis"] = lambda: _hold(redis.stalled())
            self.faults["lose a reply from Redis"] = to_redis.lose_a_reply
        else:
            self.faults["hold SQLite's lock"] = lambda: _hold(self.service.sqlite_locked())
        self.service = start(Service(self._folder / "service", **settings))
        to_service = start(LossyLink(self.service.port, b"/throws", b"HTTP/1.1 201"))
        self._url = f"http://{to_service.address}"
        self.faults["kill the service"] = lambda: _restart(self.service)
        self.faults["kill a worker"] = self._kill_a_worker
        self.faults["lose a reply to a client"] = to_service.lose_a_reply

    @property
    def throws(self):
        return sum(map(len, list(self.acknowledged.values())))

    def play(self, rounds, faults=None):
        """Inflicts each fault `rounds` times, and returns the harm done."""
        plan = list(faults or self.faults) * rounds
        self._random.shuffle(plan)
        seats = [(table, self._random.random()) for table in range(TABLES)] * PLAYERS_A_TABLE
        with ThreadPoolExecutor(len(seats)) as pool:
            players = [pool.submit(self._player, *seat) for seat in seats]
            try:
                for fault in plan:
                    self._wait_for_throws(self._random.randint(15, 45))
                    self.faults[fault]()
                    self.inflicted[fault] += 1
                self._wait_for_throws(30)
            finally:
                self._stopping.set()
                for player in players:
                    player.result()
        stored = {
            path: persistently("GET", self.service.url + path).json().get("throws", [])
            for path in self.acknowledged
        }
        return audit(self.acknowledged, stored)

    def _wait_for_throws(self, count):
        wanted = self.throws + count
        wait_until(lambda: self.throws >= wanted, 60)

    def _kill_a_worker(self):
        os.kill(self._random.choice(wait_until(self.service.worker_ids)), signal.SIGKILL)

    def _player(self, table, seed):
        choices, host = random.Random(seed), None
        while not self._stopping.is_set():
            host = self._next_contest(table, host)
            throws = self.acknowledged[host.path]
            while not self._stopping.is_set() and (throw := self._throw(host, choices)):
                throws.append(throw)

    def _next_contest(self, table, finished):
        with self._seating:
            if self._tables.get(table) is finished:
                self._tables[table] = Host(self._url, ATHLETES)
            return self._tables[table]

    def _throw(self, host, choices):
        answer = persistently(
            "POST",
            f"{self._url}{host.path}/throws",
            json={"turns": choices.choice([3, 4])},
            headers=host.headers | ({} if self._keep_keys else {"Idempotency-Key": None}),
        )
        if answer.status_code == 201:
            return answer.json()["throws"][-1]
        assert answer.json()["code"] in {"contest_finished", "contest_not_found"}, answer.text
        return None


def _restart(process):
    process.kill()
    process.start()


def _hold(trouble):
    with trouble:
        time.sleep(STALL_SECONDS)
