import pytest

from tests.support.playing import Table, refusal

CAGE = {"dice": [3, 3, 3], "release": 1}


def robo(computer, name="Robo"):
    return {"name": name, "computer": computer}


def test_one_person_can_play_alone(api):
    table = Table(api, athletes=[robo(3), "Ann", robo("4", "Bot")])
    assert [(each["athlete"], each["turns"]) for each in table.created["throws"]] == [(0, 3)]
    contest = table.throw(turns=4)
    assert [each["turns"] for each in contest["throws"]] == [3, 4, 4, 3]
    assert (contest["version"], contest["next"]["athlete"]) == (2, 1)
    assert api.get(f"{table.url}/chances").json["assumes"]["strategies"] == [3, 4, 4]
    assert table.finish()["status"] == "finished"


@pytest.mark.parametrize(
    ("game", "athletes", "variations"),
    [
        ("hammer", ["Ann", robo("Perfect")], ["hard-cage"]),
        ("hammer", [robo("advised"), "Ann", robo("advised", "Bot")], ["two-turns"]),
        ("hammer", [robo("advised"), "Ann"], ["six-rounds"]),
        ("discus", [robo("perfect"), "Ann"], ["safe-spin", "wind"]),
        ("discus", [robo("advised"), "Ann"], []),
    ],
)
def test_a_thinking_computer_always_takes_the_first_advice(api, game, athletes, variations):
    table = Table(api, game, athletes, variations=variations, seed="advice")
    contest = table.finish()
    throws = [
        each for each in contest["throws"] if contest["athletes"][each["athlete"]]["computer"]
    ]
    assert len(throws) >= 3
    for throw in throws:
        advice = api.get(f"{table.url}/chances?after={throw['number'] - 1}").json["advice"]
        assert advice[0]["choice"].items() <= throw.items()


def last_throws_after_two_fouls(api, computer, seeds):
    """Ann fouls three times, and the computer twice, so that any mark would win for it."""
    for seed in seeds:
        table = Table(api, athletes=["Ann", robo(computer)], dice="physical", seed=seed)
        throws = [table.throw(**CAGE) for _ in range(3)][-1]["throws"]
        assert [each["distance"] for each in throws[:5]] == [None] * 5
        yield throws[5]


@pytest.mark.parametrize("computer", ["perfect", "advised"])
def test_a_computer_takes_the_safer_throw_whatever_the_dice_have_in_store(api, computer):
    wins, fouls = last_throws_after_two_fouls(api, computer, ["21", "106"])
    assert (wins["turns"], wins["foul"]) == (3, None)
    assert (fouls["turns"], fouls["foul"]) == (3, "cage")


def test_a_computer_does_not_dodge_a_fourth_die_that_will_spoil_its_throw(api):
    throw = Table(api, athletes=[robo("perfect"), "Ann"], seed="48").created["throws"][0]
    assert (throw["turns"], throw["foul"]) == (4, "wobbles")
    safer = Table(api, athletes=[robo(3), "Ann"], seed="48").created["throws"][0]
    assert safer["foul"] is None


def test_a_computer_plays_a_discus_throw_off(api):
    athletes = ["Ann", robo("perfect")]
    table = Table(api, "discus", athletes, dice="physical", variations=["safe-spin"], seed="106")
    for _ in range(3):
        contest = table.throw(dice=[3, 3], release=1)
    assert contest["status"] == "throw-off"
    throws = table.throw(dice=[1, 1])["throws"]
    assert (throws[7]["athlete"], throws[7]["total"]) == (1, sum(throws[7]["dice"]))


@pytest.mark.parametrize(
    ("athletes", "variations", "hint"),
    [
        ([robo("perfect"), "Ann", "Bob"], [], "Choose 3, 4 or advised"),
        ([robo("perfect"), "Ann"], ["six-rounds"], "two athletes over three rounds"),
        ([robo(2), "Ann"], [], "two-turns"),
        ([robo("safe"), "Ann"], [], "Choose 3, 4, perfect or advised"),
    ],
)
def test_a_strategy_that_does_not_fit_is_refused(api, athletes, variations, hint):
    body = {"game": "hammer", "athletes": athletes, "variations": variations}
    response = api.post("/contests", json=body)
    assert refusal(response) == (422, "invalid_input", "athletes.0.computer")
    assert hint in response.json["detail"]
