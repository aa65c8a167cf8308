"""Real servers on loopback: Redis, and the service under gunicorn."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import redis
import requests

from tests.support.programs import require

DICEFIELD = str(Path(sys.executable).with_name("dicefield"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=30):
    """Poll until `condition` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up after {seconds} s"
        time.sleep(0.02)
    return result


def clean_environment(**settings):
    """This process's environment, with no Dicefield settings but the ones given."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name != "REDIS_URL" and not name.startswith("DICEFIELD_")
    }
    return inherited | {name: str(value) for name, value in settings.items()}


class Process:
    """A server in a process group of its own, which can be stopped and started again."""

    def __init__(self, command, folder, environment=None):
        self.command, self.folder, self.environment = command, folder, environment
        self.log = folder / "output.log"
        self.process = None

    def is_ready(self):
        raise NotImplementedError

    def start(self):
        with self.log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        wait_until(lambda: self.process.poll() is not None or self.is_ready())
        assert self.process.poll() is None, self.log.read_text()
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class RedisServer(Process):
    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [require("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
        super().__init__([*command, "--save", "", *options], folder)

    def is_ready(self):
        with contextlib.suppress(redis.RedisError), redis.from_url(self.url) as client:
            return client.ping()
        return False


class Service(Process):
    """`dicefield serve`, on SQLite unless REDIS_URL is among the settings."""

    def __init__(self, folder, workers=2, program=DICEFIELD, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = folder / "data"
        defaults = {"DICEFIELD_DATA_DIR": self.data_dir, "DICEFIELD_RATE_LIMIT": "off"}
        command = [program, "serve", "--port", str(self.port), "--workers", str(workers)]
        super().__init__(command, folder, clean_environment(**defaults | settings))

    def is_ready(self):
        with contextlib.suppress(requests.RequestException):
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        return False
