from collections import Counter
from itertools import product

import pytest

from tests.support.playing import refusal

pytestmark = pytest.mark.one_store


def by_roll(answer):
    rolls = product(range(1, 7), repeat=answer["dice"] + 1)
    return dict(zip(rolls, answer["outcomes"], strict=True))


def test_the_discus_has_6_slips_and_35_more_fouls_in_216(api):
    outcomes = by_roll(api.get("/games/discus/outcomes").json)
    counts = Counter(outcomes.values())
    assert (counts["slip"], counts["sector"], counts[66], len(outcomes)) == (6, 35, 1, 216)
    assert outcomes[3, 5, 4] == 54


def test_three_dice_show_two_or_more_wobbles_in_16_ways(api):
    outcomes = by_roll(api.get("/games/hammer/outcomes?turns=3").json)
    assert len({roll[:3] for roll, outcome in outcomes.items() if outcome == "wobbles"}) == 16
    assert outcomes[4, 5, 1, 3] == 51


def test_four_turns_is_the_default_and_fouls_239_times_in_864(api):
    answer = api.get("/games/hammer/outcomes").json
    assert answer["choice"] == {"turns": 4}
    assert sum(isinstance(outcome, str) for outcome in answer["outcomes"]) * 864 == 239 * 6**5


def test_variations_change_the_outcomes(api):
    outcomes = by_roll(
        api.get("/games/hammer/outcomes?turns=2&variations=two-turns,hard-cage").json
    )
    assert (outcomes[1, 1, 4], outcomes[6, 6, 2]) == (34, "cage")


def test_the_outcomes_can_be_cached(api):
    first = api.get("/games/discus/outcomes")
    again = api.get("/games/discus/outcomes", headers={"If-None-Match": first.headers["ETag"]})
    assert "max-age" in first.headers["Cache-Control"]
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("golf/outcomes", (404, "game_not_found")),
        ("hammer/outcomes?turns=2", (422, "invalid_input", "turns")),
        ("discus/outcomes?turns=3", (422, "invalid_input", "turns")),
    ],
)
def test_a_choice_that_the_game_lacks_is_refused(api, path, expected):
    assert refusal(api.get(f"/games/{path}")) == expected
