import json
import time
from pathlib import Path

import pytest

from tests.support.playing import Table, bearer, refusal
from tests.support.processes import wait_until

FORMAT_1 = (Path(__file__).parents[1] / "fixtures" / "contest-format-1.json").read_bytes()
HOST = bearer("jo4w33j3avhgmwyeyk7d7lgrvwz5jguo")


@pytest.fixture
def plant(store):
    """Stores a record as an earlier or later release left it, and gives its address."""
    key = f"contest:{json.loads(FORMAT_1)['id']}"

    def plant(record):
        assert store.swap(key, None, record, int(time.time()) + 600)
        return key, f"/contests/{json.loads(record)['id']}"

    yield plant
    store.delete(key)


def test_a_contest_in_format_1_opens_whole_and_plays_on(api, plant):
    _, url = plant(FORMAT_1)
    contest = api.get(url).json
    assert [(each["name"], each["place"], each["marks"]) for each in contest["standings"][:2]] == [
        ("Zoë", 1, [56, None, None]),
        ("Łukasz", 1, [56, None, None]),
    ]
    assert (contest["athletes"][2]["computer"], contest["athletes"][2]["retired"]) == ("safe", True)
    assert (contest["version"], contest["next"]["mark_to_beat"]) == (11, 7)

    first_key = {"Idempotency-Key": "the-first-throw-of-the-fixture"}
    first_body = {"dice": [3, 5], "release": 4, "wind": True}
    assert api.post(f"{url}/throws", json=first_body, headers=HOST | first_key).json["version"] == 2
    assert api.post(f"{url}/throws", json={"dice": [4, 4]}, headers=HOST).json["winner"] == 1


def test_a_contest_from_a_newer_release_is_refused_and_left_alone(api, store, plant):
    newer = json.dumps(json.loads(FORMAT_1) | {"format": 3, "writes": "reshaped"}).encode()
    key, url = plant(newer)
    for response in [
        api.get(url),
        api.post(f"{url}/throws", json={}, headers=HOST),
        api.delete(url, headers=HOST),
    ]:
        assert refusal(response) == (409, "record_too_new")
    assert store.read(key) == newer


def test_a_contest_expires_some_time_after_its_last_write(api, make_app):
    table = Table(api)
    table.api = make_app(DICEFIELD_EXPIRY_DAYS=str(1 / 86400)).test_client()
    assert table.throw(turns=3)["expires_at"] < table.created["expires_at"]
    wait_until(lambda: api.get(table.url).status_code == 404)
    assert refusal(table.post("throws", turns=3)) == (404, "contest_not_found")
