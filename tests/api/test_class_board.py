import csv
import io
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support.articles import hammer
from tests.support.teaching import Lesson

DIE = range(1, 7)


def typed(lesson, *throws):
    for *dice, release in throws:
        contest = lesson.throw(dice=dice, release=release)
    return contest


def at_the_table(api, game="hammer", names=("Ann", "Bob"), **settings):
    lesson = Lesson(api, game, dice="physical", **settings)
    lesson.join(*names)
    return lesson.start()


def hammer_odds(turns):
    """By brute force. None is a foul."""
    results = Counter(
        result if isinstance(result := hammer(dice, release), int) else None
        for *dice, release in product(DIE, repeat=turns + 1)
    )
    return Counter({result: Fraction(ways, 6 ** (turns + 1)) for result, ways in results.items()})


def rows(response):
    assert response.data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(response.data.decode("utf-8-sig"))))


def test_an_empty_board_claims_nothing(api):
    board = api.get(f"{Lesson(api).url}/board").json
    assert (board["throws"], board["distances"], board["commonest"]) == (0, [], [])
    assert board["fouls"] == {"count": 0, "chance": None}
    assert board["choices"][0]["best"] == {"marks": [], "mean": None, "exact_mean": None}


def test_the_odds_are_mixed_as_the_choices_were(api):
    lesson = at_the_table(api)
    typed(lesson, (4, 5, 1, 3), (5, 4, 1, 3), (1, 1, 6, 6), (6, 6, 6, 6, 6))
    board, three, four = lesson.read("board"), hammer_odds(3), hammer_odds(4)
    exact = {result: (3 * three[result] + four[result]) / 4 for result in three | four}
    assert board["fouls"]["count"] == 1
    assert Fraction(board["fouls"]["chance"]["fraction"]) == exact.pop(None)
    bars = board["distances"]
    assert {bar["distance"]: Fraction(bar["chance"]["fraction"]) for bar in bars} == exact
    assert {bar["distance"]: bar["count"] for bar in bars if bar["count"]} == {51: 2, 84: 1}
    assert board["commonest"] == [51]
    assert board["likeliest"] == [each for each in exact if exact[each] == max(exact.values())]
    fouls = [
        (each["fouls"]["count"], each["fouls"]["chance"]["fraction"]) for each in board["choices"]
    ]
    assert fouls == [(1, "37/162"), (0, "239/864")]


def test_the_odds_follow_the_wind_that_blew(api):
    lesson = at_the_table(api, "discus", variations=["wind"])
    lesson.throw(dice=[6, 6], release=6, wind=True)
    typed(lesson, (3, 4, 2))
    longest = lesson.read("board")["distances"][-1]
    assert (longest["distance"], longest["count"], longest["chance"]["fraction"]) == (
        68,
        1,
        "1/216",
    )
    lesson.throw(dice=[3, 4], release=2, wind=False)
    board = lesson.read("board")
    assert board["distances"][-1]["chance"]["fraction"] == "1/324"
    assert (board["commonest"], board["fouls"]["chance"]["fraction"]) == ([48, 50, 68], "41/216")


def test_best_throws_compare_only_those_who_kept_to_one_choice_for_three_throws(api):
    lesson = at_the_table(api, names=["Ann", "Bob", "Cy"])
    three, four, foul = (4, 5, 1, 3), (6, 6, 6, 6, 6), (6, 6, 6, 6, 1)
    typed(lesson, three, foul, three, (2, 2, 2, 2), foul, four)
    assert [each["best"]["marks"] for each in lesson.read("board")["choices"]] == [[], []]
    typed(lesson, three, foul, three)
    bests = [each["best"] for each in lesson.read("board")["choices"]]
    assert [(best["marks"], best["mean"]) for best in bests] == [([51], 51), ([None], 0)]
    for turns, best in zip((3, 4), bests, strict=True):
        odds = [(result or 0, float(chance)) for result, chance in hammer_odds(turns).items()]
        mean = sum(max(a, b, c) * p * q * r for (a, p), (b, q), (c, r) in product(odds, repeat=3))
        assert best["exact_mean"] == pytest.approx(mean)


def test_throw_offs_and_undone_throws_enter_no_statistic(api):
    lesson = at_the_table(api)
    version = typed(lesson, (6, 6, 6, 6))["version"]
    lesson.do("POST", f"{lesson.contest_url()}/undo", version=version)
    assert typed(lesson, *[(4, 5, 1, 3)] * 6)["status"] == "throw-off"
    typed(lesson, (6, 6, 6, 6), (1, 1, 1, 1))
    board = lesson.read("board")
    assert (board["throws"], board["fouls"]["count"]) == (6, 0)
    assert [bar["distance"] for bar in board["distances"] if bar["count"]] == [51]
    assert len(rows(lesson.send("GET", "throws.csv"))) == 1 + 6


def test_the_exports_open_in_a_spreadsheet_and_only_one_names_pupils(api):
    lesson = at_the_table(api, names=["=1+1", "Zoë"])
    contest = typed(lesson, (4, 5, 1, 3), (1, 1, 2, 2, 6))
    first, second = (each["name"].replace("=", "'=") for each in contest["athletes"])
    assert rows(lesson.send("GET", "throws.csv"))[1:] == [
        ["1", "1", "1", "1", first, "Three turns", "4", "5", "1", "", "3", "51", ""],
        ["1", "1", "1", "1", second, "Four turns", "1", "1", "2", "2", "6", "", "wobbles"],
    ]
    chart = rows(api.get(f"{lesson.url}/board.csv"))
    assert [row[:2] for row in chart if row[1] != "0"] == [
        ["Distance (m)", "Thrown"],
        ["Foul", "1"],
        ["51", "1"],
    ]
    assert float(chart[1][2]) == pytest.approx(37 / 162 + 239 / 864, abs=1e-3)
    assert "Zoë" not in str(chart) + str(lesson.read("board"))
