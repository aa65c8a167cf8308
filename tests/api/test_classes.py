import re

import pytest

from tests.support.playing import bearer, new_key, refusal
from tests.support.teaching import Lesson, names_in

TEACHERS_ONLY = [
    ("GET", "", {}),
    ("PATCH", "", {"joining": False}),
    ("DELETE", "", {}),
    ("POST", "groups", {}),
    ("POST", "start", {}),
    ("POST", "pupils", {"names": ["Eve"]}),
    ("PATCH", "pupils/1", {"name": "Eve"}),
    ("DELETE", "pupils/1", {}),
    ("DELETE", "pupils/1/device", {}),
    ("GET", "throws.csv", {}),
]


def test_a_class_opens_with_a_code_that_has_no_digit_or_vowel(api):
    lesson = Lesson(api, "Discus", variations=["Safe spin"], series=3)
    assert re.fullmatch(r"[B-DF-HJ-NP-TV-XZ]{6}", lesson.code)
    assert lesson.read() | {"token": lesson.token} == lesson.created
    assert (lesson.created["variations"], lesson.created["series"]) == (["safe-spin"], 3)


def test_a_code_forgives_case_spaces_and_a_dash(api):
    code = Lesson(api).code
    for number, typed in enumerate([code.lower(), f" {code[:3]} {code[3:]}", "-".join(code)]):
        assert api.post(f"/join/{typed}", json={"names": [f"P{number}"]}).status_code == 201


@pytest.mark.parametrize("code", ["AAAAAA", "-", "B" * 500, "ÅÄÖ", "%00"])
def test_an_unknown_code_is_always_refused_the_same_way(api, code):
    assert refusal(api.post(f"/join/{code}", json={"names": ["Ann"]})) == (404, "join_code_unknown")


def test_two_classes_never_share_a_code(api, monkeypatch):
    taken = Lesson(api)
    monkeypatch.setattr(
        "dicefield.actions.classes.codes.derive_code",
        lambda _, attempt: [taken.code, "AAAAAB"][attempt],
    )
    assert Lesson(api).code == "AAAAAB"
    assert taken.try_to_join("Ann").json["class"] == taken.created["id"]


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"game": "javelin"}, "game"),
        ({"group_size": 1}, "group_size"),
        ({"group_size": 7}, "group_size"),
        ({"series": 0}, "series"),
        ({"assign": [2, 3]}, "assign"),
        ({"started": True}, "started"),
    ],
)
def test_a_wrong_setting_is_named(api, settings, field):
    response = api.post("/classes", json={"game": "hammer"} | settings)
    assert refusal(response) == (422, "invalid_input", field)


@pytest.mark.parametrize(("method", "path", "body"), TEACHERS_ONLY)
def test_only_the_teacher_controls_the_class(api, method, path, body):
    lesson = Lesson(api).join_each("Ann", "Bob")
    before = lesson.read()
    assert refusal(lesson.send(method, path, lesson.devices["Ann"], **body)) == (403, "not_allowed")
    assert refusal(lesson.send(method, path, Lesson(api).token, **body)) == (401, "token_invalid")
    assert refusal(lesson.send(method, path, " ", **body)) == (401, "token_required")
    assert lesson.read() == before


def test_a_pupil_sees_their_own_group_and_no_secret(api):
    lesson = Lesson(api, group_size=2).join_each("Ann", "Bob", "Cy", "Di").start()
    seat = lesson.seat("Ann")
    assert sorted(pupil["name"] for pupil in seat["pupils"]) == names_in(
        lesson.contest(seat["group"]["number"])
    )
    assert not re.search(rf"[a-z0-9]{{32}}|{lesson.code}", str(seat))
    assert refusal(lesson.send("GET", "seat")) == (403, "not_allowed")


