"""What a class leaves in the store: across releases, crashes, races, expiry and deletion."""

import json
import time
from pathlib import Path

import pytest

from dicefield.refusals import Unavailable
from tests.support.playing import bearer, new_key, refusal
from tests.support.processes import wait_until
from tests.support.teaching import Lesson, names_in

FORMAT_1 = json.loads(
    (Path(__file__).parents[1] / "fixtures" / "class-format-1.json").read_text(encoding="utf-8")
)


@pytest.fixture
def written(store, monkeypatch):
    """The keys that the test has written."""
    keys, swap = set(), store.swap
    monkeypatch.setattr(store, "swap", lambda key, *rest: keys.add(key) or swap(key, *rest))
    return keys


@pytest.fixture
def interrupt(store, monkeypatch):
    """Runs `action` just before the store's next `method` on a contest."""

    def arm(method, action):
        original = getattr(store, method)

        def interrupted(key, *rest):
            if key.startswith("contest:"):
                monkeypatch.setattr(store, method, original)
                action()
            return original(key, *rest)

        monkeypatch.setattr(store, method, interrupted)

    return arm


def fail():
    raise Unavailable("store_unavailable", "The store broke off.")


def test_a_class_in_format_1_opens_whole_and_plays_on(api, store):
    for key, record in FORMAT_1["records"].items():
        assert store.swap(key, None, json.dumps(record).encode(), int(time.time()) + 600)
    url, teacher = f"/classes/{FORMAT_1['id']}", bearer(FORMAT_1["teacher"])
    opened = api.get(url, headers=teacher).json
    assert [(each["name"], each["assigned"], each["has_device"]) for each in opened["pupils"]] == [
        ("Zoë", 3, True),
        ("Łukasz", 4, False),
    ]
    board = api.get(f"{url}/board").json
    assert (board["throws"], board["commonest"], board["fouls"]["count"]) == (2, [51], 1)

    first_key = {"Idempotency-Key": "the-first-join-of-the-fixture"}
    joined = api.post(f"/join/{opened['code']}", json={"names": ["Zoë"]}, headers=first_key).json
    throws = f"/contests/{opened['groups'][0]['contests'][0]}/throws"
    assert len(api.post(throws, json={}, headers=bearer(joined["token"])).json["throws"]) == 3
    assert api.delete(url, headers=teacher).status_code == 204
    assert not any(map(store.read, FORMAT_1["records"]))


def test_a_class_from_a_newer_release_is_refused_and_left_alone(api, store):
    lesson = Lesson(api)
    key, newer = f"class:{lesson.created['id']}", b'{"format": 2}'
    assert store.swap(key, store.read(key), newer, int(time.time()) + 600)
    for response in (lesson.send("GET"), lesson.try_to_join("Ann"), lesson.send("DELETE")):
        assert refusal(response) == (409, "record_too_new")
    assert store.read(key) == newer


def test_no_token_is_stored_and_deleting_the_class_leaves_nothing(api, store, written):
    lesson = Lesson(api, group_size=2).join_each(*"ABCD").start()
    lesson.do("POST", "groups")
    lesson.start()
    stored = b"".join(map(store.read, written)).decode()
    assert not any(token in stored for token in [lesson.token, *lesson.devices.values()])
    lesson.do("DELETE")
    assert len(written) == 6
    assert not any(map(store.read, written))
    assert refusal(lesson.try_to_join("Eve")) == (404, "join_code_unknown")
    assert refusal(lesson.send("GET", "board")) == (404, "class_not_found")


def test_a_class_expires_as_a_whole_however_late_its_last_throw(api, make_app, store, written):
    lesson = Lesson(make_app(DICEFIELD_EXPIRY_DAYS=str(60 / 86400)).test_client())
    lesson.join_each("Ann", "Bob").start().api = api
    assert lesson.throw()["expires_at"] == lesson.read()["expires_at"]

    lesson.do("PATCH", joining=False)
    assert (
        lesson.contest()["expires_at"] == lesson.read()["expires_at"] > lesson.created["expires_at"]
    )
    code = next(json.loads(store.read(key)) for key in written if key.startswith("code:"))
    assert code["expires_at"] > time.time() + 86400

    lesson.api = make_app(DICEFIELD_EXPIRY_DAYS=str(2 / 86400)).test_client()
    lesson.send("PATCH", joining=True)
    wait_until(lambda: not any(map(store.read, written)))


def test_a_start_that_breaks_off_is_finished_by_the_group(api, interrupt):
    lesson = Lesson(api).join_each("Ann", "Bob")
    interrupt("swap", fail)
    assert lesson.send("POST", "start").status_code == 503
    assert lesson.seat("Ann")["group"] == {"number": 1, "contests": [], "playing": False, "next": 1}
    lesson.do("POST", "contests", lesson.devices["Ann"], group=1, number=1)
    assert names_in(lesson.contest()) == ["Ann", "Bob"]


def test_a_late_join_that_breaks_off_is_finished_by_its_retry(api, interrupt):
    lesson, key = Lesson(api).join_each("Ann", "Bob").start(), new_key()
    interrupt("swap", fail)
    assert lesson.try_to_join("Cy", "Di", headers=key).status_code == 503
    assert lesson.try_to_join("Cy", "Di", headers=key).status_code == 201
    assert names_in(lesson.contest(2)) == ["Cy", "Di"]


def test_a_removal_that_breaks_off_is_finished_by_its_retry(api, interrupt):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    interrupt("swap", fail)
    assert lesson.send("DELETE", "pupils/2").status_code == 503
    assert refusal(lesson.send("DELETE", "pupils/2")) == (404, "pupil_not_found")
    assert names_in(lesson.contest()) == ["Ann", "Former pupil 2"]


def test_a_deletion_that_breaks_off_shuts_the_class_and_can_be_retried(
    api, store, written, interrupt
):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    interrupt("delete", fail)
    assert lesson.send("DELETE").status_code == 503
    assert refusal(lesson.send("GET")) == (404, "class_not_found")
    lesson.do("DELETE")
    assert not any(map(store.read, written))


def test_a_contest_stored_while_its_class_is_deleted_goes_too(api, store, written, interrupt):
    lesson = Lesson(api).join_each("Ann", "Bob")
    interrupt("swap", lambda: lesson.do("DELETE"))
    assert refusal(lesson.send("POST", "start")) == (404, "class_not_found")
    assert len(written) == 3
    assert not any(map(store.read, written))


def test_a_rename_that_is_overtaken_does_not_have_the_last_word(api, interrupt):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    interrupt("swap", lambda: lesson.do("PATCH", "pupils/1", name="Ann"))
    lesson.do("PATCH", "pupils/1", name="Anne")
    assert names_in(lesson.contest()) == ["Ann", "Bob"]
