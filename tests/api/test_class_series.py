from tests.support.playing import new_key, refusal
from tests.support.teaching import Lesson, names_in

FAIR = {"dice": [2, 3, 4], "release": 5}


def other_than(name):
    return "Bob" if name == "Ann" else "Ann"


def test_nothing_starts_without_pupils_or_before_the_teacher(api):
    lesson = Lesson(api)
    assert refusal(lesson.send("POST", "start")) == (409, "class_empty")
    token = lesson.join("Ann", "Bob")
    assert refusal(lesson.send("PATCH", "pupils/1", group=2)) == (409, "class_ungrouped")
    lesson.do("POST", "groups")
    early = lesson.send("POST", "contests", token, group=1, number=1)
    assert refusal(early) == (409, "class_not_started")


def test_a_group_goes_through_its_series_at_its_own_pace(api):
    lesson = Lesson(api, series=2)
    quick, slow = lesson.join("Ann", "Bob"), lesson.join("Cy", "Di")
    lesson.start()

    def ask(number, token=quick):
        return lesson.send("POST", "contests", token, group=1, number=number)

    assert refusal(ask(2)) == (409, "contest_unfinished")
    lesson.finish()
    assert lesson.seat("Ann")["group"]["next"] == 2
    assert refusal(ask(2, slow)) == (403, "not_allowed")
    assert refusal(ask(3)) == (409, "wrong_number", "number")
    first, second = ask(2), ask(2)
    assert (first.status_code, second.status_code, second.json) == (201, 200, first.json)
    assert first.location == lesson.contest_url()
    lesson.finish()
    assert refusal(ask(3)) == (409, "series_finished")
    progress = [(len(each["contests"]), each["playing"]) for each in lesson.read()["groups"]]
    assert progress == [(2, False), (1, True)]
    lesson.do("PATCH", series=3)
    assert ask(3).status_code == 201


def test_a_series_is_refused_at_its_start_or_not_at_all(api, monkeypatch):
    monkeypatch.setattr("dicefield.classroom.series.MOST_CONTESTS", 4)
    lesson = Lesson(api, group_size=2, series=3).join_each(*"ABCD")
    assert refusal(lesson.send("POST", "start")) == (409, "class_too_long")
    lesson.do("PATCH", series=2)
    lesson.start()
    assert refusal(lesson.send("PATCH", series=3)) == (409, "class_too_long")
    assert refusal(lesson.send("PATCH", "pupils/1", group=3)) == (409, "class_too_long")

    monkeypatch.setattr("dicefield.classroom.series.MOST_CONTESTS", 1)
    for group in (1, 2):
        lesson.finish(group)
        lesson.do("POST", "contests", group=group, number=2)


def test_no_throw_is_undone_once_the_class_has_moved_on(api):
    lesson = Lesson(api, dice="physical")
    token = lesson.join("Ann", "Bob")
    lesson.start()
    for step, body in [("contests", {"group": 1, "number": 2}), ("groups", {})]:
        url = lesson.contest_url()
        assert lesson.finish_with_real_dice()["can_undo"]
        lesson.do("POST", step, **body)
        contest = lesson.read(url)
        assert (contest["status"], contest["can_undo"]) == ("finished", False)
        undo = lesson.send("POST", f"{url}/undo", version=contest["version"])
        assert refusal(undo) == (409, "nothing_to_undo")
        undo = lesson.send("POST", f"{url}/undo", token, version=contest["version"])
        assert undo.status_code in {403, 409}


def test_a_pupil_with_a_device_of_their_own_throws_only_for_themselves(api):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    name, outsider = lesson.thrower(), lesson.join("Cy", "Di")
    for token in (lesson.devices[other_than(name)], outsider):
        throw = lesson.send("POST", f"{lesson.contest_url()}/throws", token, turns=3)
        assert refusal(throw) == (403, "not_allowed")
    contest = lesson.throw(token=lesson.devices[name])
    assert lesson.seat(name)["acts_for"] == contest["athletes"][0]["entry"]


def test_a_shared_device_moves_for_its_group_but_cannot_delete_or_rematch(api):
    lesson = Lesson(api, dice="physical")
    token = lesson.join("Ann", "Bob", "Cy")
    url = lesson.start().contest_url()
    assert lesson.seat("Ann")["acts_for"] == "group"
    lesson.throw(token=token, **FAIR)
    version = lesson.throw(token=token, **FAIR)["version"]
    assert len(lesson.do("POST", f"{url}/undo", token, version=version)["throws"]) == 1
    assert lesson.do("POST", f"{url}/retire", token, athlete=2)["athletes"][2]["retired"]
    lesson.finish()
    for anyone in (token, lesson.token):
        assert refusal(lesson.send("POST", f"{url}/rematch", anyone)) == (403, "not_allowed")
        assert refusal(lesson.send("DELETE", url, anyone)) == (403, "not_allowed")


