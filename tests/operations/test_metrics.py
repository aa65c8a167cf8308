import os
import signal
from contextlib import ExitStack, contextmanager

import requests

from tests.support.processes import wait_until
from tests.support.wire import log_lines, metric, new_contest, open_stream, samples


@contextmanager
def paused(worker):
    """Leaves every new connection to the other worker."""
    os.kill(worker, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(worker, signal.SIGCONT)


def test_metrics_add_up_over_the_workers_and_stay_right_when_one_dies(launch):
    service = launch(workers=2)
    wait_until(lambda: len(service.worker_ids()) == 2)
    first, second = service.worker_ids()
    contest = new_contest(service)

    def rolls():
        labels = {"method": "POST", "route": "/roll", "status": "200"}
        counted = metric(service, "dicefield_requests_total", **labels)
        assert counted == metric(service, "dicefield_request_duration_seconds_count", route="/roll")
        return counted

    with ExitStack() as streams:
        for resting, times in ((second, 2), (first, 3)):
            with paused(resting):
                for _ in range(times):
                    assert requests.post(f"{service.url}/roll", json={"game": "discus"}).ok
                    streams.enter_context(open_stream(service, contest))
        assert (rolls(), metric(service, "dicefield_open_streams")) == (5, 5)

        os.kill(first, signal.SIGKILL)
        wait_until(lambda: len(set(service.worker_ids()) - {first}) == 2)
        assert (rolls(), metric(service, "dicefield_open_streams")) == (5, 3)
    [death] = [line for line in log_lines(service) if line["level"] == "error"]
    assert str(first) in death["message"]


def test_no_label_comes_from_the_client(service):
    def labels():
        return {value for sample in samples(service) for value in sample.labels.values()}

    def send(word):
        for path in (f"/{word}", f"/contests/{word}", f"/odds/{word}", f"/odds/hammer?_={word}"):
            requests.get(service.url + path)
            requests.request(word.upper(), service.url + path)

    send("first")
    labels()  # Reading them is a request too.
    before = labels()
    send("second")
    requests.get(f"{service.url}/embed.js")
    assert labels() == before | {"static"}
    assert {"unmatched", "other", "/contests/<contest_id>"} <= before
