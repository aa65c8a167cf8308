from collections import Counter

import pytest

from tests.support import articles
from tests.support.playing import refusal

pytestmark = pytest.mark.one_store


def test_the_catalogue_has_all_that_a_client_needs(api):
    hammer, discus = api.get("/games").json["games"]
    assert [(each["label"], each["dice"], each["legal"]) for each in hammer["choices"]] == [
        ("Two turns", 2, False),
        ("Three turns", 3, True),
        ("Four turns", 4, True),
    ]
    assert [foul["id"] for foul in hammer["fouls"]] == ["wobbles", "cage"]
    assert [foul["id"] for foul in discus["fouls"]] == ["slip", "sector"]
    assert [each["id"] for each in discus["variations"]] == [
        "safe-spin",
        "wind",
        "as-hammer",
        "six-rounds",
    ]
    assert (hammer["longest"], discus["longest"]) == (84, 66)
    assert api.get("/games/hammer").json == hammer


def test_a_game_is_described_as_its_variations_change_it(api):
    game = api.get("/games/Discus?variations=as_hammer,WIND&variations=six+rounds").json
    assert (game["name"], game["implement"]) == ("Hammer throw", "hammer")
    assert [foul["id"] for foul in game["fouls"]] == ["slip", "cage"]
    assert (game["rounds"], game["cut_after"], game["longest"]) == (6, 3, 68)


def test_an_unknown_game_in_the_path_is_not_found(api):
    assert refusal(api.get("/games/javelin")) == (404, "game_not_found")


def test_the_turns_follow_from_the_dice(api):
    assert api.post("/score", json={"game": "hammer", "dice": [4, 5, 1], "release": 3}).json == {
        "turns": 3,
        "dice": [4, 5, 1],
        "release": 3,
        "distance": 51,
        "foul": None,
        "working": "30 + 8 + 10 + 0 + 3 = 51 m",
    }


def test_a_discus_throw_is_a_normal_spin_without_wind_by_default(api):
    body = {"game": "discus", "variations": ["safe-spin", "wind"], "dice": [3, 5], "release": 4}
    throw = api.post("/score", json=body).json
    assert (throw["spin"], throw["wind"], throw["distance"]) == ("normal", False, 54)
    assert api.post("/score", json=body | {"spin": "Safe", "wind": True}).json["distance"] == 48


def test_rolls_are_scored_by_the_rules_and_show_every_face(api):
    throws = [api.post("/roll", json={"game": "hammer", "turns": 4}).json for _ in range(200)]
    for throw in throws:
        expected = articles.hammer(throw["dice"], throw["release"])
        assert (throw["foul"] or throw["distance"], len(throw["dice"])) == (expected, 4)
    assert {throw["release"] for throw in throws} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("route", "body", "field", "advice"),
    [
        ("roll", {}, "game", "required"),
        ("roll", {"game": "javelin"}, "game", "hammer or discus"),
        ("roll", {"game": "hammer"}, "turns", "3 or 4"),
        ("roll", {"game": "hammer", "turns": 5}, "turns", "3 or 4"),
        ("roll", {"game": "hammer", "turns": 2}, "turns", "two-turns"),
        ("roll", {"game": "hammer", "turns": 3.7}, "turns", "2, 3 or 4, as a whole number"),
        ("roll", {"game": "hammer", "turns": True}, "turns", "whole number"),
        ("roll", {"game": "hammer", "turns": 3, "spin": "safe"}, "spin", "unknown"),
        ("roll", {"game": "hammer", "turns": 3, "variations": "wind"}, "variations", "a list"),
        ("roll", {"game": "discus", "spin": "safe"}, "spin", "safe-spin"),
        ("roll", {"game": "discus", "wind": True}, "wind", "variation wind"),
        ("roll", {"game": "discus", "wind": 1}, "wind", "true or false"),
        ("roll", {"game": "discus", "dice": [1, 2]}, "dice", "unknown"),
        ("score", {"game": "discus", "dice": [1, 2]}, "release", "required"),
        ("score", {"game": "discus", "dice": [1, 7], "release": 1}, "dice.1", "1 to 6"),
        ("score", {"game": "hammer", "dice": [2, 2], "release": 1}, "dice", "3 or 4 dice"),
        ("score", {"game": "hammer", "turns": 4, "dice": [2] * 3, "release": 1}, "dice", "4 dice"),
        ("draw", {"names": []}, "names", "1 to 100"),
        ("draw", {"names": ["Ann", ""]}, "names.1", "1 to 40 characters"),
        ("draw", {"names": ["Ann", "ann"]}, "names.1", "same name"),
    ],
)
def test_a_wrong_field_is_named_with_the_way_to_put_it_right(api, route, body, field, advice):
    response = api.post(f"/{route}", json=body)
    assert refusal(response) == (422, "invalid_input", field)
    assert advice in response.json["errors"][field][0]


def test_a_draw_can_give_any_order(api):
    draws = [api.post("/draw", json={"names": list("ABC")}).json["order"] for _ in range(200)]
    assert set(Counter(map("".join, draws))) == {"ABC", "ACB", "BAC", "BCA", "CAB", "CBA"}
