"""What one contest of six costs in processor time and in bytes, and so how many fit."""

import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import requests

from benchmarks.support import report
from benchmarks.support.open_contests import NEW_CONTEST
from benchmarks.support.servers import WORKERS, Servers, cpu_seconds
from dicefield.settings import read_settings
from dicefield.store import open_store
from tests.support.playing import bearer, new_key
from tests.support.processes import RedisServer, Service
from tests.support.wire import answer_on, connect, head

CONTESTS, COPIES = 24, 2000
SECONDS_A_THROW, SHARE_OF_THE_CORES = 5, 0.5
KINDS = {
    "Played by a program, with no stream": ([], None),
    "Without win bars": ([], "heartbeat"),
    "With win bars": ([], "bars,heartbeat"),
    "With win bars and six rounds": (["six-rounds"], "bars,heartbeat"),
}


def play(service: Service, variations: list[str], include: str | None) -> dict:
    """With `include`, each athlete has a stream, and a throw waits until all saw the last."""
    with ExitStack() as devices, requests.Session() as session:
        body = NEW_CONTEST | {"variations": variations}
        contest = session.post(f"{service.url}/contests", json=body).json()
        path, host = f"/contests/{contest['id']}", bearer(contest["tokens"]["host"])
        asking = head("GET", f"{path}/events?include={include}")
        streams = [
            devices.enter_context(answer_on(devices.enter_context(connect(service, asking))))
            for _ in (contest["athletes"] if include else ())
        ]
        while True:
            for stream in streams:
                next(line for line in stream if line == b"id: %d\n" % contest["version"])
            if not contest["next"]:
                return contest
            url = f"{service.url}{path}/throws"
            contest = session.post(url, json={"turns": 4}, headers=host | new_key()).json()


def bytes_in_use(service: Service, redis: RedisServer | None) -> int:
    if redis:
        return redis.client.info()["used_memory"]
    with closing(sqlite3.connect(service.data_dir / "dicefield.sqlite3")) as database:
        [(size,)] = database.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
    return size


def bytes_for_each(contest: dict, service: Service, redis: RedisServer | None) -> float:
    """How much the store grows for each copy of a finished contest."""
    store, before = open_store(read_settings(service.environment)), bytes_in_use(service, redis)
    record = store.read(f"contest:{contest['id']}")
    keys = [f"contest:{secrets.token_hex(12)}" for _ in range(COPIES)]
    with ThreadPoolExecutor(16) as writers:
        assert all(writers.map(lambda key: store.swap(key, None, record, 2**32), keys))
    return (bytes_in_use(service, redis) - before) / COPIES


def measure(store: str, start: Servers) -> None:
    report.heading(f"A hammer contest of six on {store}, each athlete with a stream")
    redis = start.redis() if store == "Redis" else None
    service = start.service(**{"REDIS_URL": redis.url} if redis else {})
    servers = [service, redis] if redis else [service]
    for kind, setup in KINDS.items():
        play(service, *setup)  # The first of a kind fills the caches.
        before = sum(map(cpu_seconds, servers))
        with ThreadPoolExecutor(CONTESTS) as tables:
            playing = [tables.submit(play, service, *setup) for _ in range(CONTESTS)]
        contests = [each.result() for each in playing]
        seconds = sum(map(cpu_seconds, servers)) - before
        each = seconds / sum(len(contest["throws"]) for contest in contests)
        at_once = WORKERS * SHARE_OF_THE_CORES * SECONDS_A_THROW / each
        report.figure(
            kind,
            f"{1000 * each:.1f} ms of CPU a throw, so {at_once:,.0f} contests at once; "
            f"{bytes_for_each(contests[0], service, redis) / 1000:.1f} KB stored",
        )


if __name__ == "__main__":
    for name in ("SQLite", "Redis"):
        with Servers() as servers:
            measure(name, servers)
