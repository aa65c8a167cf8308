"""Clients of a running service: a host who plays, and a watcher of the stream."""

import json
import threading
import time
import uuid
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

import requests

from tests.support.processes import wait_until


def persistently(method, url, seconds=60, **options):
    """Repeat a request on one Idempotency-Key until it is settled, as a good client does."""
    options["headers"] = {"Idempotency-Key": str(uuid.uuid4()), **options.get("headers", {})}
    deadline = time.monotonic() + seconds
    while True:
        with suppress(requests.RequestException):
            answer = requests.request(method, url, timeout=10, **options)
            if answer.status_code != 503:
                return answer
        assert time.monotonic() < deadline, f"{method} {url} was not settled in {seconds} s"
        time.sleep(0.05)


class Host:
    """Opens a hammer contest and plays it, through any instance's `url`."""

    def __init__(self, url, athletes=("Ann", "Bob")):
        answer = persistently(
            "POST", f"{url}/contests", json={"game": "hammer", "athletes": athletes}
        )
        assert answer.status_code == 201, answer.text
        self.url, self.contest = url, answer.json()
        self.path = f"/contests/{self.contest['id']}"
        self.headers = {"Authorization": f"Bearer {self.contest.pop('tokens')['host']}"}

    def try_throw(self, url=None, send=requests.request):
        throws = f"{url or self.url}{self.path}/throws"
        answer = send("POST", throws, json={"turns": 4}, headers=self.headers)
        if answer.ok:
            self.contest = answer.json()
        return answer

    def throw(self, url=None):
        answer = self.try_throw(url, persistently)
        assert answer.status_code == 201, answer.text
        return self.contest

    def read(self, url=None):
        return persistently("GET", f"{url or self.url}{self.path}").json()


class Watcher:
    """One stream, which never reconnects. `seen` fills with the contests that it brings."""

    def __init__(self, url):
        address = urlsplit(url)
        self.seen = []
        self._connection = HTTPConnection(address.netloc, timeout=120)
        self._connection.request("GET", f"{address.path}/events")
        self.response = self._connection.getresponse()
        assert self.response.status == 200, self.response.read()
        threading.Thread(target=self._listen, daemon=True).start()

    def wait_for(self, contest, seconds=30):
        wait_until(lambda: contest in self.seen, seconds)

    def _listen(self):
        with suppress(OSError, HTTPException), self.response:
            for line in self.response:
                if line.startswith(b"data: "):
                    self.seen.append(json.loads(line.removeprefix(b"data: ")))
        self._connection.close()
