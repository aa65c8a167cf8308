"""Looking at a running service as an operator or a raw socket does."""

import http.client
import json
import socket

import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import wait_until

NEW_CONTEST = {"game": "hammer", "athletes": ["Ann", "Bob"]}
PROXIED = {"DICEFIELD_RATE_LIMIT": "on", "DICEFIELD_TRUSTED_PROXIES": "127.0.0.1"}


def coming_from(address):
    return {"X-Forwarded-For": address}


def new_contest(service, **options):
    return requests.post(f"{service.url}/contests", json=NEW_CONTEST, **options).json()


def connect(service, sending=b""):
    client = socket.create_connection(("127.0.0.1", service.port), timeout=30)
    client.sendall(sending)
    return client


def head(method, path, headers=()):
    lines = [f"{method} {path} HTTP/1.1", "Host: test", *map(": ".join, dict(headers).items())]
    return "\r\n".join([*lines, "", ""]).encode()


def answer_on(client):
    answer = http.client.HTTPResponse(client)
    answer.begin()
    return answer


def problem_on(client):
    answer = answer_on(client)
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert answer.headers["X-Request-Id"]
    return answer.status, json.load(answer)["code"]


def open_stream(service, contest, headers=()):
    with connect(service, head("GET", f"/contests/{contest['id']}/events", headers)) as client:
        return answer_on(client)  # It keeps the socket open until it is closed itself.


def log_lines(service):
    """Every whole line but the one that gives the address. Each must be JSON."""
    lines = service.log.read_text().split("\n")[:-1]
    return [json.loads(line) for line in lines if not line.startswith("Dicefield is at ")]


def logged(service, response):
    def lines():
        request_id = response.headers["X-Request-Id"]
        return [line for line in log_lines(service) if line.get("request_id") == request_id]

    [line] = wait_until(lines)
    return line


def samples(service):
    families = text_string_to_metric_families(requests.get(f"{service.url}/metrics").text)
    return [sample for family in families for sample in family.samples]


def metric(service, name, **labels):
    return sum(
        sample.value
        for sample in samples(service)
        if sample.name == name and labels.items() <= sample.labels.items()
    )