def test_a_name_is_taken_whatever_its_case_and_nobody_joins_by_halves(api):
    lesson = Lesson(api).join_each("Zoë")
    assert refusal(lesson.try_to_join("Al", " ZOË")) == (409, "name_taken", "names.1")
    assert refusal(lesson.try_to_join("Al", "al")) == (422, "invalid_input", "names.1")
    assert refusal(lesson.send("POST", "pupils", names=["zoë"])) == (409, "name_taken", "names.0")
    assert [pupil["name"] for pupil in lesson.read()["pupils"]] == ["Zoë"]


def test_joining_closes_and_opens_again(api):
    lesson = Lesson(api).join_each("Ann")
    lesson.do("PATCH", joining=False)
    assert refusal(lesson.try_to_join("Bob")) == (409, "joining_closed")
    assert lesson.seat("Ann")["you"] == [1]
    lesson.do("POST", "pupils", names=["Cy"])
    lesson.do("PATCH", joining=True)
    assert lesson.try_to_join("Bob").status_code == 201


def test_a_class_takes_a_hundred_pupils_and_a_removal_makes_room(api):
    lesson = Lesson(api)
    lesson.do("POST", "pupils", names=[f"Pupil {number}" for number in range(100)])
    assert refusal(lesson.try_to_join("Ann")) == (409, "class_full")
    lesson.do("DELETE", "pupils/7")
    assert lesson.try_to_join("Ann").json["pupils"] == [{"id": 101, "name": "Ann"}]
    assert refusal(lesson.send("DELETE", "pupils/7")) == (404, "pupil_not_found")


def test_at_the_limit_on_changes_the_teacher_keeps_control_and_the_series_goes_on(api, monkeypatch):
    monkeypatch.setattr("dicefield.actions.classes.changes.MOST_RECEIPTS", 5)
    lesson = Lesson(api).join_each("Ann", "Bob", "Rude").start()
    for refused in (
        lesson.try_to_join("Di"),
        lesson.send("POST", "pupils", names=["Di"]),
        lesson.send("POST", "groups"),
    ):
        assert refusal(refused) == (409, "class_too_long")
    lesson.do("DELETE", "pupils/3")
    lesson.do("PATCH", "pupils/1", name="Anne")
    assert not lesson.do("PATCH", joining=False)["joining"]
    lesson.finish()
    lesson.do("POST", "contests", group=1, number=2)
    assert names_in(lesson.contest()) == ["Anne", "Bob"]
    assert lesson.send("DELETE").status_code == 204


def test_the_roster_says_who_shares_a_device(api):
    lesson = Lesson(api).join_each("Ann")
    lesson.join("Bob", "Cy")
    lesson.do("POST", "pupils", names=["Di", "Ed"])
    assert [pupil["shares_with"] for pupil in lesson.read()["pupils"]] == [[], [3], [2], [], []]


def test_a_new_name_reaches_finished_and_running_contests(api):
    lesson = Lesson(api).join_each("Rude", "Bob").start()
    first = lesson.finish()["id"]
    lesson.do("POST", "contests", group=1, number=2)
    path = lesson.path_of("Rude")
    assert refusal(lesson.send("PATCH", path, name="BOB")) == (409, "name_taken", "name")
    lesson.do("PATCH", path, name="Ann")
    assert (
        names_in(lesson.read(f"/contests/{first}")) == names_in(lesson.contest()) == ["Ann", "Bob"]
    )


def test_a_removed_pupil_retires_loses_their_name_and_is_shut_out(api):
    lesson = Lesson(api).join_each("Ann", "Bob", "Cy").start()
    name = lesson.thrower()
    token, leaver = lesson.devices[name], lesson.pupil(name)["id"]
    lesson.do("DELETE", f"pupils/{leaver}")
    retired = [athlete["name"] for athlete in lesson.contest()["athletes"] if athlete["retired"]]
    assert retired == [f"Former pupil {leaver}"]
    assert refusal(lesson.send("GET", "seat", token)) == (401, "token_invalid")
    throw = lesson.send("POST", f"{lesson.contest_url()}/throws", token, turns=3)
    assert refusal(throw) == (401, "token_invalid")
    assert lesson.finish()["status"] == "finished"