def test_a_pupil_takes_back_their_own_slip_and_nobody_elses(api):
    lesson = Lesson(api, dice="physical").join_each("Ann", "Bob").start()
    name, undo = lesson.thrower(), f"{lesson.contest_url()}/undo"
    version = lesson.throw(token=lesson.devices[name], **FAIR)["version"]
    rival = lesson.send("POST", undo, lesson.devices[other_than(name)], version=version)
    assert refusal(rival) == (403, "not_allowed")
    assert lesson.do("POST", undo, lesson.devices[name], version=version)["throws"] == []


def test_one_pupil_of_a_typed_group_joins_by_name_and_throws_for_them_all(api):
    lesson = Lesson(api, group_size=3)
    lesson.do("POST", "pupils", names=list("ABCDEF"))
    lesson.start()
    first, second = (names_in(lesson.contest(group)) for group in (1, 2))
    assert refusal(lesson.try_to_join(first[0], second[0])) == (409, "different_groups")
    token = lesson.join(first[0])
    for _ in first:
        contest = lesson.throw(token=token)
    assert contest["next"]["round"] == 2
    assert len(lesson.read()["pupils"]) == 6


def test_a_late_pupil_watches_and_then_plays_the_next_contest(api):
    lesson = Lesson(api).join_each("Ann", "Bob").start().join_each("Cy")
    assert (lesson.seat("Cy")["group"]["number"], lesson.seat("Cy")["acts_for"]) == (1, None)
    lesson.finish()
    lesson.do("POST", "contests", lesson.devices["Cy"], group=1, number=2)
    assert names_in(lesson.contest()) == ["Ann", "Bob", "Cy"]


def test_a_pupil_who_is_too_late_for_any_group_plays_the_computer_at_once(api):
    lesson = Lesson(api, series=1).join_each("Ann", "Bob").start().join_each("computer")
    assert names_in(lesson.finish(2)) == ["Robot", "computer"]


def test_a_group_cut_to_one_plays_on_against_the_computer(api):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    lesson.do("DELETE", lesson.path_of("Bob"))
    lesson.finish()
    lesson.do("POST", "contests", lesson.devices["Ann"], group=1, number=2)
    assert names_in(lesson.finish()) == ["Ann", "Computer"]
    assert lesson.read("board")["throws"] == 6


def test_a_moved_pupil_retires_from_one_group_and_plays_next_with_the_other(api):
    lesson = Lesson(api)
    lesson.join("Ann", "Bob", "Cy")
    lesson.join("Di", "Ed")
    lesson.join(*"UVWXYZ")
    lesson.start()
    assert refusal(lesson.send("PATCH", lesson.path_of("Cy"), group=3)) == (409, "group_full")
    lesson.do("PATCH", lesson.path_of("Cy"), group=2)
    assert [each["name"] for each in lesson.contest()["athletes"] if each["retired"]] == ["Cy"]
    lesson.finish(2)
    lesson.do("POST", "contests", group=2, number=2)
    assert names_in(lesson.contest(2)) == ["Cy", "Di", "Ed"]


def test_regrouping_ends_the_contests_keeps_their_throws_and_waits_for_a_start(api):
    lesson = Lesson(api).join_each(*"ABCD").start()
    old = lesson.throw()["id"]
    lesson.do("PATCH", group_size=2)
    lesson.do("POST", "groups")
    assert lesson.read(f"/contests/{old}")["status"] == "finished"
    assert [each["contests"] for each in lesson.read()["groups"]] == [[], []]
    lesson.start()
    assert sorted(names_in(lesson.contest(1)) + names_in(lesson.contest(2))) == list("ABCD")
    assert lesson.read("board")["throws"] == 1


def test_a_throw_repeated_after_the_group_moved_on_gets_its_first_answer(api):
    lesson = Lesson(api).join_each("Ann", "Bob").start()
    request = (
        "POST",
        f"{lesson.contest_url()}/throws",
        lesson.devices[lesson.thrower()],
        new_key(),
    )
    first = lesson.send(*request, turns=3)
    lesson.finish()
    lesson.do("POST", "contests", group=1, number=2)
    assert lesson.send(*request, turns=3).json == first.json
