"""The times that the docs promise: to refuse in an outage, to stop, and to expire."""

import tempfile
import time
from pathlib import Path

from benchmarks.support import report
from benchmarks.support.servers import Servers
from dicefield.settings import Settings
from dicefield.store import open_store
from tests.support.clients import Host, Watcher
from tests.support.outages import CROWD, OUTAGES, refusals_of_a_crowd, service_and_trouble
from tests.support.processes import wait_until
from tests.support.wire import connect, head


def within(label: str, seconds: float, most: float) -> None:
    report.goal(label, f"{seconds:.2f} s", f"within {most:g} s", seconds <= most)


def seconds_to_refuse(outage: str, folder: Path) -> float:
    with service_and_trouble(outage, folder) as (service, trouble):
        host = Host(service.url)
        with trouble:
            answers, longest = refusals_of_a_crowd(service, host)
    assert answers == {(503, "store_unavailable", "1")}, answers
    return longest


def seconds_to_stop(start: Servers) -> float:
    """With an open stream, and a request whose body never comes."""
    service = start.service()
    Watcher(service.url + Host(service.url).path)
    headers = {"Content-Length": "10", "Expect": "100-continue"}
    with connect(service, head("POST", "/roll", headers)) as stuck:
        assert stuck.recv(100)
        began = time.monotonic()
        service.process.terminate()
        assert service.process.wait(60) == 0
        return time.monotonic() - began


def seconds_past_expiry(settings: Settings) -> float:
    store, expires_at = open_store(settings), int(time.time()) + 2
    assert store.swap("brief", None, b"1", expires_at)
    wait_until(lambda: store.read("brief") is None)
    return time.time() - expires_at


if __name__ == "__main__":
    with Servers() as start:
        folder = Path(start.enter_context(tempfile.TemporaryDirectory()))
        report.heading(f"The last of {CROWD} throws at once is refused")
        for outage in OUTAGES:
            within(outage, seconds_to_refuse(outage, folder / outage), 2)
        report.heading("Stopping and expiring")
        within("From SIGTERM to the exit", seconds_to_stop(start), 5)
        for store, url in [("SQLite", None), ("Redis", start.redis().url)]:
            late = seconds_past_expiry(Settings(folder / "data", url))
            within(f"A record is gone from {store}, after its expiry", late, 1)
