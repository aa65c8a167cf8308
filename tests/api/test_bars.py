"""The win bars that come with a contest, and the stages of the computers' throws."""

import threading

import pytest

from dicefield.actions.contests import bars
from dicefield.odds.chances import win_bars
from tests.support.playing import Table, refusal
from tests.support.processes import wait_until
from tests.support.teaching import Lesson

pytestmark = pytest.mark.one_store
ROBOTS = [{"name": "Robo", "computer": 3}, {"name": "Bot", "computer": "advised"}]


def read_with_bars(table):
    return table.api.get(f"{table.url}?include=bars").json


def once_bars_have_come(table):
    def complete():
        contest = read_with_bars(table)
        return all(each["bars"] for each in [contest, *contest["interim"]]) and contest

    return wait_until(complete)


def assert_bars_are_the_chances(table, shown, query=""):
    chances = table.api.get(f"{table.url}/chances{query}").json
    wins = [each["win"]["value"] for each in chances["athletes"]]
    assert shown["wins"] == pytest.approx(wins, abs=1e-9)
    assert shown["assumes"] == chances["assumes"]["text"]


@pytest.mark.parametrize(
    ("game", "athletes", "variations"),
    [
        ("hammer", ["Ann", "Bob"], []),
        ("hammer", ["Ann", "Bob", "Cai"], []),
        ("discus", ["Ann", "Bob", "Cai", "Dee"], ["wind", "six-rounds"]),
    ],
)
def test_the_bars_are_the_chances_all_through_a_contest(api, game, athletes, variations):
    table = Table(api, game, athletes, variations=variations, seed="bars")
    while (contest := once_bars_have_come(table))["next"]:
        assert_bars_are_the_chances(table, contest["bars"])
        assert contest | {"bars": None} == table.read()
        table.throw(**contest["next"]["choices"][-1])
    assert contest["bars"]["wins"][contest["winner"]] == 1


def test_each_computer_throw_comes_with_the_contest_as_it_stood_before_it(api):
    table = Table(api, athletes=["Ann", *ROBOTS], seed="replay")
    assert table.created["interim"] == []
    contest = table.throw(turns=4)
    # The same dice, thrown by people.
    people = Table(api, athletes=["Ann", "Robo", "Bot"], seed="replay")
    for stage, thrown in zip(contest["interim"], contest["throws"][:2], strict=True):
        then = people.throw(turns=thrown["turns"])
        assert stage == {field: then.get(field) for field in stage} | {"after": thrown["number"]}
    for stage in once_bars_have_come(table)["interim"]:
        assert_bars_are_the_chances(table, stage["bars"], f"?after={stage['after']}")


def test_slow_bars_hold_up_neither_a_throw_nor_the_news_and_are_worked_out_once(api, monkeypatch):
    release, worked_out = threading.Event(), []

    def slowly(position, strategies):
        worked_out.append(position)
        release.wait(30)
        return win_bars(position, strategies)

    monkeypatch.setattr(bars, "win_bars", slowly)
    monkeypatch.setattr(bars, "PATIENCE_SECONDS", 0)
    # No other test has these rules and strategies, so their bars are not kept from before.
    table = Table(api, athletes=["Ann", *ROBOTS], variations=["hard-cage", "weight-throw"])
    assert read_with_bars(table)["bars"] is None
    assert len(table.throw(turns=4)["throws"]) == 3
    assert read_with_bars(table)["bars"] is None
    release.set()
    once_bars_have_come(table)
    assert len(worked_out) == len(set(worked_out)) == 4


def test_bars_that_fail_leave_the_news_whole(api, monkeypatch):
    monkeypatch.setattr(bars, "win_bars", lambda *_: 1 / 0)
    table = Table(api, athletes=["Ann", "Bob", "Cai"])
    assert table.throw(turns=4) == read_with_bars(table)


def test_an_unknown_part_is_refused_with_the_known_ones(api):
    table = Table(api)
    for path, known in [("", "bars"), ("/events", "bars or heartbeat")]:
        response = api.get(f"{table.url}{path}?include=advice")
        assert refusal(response)[:2] == (422, "invalid_input")
        assert known in response.text


def test_a_server_that_cannot_hold_a_stream_says_to_poll(api):
    response = api.get(f"{Table(api).url}/events")
    assert refusal(response) == (503, "busy")
    assert "Poll" in response.json["detail"]


def test_a_pupils_old_name_is_in_no_bars_or_chances_once_it_is_changed(api):
    lesson = Lesson(api, assign=[3, 4]).join_each("Rude", "Bob", "Cai").start()
    url = lesson.contest_url()
    lesson.do("POST", f"{url}/throws", **lesson.contest()["next"]["choices"][0])

    def texts():
        shown = wait_until(lambda: api.get(f"{url}?include=bars").json["bars"])
        chances = [api.get(f"{url}/chances{query}").json for query in ("", "?after=0")]
        return [shown["assumes"], *(each["assumes"]["text"] for each in chances)]

    assert all("Rude" in text for text in texts())
    lesson.do("PATCH", lesson.path_of("Rude"), name="Ruth")
    assert all("Ruth" in text and "Rude" not in text for text in texts())
