"""The computers and the world records that the catalogue lists."""

import pytest

pytestmark = pytest.mark.one_store


@pytest.mark.parametrize("game", ["hammer", "discus"])
@pytest.mark.parametrize("more", [[], ["six-rounds"]])
def test_a_computer_is_listed_for_a_field_just_if_it_may_enter(api, game, more):
    variations = {"hammer": ["two-turns"], "discus": []}[game] + more
    listed = api.get(f"/games/{game}?variations={','.join(variations)}").json["computers"]
    for size in (2, 3, 6):
        offered = {each["computer"] for each in listed if size <= each["max_athletes"]}
        accepted = set()
        for computer in ("perfect", "advised", 2, 3, 4, "normal", "safe"):
            athletes = [*"ABCDE"[: size - 1], {"name": "Robo", "computer": computer}]
            body = {"game": game, "variations": variations, "athletes": athletes, "order": "given"}
            if api.post("/contests", json=body).status_code == 201:
                accepted.add(computer)
        assert offered == accepted


def test_computers_have_labels_and_the_strongest_is_first(api):
    assert [each["label"] for each in api.get("/games/hammer").json["computers"]] == [
        "Perfect (one against one)",
        "Takes the hints",
        "Always four turns",
        "Always three turns",
    ]


@pytest.mark.parametrize(
    ("rules", "women", "men"),
    [("hammer", 82.98, 86.74), ("discus", 76.8, 74), ("discus?variations=as-hammer", 82.98, 86.74)],
)
def test_the_world_records_are_the_articles(api, rules, women, men):
    records = api.get(f"/games/{rules}").json["world_records"]
    assert {each["label"]: each["distance"] for each in records} == {
        "Women's world record": women,
        "Men's world record": men,
    }


def test_the_weight_throw_is_not_held_to_the_hammers_records(api):
    assert api.get("/games/hammer?variations=weight-throw").json["world_records"] == []
