import json

import requests

from dicefield.settings import read_settings
from dicefield.store import open_store
from tests.support.playing import bearer
from tests.support.wire import new_contest, open_stream


def next_contest(stream):
    while not (line := stream.readline()).startswith(b"data: "):
        assert line, "The stream ended"
    return json.loads(line.removeprefix(b"data: "))


def test_a_stream_follows_its_contest_even_back_to_an_earlier_version(each_service):
    contest = new_contest(each_service)
    url, key = f"{each_service.url}/contests/{contest['id']}", f"contest:{contest['id']}"
    host = bearer(contest["tokens"]["host"])
    store = open_store(read_settings(each_service.environment))
    unplayed = store.read(key)
    with open_stream(each_service, contest) as stream:
        assert next_contest(stream)["version"] == 1
        thrown = requests.post(f"{url}/throws", json={"turns": 3}, headers=host).json()
        assert next_contest(stream) == thrown

        assert store.swap(key, store.read(key), unplayed, 2**32)  # As a failover might.
        assert next_contest(stream)["throws"] == []
        thrown = requests.post(f"{url}/throws", json={"turns": 4}, headers=host).json()
        assert next_contest(stream) == thrown

        assert requests.delete(url, headers=host).ok
        assert b"data: " not in stream.read()
