"""New connections: their wait for a busy worker, and how evenly idle workers share a burst."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import chain
from statistics import median

from benchmarks.support import report
from benchmarks.support.servers import Servers, workers_of
from tests.support.processes import Service
from tests.support.programs import require

BUSY_CLIENTS, CLASS, ROUNDS = 100, 30, 5
BURST, BURSTS = 32, 9
MOST_LOAD_SECONDS = 300


def seconds_to_answer(connection: HTTPConnection) -> float:
    started = time.perf_counter()
    connection.request("GET", "/healthz")
    connection.getresponse().read()
    return time.perf_counter() - started


def first_and_second_wait(port: int) -> tuple[float, float]:
    """For an answer on a new connection, and then for another on the same."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        return seconds_to_answer(connection), seconds_to_answer(connection)


def measure(name: str, service: Service) -> float:
    command = [require("wrk"), "-t1", f"-c{BUSY_CLIENTS}", f"-d{MOST_LOAD_SECONDS}s"]
    with (
        subprocess.Popen([*command, f"{service.url}/embed.js"], stdout=subprocess.DEVNULL) as load,
        ThreadPoolExecutor(CLASS) as pupils,
    ):
        try:
            ports = [service.port] * CLASS
            # By the end of the first round, the busy clients are all in.
            _, *rounds = [list(pupils.map(first_and_second_wait, ports)) for _ in range(ROUNDS + 1)]
            assert load.poll() is None, "The load ended before the measurement did"
        finally:
            load.kill()
    new, established = map(median, zip(*chain(*rounds), strict=True))
    report.figure(name, f"new {1000 * new:.0f} ms, established {1000 * established:.0f} ms")
    return new / established


def smaller_share_of_a_burst(service: Service) -> int:
    """A kept connection stays with its worker, so a worker that gets none of them stays idle."""
    command = [require("wrk"), "-t1", f"-c{BURST}", "-d1s", f"{service.url}/healthz"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL):
        time.sleep(0.6)
        return min(
            sum(each.status == "ESTABLISHED" for each in worker.net_connections())
            for worker in workers_of(service)
        )


if __name__ == "__main__":
    report.heading(f"{CLASS} clients ask one worker that {BUSY_CLIENTS} others keep busy")
    with Servers() as start:
        measure("The first release", start.release(1))
        ratio = measure("Dicefield", start.service(1))
    report.at_most("A newcomer's wait, against an established client's", ratio, 3)

    report.heading(f"{BURST} clients connect at once to two idle workers")
    with Servers() as start:
        for name, service in (
            ("The first release", start.release()),
            ("Dicefield", start.service()),
        ):
            share = median(smaller_share_of_a_burst(service) for _ in range(BURSTS))
            report.figure(name, f"the worker with fewer has {share}")
    report.goal("The smaller share", f"{share}", f"{BURST // 4} or more", share >= BURST // 4)
