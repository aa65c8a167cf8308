"""Ten classes of 30 behind one address, whose devices ask for what the real pages ask for."""

# ruff: noqa: E402
from gevent import monkey

monkey.patch_all()  # Before anything else takes hold of a socket or a lock.

import json
import statistics
import time
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection
from select import select

import gevent
from gevent.lock import Semaphore
from gevent.pool import Group

from benchmarks.support import report
from benchmarks.support.servers import WORKERS, Servers, cpu_seconds
from dicefield.server.gunicorn import allow_many_files
from tests.support.playing import bearer, new_key

CLASSES, PUPILS, CONTESTS = 10, 30, 5
POLL_SECONDS = 2
THINKING_SECONDS = 0.8
"""Ten times as quick as a pupil, so a whole lesson falls within a limit's minute or two."""


class School:
    """What the devices share: the service, and the count of its answers."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.statuses: Counter[int] = Counter()
        self.throw_seconds: list[float] = []
        self.running = Group()

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=60)


class Device:
    """A browser: one connection that is kept open, and a cache that it revalidates."""

    def __init__(self, school: School) -> None:
        self.school, self.headers, self.is_open = school, {}, True
        self._link, self._turn, self._cache = school.connect(), Semaphore(), {}

    def get(self, path: str) -> dict:
        etag, _ = self._cache.get(path, ("", None))
        answer, body = self._send("GET", path, None, {"If-None-Match": etag} if etag else {})
        if answer.status == 200:
            self._cache[path] = answer.headers["ETag"], json.loads(body)
        return self._cache[path][1]

    def post(self, path: str, **fields) -> dict:
        headers = new_key() | {"Content-Type": "application/json"}
        return json.loads(self._send("POST", path, json.dumps(fields), headers)[1] or "{}")

    def poll(self, path: str) -> None:
        while self.is_open:
            self.get(path)
            gevent.sleep(POLL_SECONDS)

    def _send(self, method: str, path: str, body: str | None, headers: dict[str, str]):
        """A 429 or a 503 is counted, and the request is sent again."""
        while True:
            with self._turn:
                if self._link.sock and select([self._link.sock], [], [], 0)[0]:
                    self._link.close()  # The service has closed it, as it was idle.
                self._link.request(method, path, body, self.headers | headers)
                answer = self._link.getresponse()
                data = answer.read()
            self.school.statuses[answer.status] += 1
            if answer.status not in (429, 503):
                assert answer.status < 400, data
                return answer, data
            gevent.sleep(POLL_SECONDS)


def play_contest(device: Device, contest_id: str, entry: int) -> None:
    """Follow the contest's stream, with its bars, and throw on the pupil's own turns."""
    school, path, thrown = device.school, f"/contests/{contest_id}", 0
    device.get(f"{path}?include=bars")
    with closing(school.connect()) as link:
        link.request("GET", f"{path}/events?include=bars,heartbeat")
        stream = link.getresponse()
        school.statuses[stream.status] += 1
        assert stream.status == 200, stream.read()
        for line in stream:
            contest = json.loads(line[6:]) if line.startswith(b"data: ") else {}
            if not contest:
                continue
            if not (due := contest["next"]):
                return
            if contest["athletes"][due["athlete"]]["entry"] == entry and due["number"] > thrown:
                gevent.sleep(THINKING_SECONDS)
                thrown, started = due["number"], time.perf_counter()
                device.post(f"{path}/throws", number=thrown, **due["choices"][0])
                school.throw_seconds.append(time.perf_counter() - started)
    raise AssertionError("The stream ended before the contest.")


def pupil(school: School, code: str, name: str) -> None:
    device = Device(school)
    joined = device.post(f"/join/{code}", names=[name])
    device.headers, path = bearer(joined["token"]), f"/classes/{joined['class']}"
    device.get("/games/hammer")
    while not (seat := device.get(f"{path}/seat"))["started"]:
        gevent.sleep(POLL_SECONDS)

    polling = school.running.spawn(device.poll, f"{path}/seat")
    contests = seat["group"]["contests"][:1]
    for number in range(1, CONTESTS + 1):
        if number > 1:  # Everyone in the group presses the button.
            opened = device.post(f"{path}/contests", group=seat["group"]["number"], number=number)
            contests.append(opened["id"])
        play_contest(device, contests[-1], device.get(f"{path}/seat")["acts_for"])
        device.get(f"{path}/seat")
    for each in [*(f"/contests/{contest}" for contest in contests), f"{path}/board"]:
        device.get(each)
    device.is_open = False
    polling.get()


def lesson(school: School) -> int:
    """Run one class, in which everyone joins at once. Return the number of throws on its board."""
    teacher = Device(school)
    opened = teacher.post("/classes", game="hammer", assign=[3, 4], series=CONTESTS)
    teacher.headers, path = bearer(opened["token"]), f"/classes/{opened['id']}"
    pupils = [
        school.running.spawn(pupil, school, opened["code"], f"Pupil {n}") for n in range(PUPILS)
    ]
    polls = [school.running.spawn(teacher.poll, each) for each in (path, f"{path}/board")]
    while len(teacher.get(path)["pupils"]) < PUPILS:
        gevent.sleep(POLL_SECONDS)
    teacher.post(f"{path}/start")
    gevent.joinall(pupils, raise_error=True)
    teacher.is_open = False
    gevent.joinall(polls, raise_error=True)
    return teacher.get(f"{path}/board")["throws"]


def measure(store: str) -> None:
    report.heading(f"{CLASSES} classes of {PUPILS} on {store} ({WORKERS} workers, default limits)")
    with Servers() as start:
        service = start.service(**{"REDIS_URL": start.redis().url} if store == "Redis" else {})
        school, started, used = School(service.port), time.perf_counter(), cpu_seconds(service)
        start.callback(school.running.kill)  # After a failure, nobody goes on asking.
        lessons = [school.running.spawn(lesson, school) for _ in range(CLASSES)]
        gevent.joinall(lessons, timeout=600, raise_error=True)
        seconds, used = time.perf_counter() - started, cpu_seconds(service) - used

    report.figure("Requests", f"{school.statuses.total():,} in {seconds:.0f} s")
    report.figure(
        "The service's processor time", f"{used:.0f} s, or {used / seconds:.0%} of a core"
    )
    slowest = statistics.quantiles(school.throw_seconds, n=100)[-1]
    report.figure("99% of throws were answered within", f"{slowest * 1000:.0f} ms")
    throws, all_throws = sum(each.value or 0 for each in lessons), CLASSES * PUPILS * CONTESTS * 3
    label = f"A school's throws on the boards, on {store}"
    report.goal(label, f"{throws:,}", f"all {all_throws:,}", throws == all_throws)
    refused = school.statuses[429] + school.statuses[503]
    report.goal(f"A school's 429s and 503s, on {store}", f"{refused:,}", "none", not refused)


if __name__ == "__main__":
    allow_many_files()
    measure("Redis")
    measure("SQLite")
