"""A thousand watchers of one contest behind one address, with the default limits.

Each does what its build's page does for the bars: ours asks for them on the stream, and the first
release's asks `/chances` after each throw.
"""

from gevent import monkey  # isort: skip

monkey.patch_all()

# ruff: noqa: E402
import time
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse

import gevent
import msgspec
import requests

from benchmarks.support import report
from benchmarks.support.open_contests import NEW_CONTEST
from benchmarks.support.servers import Servers, cpu_seconds
from dicefield.server.gunicorn import allow_many_files
from tests.support.processes import Service

WATCHERS = 1000
MOST_SECONDS = 40


class News(msgspec.Struct):
    throws: list[msgspec.Raw]
    bars: dict | None = None


class Audience:
    """`answered` counts, by the number of throws made, the watchers who got the bars or were
    refused them. `statuses` counts all those answers."""

    def __init__(self, port: int, path: str, bars_in_news: bool) -> None:
        self._port, self._path, self._bars_in_news = port, path, bars_in_news
        self.answered, self.statuses = Counter(), Counter()
        self._watchers = [gevent.spawn(self._watch) for _ in range(WATCHERS)]

    def wait_for(self, throws: int) -> None:
        """Until every watcher has had an answer, or is taken to have missed it."""
        with gevent.Timeout(MOST_SECONDS, False):
            while self.answered[throws] < WATCHERS:
                gevent.sleep(0.005)

    def close(self) -> None:
        gevent.killall(self._watchers)

    def _watch(self) -> None:
        query = "?include=bars,heartbeat" if self._bars_in_news else ""
        with closing(self._connect()) as stream, closing(self._connect()) as asking:
            stream.request("GET", f"{self._path}/events{query}")
            lines, seen = stream.getresponse(), set()
            assert lines.status == 200, f"A stream was refused with {lines.status}"
            for line in lines:
                if not line.startswith(b'data: {"'):
                    continue
                news = msgspec.json.decode(line.removeprefix(b"data: "), type=News)
                throws = len(news.throws)
                if throws in seen or (self._bars_in_news and not news.bars):
                    continue
                seen.add(throws)
                status = 200 if news.bars else self._ask(asking, throws).status
                self.statuses[status] += 1
                self.answered[throws] += 1

    def _ask(self, connection: HTTPConnection, throws: int) -> HTTPResponse:
        try:
            connection.request("GET", f"{self._path}/chances?after={throws}")
            answer = connection.getresponse()
        except ConnectionError:  # The server closed it as idle, and a browser would try again.
            connection.close()
            return self._ask(connection, throws)
        answer.read()
        return answer

    def _connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self._port, timeout=120)


def play(name: str, service: Service, bars_in_news: bool) -> bool:
    """Throw as soon as every watcher has had an answer, to the finish or for `MOST_SECONDS`.

    Returns whether every watcher saw the whole contest with its bars.
    """
    contest = requests.post(f"{service.url}/contests", json=NEW_CONTEST | {"seed": "seen"}).json()
    path = f"/contests/{contest['id']}"
    host = {"Authorization": f"Bearer {contest['tokens']['host']}"}
    with closing(Audience(service.port, path, bars_in_news)) as audience:
        audience.wait_for(0)
        started, cpu = time.perf_counter(), cpu_seconds(service)
        while contest["next"] and time.perf_counter() < started + MOST_SECONDS:
            answer = requests.post(f"{service.url}{path}/throws", json={"turns": 4}, headers=host)
            answer.raise_for_status()
            contest = answer.json()
            audience.wait_for(len(contest["throws"]))
        taken, cpu = time.perf_counter() - started, cpu_seconds(service) - cpu
    throws, statuses = len(contest["throws"]), audience.statuses
    each, due = 1000 / throws, WATCHERS * (throws + 1)
    report.figure(
        name,
        f"{statuses[200]:,} of {due:,} bars seen in {throws} throws, {statuses[429]:,} × 429, "
        f"{statuses[503]:,} × 503; a throw takes {taken * each:.0f} ms to reach all, "
        f"and {cpu * each:.0f} ms of the service's CPU",
    )
    return statuses[200] == due and not contest["next"]


if __name__ == "__main__":
    allow_many_files()
    report.heading(f"{WATCHERS:,} watchers of a six-athlete hammer contest (two workers and Redis)")
    with Servers() as start:
        ours = play("Dicefield", start.service(REDIS_URL=start.redis().url), bars_in_news=True)
        play("The release", start.release(REDIS_URL=start.redis().url), bars_in_news=False)
    report.goal("Every watcher sees every throw and its bars", "yes" if ours else "no", "yes", ours)
