"""A store filled with new contests, and wrk playing them."""

import base64
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import redis
import requests

from benchmarks.support.wrk import requests_a_second
from tests.support.processes import Process, Service

NEW_CONTEST = {"game": "hammer", "athletes": ["Ann", "Bob", "Cai", "Dee", "Eve", "Flo"]}
_CONTESTS_A_SECOND = 660  # More than any run can finish.
_SCRIPT = Path(__file__).with_name("throws.lua")


class OpenContests:
    """Copies of one real contest under random ids. Over HTTP, the rate limit would refuse them."""

    def __init__(self, service: Service, contests: int) -> None:
        created = requests.post(f"{service.url}/contests", json=NEW_CONTEST).json()
        self._token = created["tokens"]["host"]
        self._unplayed = [
            base64.b32encode(os.urandom(15)).decode().lower() for _ in range(contests - 1)
        ]
        if redis_url := service.environment.get("REDIS_URL"):
            _copy_in_redis(redis_url, created["id"], self._unplayed)
        else:
            _copy_in_sqlite(service.data_dir / "dicefield.sqlite3", created["id"], self._unplayed)
        self._unplayed.sort(key=hash)  # Not in the order of their pages on disk.

    def throws_a_second(self, server: Process, seconds: int) -> float:
        enough = seconds * _CONTESTS_A_SECOND
        ids, self._unplayed = self._unplayed[:enough], self._unplayed[enough:]
        (server.folder / "ids").write_text("\n".join(ids))
        script = [str(_SCRIPT), str(server.folder / "ids"), self._token]
        return requests_a_second(server.url, seconds, script=script)


def _copy_in_redis(url: str, original: str, ids: list[str]) -> None:
    with redis.from_url(url) as client, client.pipeline(transaction=False) as pipeline:
        record = client.get(f"dicefield:contest:{original}")
        for id_ in ids:
            pipeline.set(f"dicefield:contest:{id_}", _renamed(record, original, id_), ex=86_400)
        pipeline.execute()
        while client.info("persistence")["aof_rewrite_in_progress"]:
            time.sleep(0.1)


def _copy_in_sqlite(path: Path, original: str, ids: list[str]) -> None:
    with closing(sqlite3.connect(path, timeout=30)) as database:
        [(record, expires_at)] = database.execute("SELECT data, expires_at FROM records")
        rows = ((f"contest:{id_}", _renamed(record, original, id_), expires_at) for id_ in ids)
        with database:
            database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _renamed(record: bytes, original: str, id_: str) -> bytes:
    return record.replace(original.encode(), id_.encode())