def test_a_pupil_who_lost_their_device_takes_their_place_again(api):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    name = lesson.thrower()
    before, lost = lesson.seat(name), lesson.devices[name]
    lesson.do("DELETE", f"{lesson.path_of(name)}/device")
    found = lesson.join(name.lower())
    assert lesson.read("seat", found) == before
    assert refusal(lesson.send("GET", "seat", lost)) == (401, "token_invalid")
    assert len(lesson.throw(token=found)["throws"]) == 1


def test_half_the_class_is_assigned_each_choice_and_held_to_it(api):
    lesson = Lesson(api, assign=[3, 4], group_size=2).join_each(*"ABCDEF").start()
    for group in (1, 2, 3):
        assert sorted(each["assigned"] for each in lesson.contest(group)["athletes"]) == [3, 4]
    other = 7 - lesson.pupil(lesson.thrower())["assigned"]
    throw = lesson.send("POST", f"{lesson.contest_url()}/throws", turns=other)
    assert refusal(throw) == (422, "invalid_input", "turns")


def test_a_changed_choice_holds_from_the_next_contest(api):
    lesson = Lesson(api, assign=[3]).join_each("Ann", "Bob").start()
    lesson.do("PATCH", assign=[])
    lesson.do("PATCH", lesson.path_of("Ann"), assigned=4)
    assert [pupil["assigned_now"] for pupil in lesson.seat("Ann")["pupils"]] == [3, 3]
    assert [each["assigned"] for each in lesson.finish()["athletes"]] == [3, 3]
    assert [pupil["assigned_now"] for pupil in lesson.read()["pupils"]] == [4, None]
    lesson.do("POST", "contests", group=1, number=2)
    assigned = {each["name"]: each["assigned"] for each in lesson.contest()["athletes"]}
    assert assigned == {"Ann": 4, "Bob": None}


def test_opening_a_class_twice_on_one_key_gives_the_first_answer(api):
    key, body = new_key(), {"game": "hammer", "series": 2}
    first = api.post("/classes", json=body, headers=key)
    api.post(f"/join/{first.json['code']}", json={"names": ["Ann"]})
    api.patch(first.location, json={"series": 9}, headers=bearer(first.json["token"]))
    assert api.post("/classes", json=body, headers=key).json == first.json
    reused = api.post("/classes", json={"game": "discus"}, headers=key)
    assert refusal(reused)[:2] == (422, "idempotency_key_reused")


def test_a_repeated_join_gets_its_first_answer_even_once_joining_is_closed(api):
    lesson, key = Lesson(api), new_key()
    first = lesson.try_to_join("Ann", headers=key)
    lesson.do("PATCH", "pupils/1", name="Anne")
    lesson.do("PATCH", joining=False)
    again = lesson.try_to_join("Ann", headers=key)
    assert (again.status_code, again.json) == (201, first.json)
    assert refusal(lesson.try_to_join("Bob", headers=key))[1] == "idempotency_key_reused"


def test_every_post_of_the_teacher_writes_once_for_a_key(api, store):
    lesson = Lesson(api)

    def twice(path, **body):
        key = new_key()
        first = lesson.send("POST", path, headers=key, **body)
        stored = store.read(f"class:{lesson.created['id']}")
        again = lesson.send("POST", path, headers=key, **body)
        assert first.status_code in {201, 204}
        assert (again.status_code, again.data) == (first.status_code, first.data)
        assert store.read(f"class:{lesson.created['id']}") == stored

    twice("pupils", names=["Ann", "Bob"])
    twice("groups")
    twice("start")
    lesson.finish()
    twice("contests", group=1, number=2)


@pytest.mark.parametrize("path", ["", "/board"])
def test_a_poll_costs_no_body_until_something_changes(api, path):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    known = {"If-None-Match": lesson.send("GET", lesson.url + path).headers["ETag"]}
    assert lesson.send("GET", lesson.url + path, headers=known).status_code == 304
    lesson.finish()
    assert lesson.send("GET", lesson.url + path, headers=known).status_code == 200
