"""Many requests at once, across the workers of a real service, on both stores."""

import json
import socket
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.support.playing import bearer, new_key

SETUP = {"game": "hammer", "athletes": ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]}


def sixteen_at_once(url, body, headers):
    start = threading.Barrier(16)

    def send(_):
        start.wait()
        return requests.post(url, json=body, headers=headers, timeout=30)

    with ThreadPoolExecutor(16) as pool:
        return list(pool.map(send, range(16)))


def statuses(responses):
    return Counter(response.status_code for response in responses)


@pytest.fixture
def contest(each_service):
    created = requests.post(f"{each_service.url}/contests", json=SETUP, timeout=30).json()
    return f"{each_service.url}/contests/{created['id']}", bearer(created["tokens"]["host"])


def read(url):
    return requests.get(url, timeout=30).json()


def test_sixteen_tries_at_one_throw_store_exactly_one(contest):
    url, host = contest
    for number in range(1, 6):
        answers = sixteen_at_once(f"{url}/throws", {"turns": 4, "number": number}, host)
        assert statuses(answers) == {201: 1, 409: 15}
        assert len(read(url)["throws"]) == number


def test_sixteen_tries_with_one_key_all_get_the_first_answer(contest):
    url, host = contest
    answers = sixteen_at_once(f"{url}/throws", {"turns": 4}, host | new_key())
    assert statuses(answers) == {201: 16}
    assert [answer.json() for answer in answers] == [read(url)] * 16
    assert len(read(url)["throws"]) == 1


def test_sixteen_separate_throws_are_all_stored(contest):
    url, host = contest
    answers = sixteen_at_once(f"{url}/throws", {"turns": 4}, host)
    acknowledged = [answer.json()["throws"][-1] for answer in answers]
    assert sorted(acknowledged, key=lambda throw: throw["number"]) == read(url)["throws"]


def test_sixteen_creations_with_one_key_make_one_contest(each_service):
    answers = sixteen_at_once(f"{each_service.url}/contests", SETUP, new_key())
    assert statuses(answers) == {201: 16}
    assert len({answer.text for answer in answers}) == 1


def test_sixteen_calls_for_a_rematch_make_one(contest):
    url, host = contest
    while read(url)["next"]:
        requests.post(f"{url}/throws", json={"turns": 3}, headers=host, timeout=30)
    answers = sixteen_at_once(f"{url}/rematch", {}, host)
    assert statuses(answers) == {201: 1, 200: 15}
    assert {answer.json()["id"] for answer in answers} == {read(url)["rematch"]}


def test_streams_on_every_worker_see_each_throw_and_end_with_the_contest(contest):
    url, host = contest
    streams = [requests.get(f"{url}/events", stream=True, timeout=30) for _ in range(12)]
    watchers = [
        (json.loads(line[5:]) for line in stream.iter_lines(None) if line.startswith(b"data:"))
        for stream in streams
    ]
    assert streams[0].headers["Content-Type"].startswith("text/event-stream")
    assert [next(watcher) for watcher in watchers] == [read(url)] * 12
    for _ in range(3):
        thrown = requests.post(f"{url}/throws", json={"turns": 3}, headers=host, timeout=30)
        assert [next(watcher) for watcher in watchers] == [thrown.json()] * 12
    requests.delete(url, headers=host, timeout=30)
    assert [list(watcher) for watcher in watchers] == [[]] * 12
    assert requests.get(f"{url}/events", timeout=30).status_code == 404


@pytest.mark.parametrize(
    ("framing", "start_of_body", "status"),
    [
        (b"Content-Length: 1000000000", b"{", b"413"),
        (b"Transfer-Encoding: chunked", (b"1000\r\n" + b" " * 0x1000 + b"\r\n") * 6, b"413"),
        (b"Transfer-Encoding: chunked", b"not hex\r\n", b"400"),
    ],
    ids=["declared", "chunked", "badly-chunked"],
)
def test_a_body_is_refused_without_waiting_for_its_end(service, framing, start_of_body, status):
    with socket.create_connection(("127.0.0.1", service.port), timeout=20) as connection:
        head = b"POST /roll HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        connection.sendall(head + framing + b"\r\n\r\n" + start_of_body)
        answer = connection.recv(4096)
    assert answer.split()[1] == status
    assert b"application/problem+json" in answer


def test_a_chunked_body_within_the_limit_is_read(service):
    chunks = iter([b'{"game": "hammer", "dice": ', b'[4, 5, 1], "release": 3}'])
    headers = {"Content-Type": "application/json"}
    response = requests.post(f"{service.url}/score", data=chunks, headers=headers, timeout=30)
    assert response.json()["distance"] == 51
