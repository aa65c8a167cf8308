import json
import os
import pty
import signal
import subprocess
from contextlib import contextmanager

import pytest
import requests

from dicefield.settings import StartupError, read_settings
from tests.support.playing import bearer
from tests.support.processes import Service, wait_until
from tests.support.wire import (
    answer_on,
    connect,
    head,
    log_lines,
    new_contest,
    open_stream,
)


def refuses_connections(service):
    try:
        connect(service).close()
    except ConnectionError:
        return True
    return False


@contextmanager
def in_a_terminal(service):
    """Starts the service, and gives the end of its terminal that a window would hold."""
    window, terminal = pty.openpty()
    service.process = subprocess.Popen(
        service.command,
        cwd=service.folder,
        env=service.environment,
        preexec_fn=lambda: os.login_tty(terminal),
    )
    os.close(terminal)
    try:
        with os.fdopen(window, "rb") as file:
            wait_until(service.is_ready)
            yield file
    finally:
        service.kill()


def test_sigterm_finishes_requests_ends_streams_and_exits(launch, store_settings):
    service = launch(**store_settings)
    contest, body = new_contest(service), b'{"turns": 3}'
    path = f"/contests/{contest['id']}"
    headers = {
        **bearer(contest["tokens"]["host"]),
        "Content-Type": "application/json",
        "Content-Length": str(len(body)),
        "Expect": "100-continue",
    }
    with (
        open_stream(service, contest) as stream,
        connect(service, head("GET", "/healthz")) as idle,
        connect(service, head("POST", f"{path}/throws", headers)) as in_flight,
    ):
        assert answer_on(idle).read()
        assert in_flight.recv(100).startswith(b"HTTP/1.1 100")
        service.process.terminate()
        assert idle.recv(1) == b""
        assert stream.read().startswith(b"id: 1\n")  # It would raise, had the stream broken off.
        in_flight.sendall(body)
        assert len(json.load(answer_on(in_flight))["throws"]) == 1
        assert service.process.wait(60) == 0
    events = {(line["level"], line["event"]) for line in log_lines(service)}
    assert events - {("warning", "store_warning")} == {("info", "request")}
    assert log_lines(service)[-1]["status"] == 201
    assert len(requests.get(service.start().url + path).json()["throws"]) == 1


def test_a_request_that_never_ends_does_not_hold_up_the_exit(launch):
    service = launch(workers=1)
    headers = {"Content-Length": "10", "Expect": "100-continue"}
    with connect(service, head("POST", "/roll", headers)) as stuck:
        assert stuck.recv(100)
        service.process.terminate()
        wait_until(lambda: refuses_connections(service))
        assert service.process.wait(60) == 0
        assert stuck.recv(100) == b""  # Had the service waited, it would have answered 408.


def test_ctrl_c_exits_without_a_word(launch):
    service = launch(workers=1, DICEFIELD_LOG_LEVEL="warning")
    with open_stream(service, new_contest(service)):
        os.killpg(service.process.pid, signal.SIGINT)
        assert service.process.wait(60) == 0
    assert len(service.log.read_text().splitlines()) == 1


def test_closing_the_terminal_stops_the_service(tmp_path):
    service = Service(tmp_path, workers=1)
    with in_a_terminal(service) as terminal:
        terminal.close()
        assert service.process.wait(60) == 0
        assert refuses_connections(service)


def test_under_nohup_the_service_outlives_its_terminal(tmp_path):
    service = Service(tmp_path, workers=1)
    service.command = ["nohup", *service.command]
    with in_a_terminal(service) as terminal:
        contest, workers = new_contest(service), service.worker_ids()
        terminal.close()
        os.killpg(service.process.pid, signal.SIGHUP)  # As a shell does to its jobs.
        # The master takes signals in order, so it has dealt with those once it adds a worker.
        service.process.send_signal(signal.SIGTTIN)
        wait_until(lambda: set(service.worker_ids()) > set(workers))
        assert requests.get(f"{service.url}/contests/{contest['id']}").ok


def test_workers_do_not_outlive_their_master(launch):
    service = launch(workers=1)
    assert service.worker_ids()
    service.process.kill()
    wait_until(lambda: refuses_connections(service))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DICEFIELD_RATE_LIMIT", "false"),
        ("DICEFIELD_LOG_LEVEL", "loud\nand clear"),
        ("DICEFIELD_TRUSTED_PROXIES", "127.0.0.1,nginx"),
        ("DICEFIELD_TRUSTED_PROXIES", "10.0.0.0/33"),
        ("DICEFIELD_EXPIRY_DAYS", "nan"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(name, value):
    with pytest.raises(StartupError, match=rf"^{name} must [^\n]+\.$"):
        read_settings({name: value})


def test_limits_are_on_unless_turned_off():
    words = ("", "on", "off", "OFF")
    limited = [read_settings({"DICEFIELD_RATE_LIMIT": word}).rate_limit for word in words]
    assert limited == [True, True, False, False]
