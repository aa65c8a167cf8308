"""What must hold in any position that a contest can reach."""

from fractions import Fraction

import pytest
from hypothesis import assume, given, settings

from dicefield.odds.chances import advice, win_bars, win_chances
from tests.odds.brute_force import after_choice, average, coins
from tests.odds.situations import REAL, SMALL, situations


def check_against_the_next_throw(position, strategies):
    """By induction from the finish, this alone makes every chance right."""
    thrower = position.thrower
    options = position.rules.choices if strategies[thrower] == "perfect" else [strategies[thrower]]

    def best(coin):
        outcomes = [
            after_choice(position, choice, coin, lambda after: win_chances(after, strategies))
            for choice in options
        ]
        return max(outcomes, key=lambda wins: wins[thrower])

    found = list(win_chances(position, strategies))
    expected = average((1, best(coin)) for coin in coins(position))
    exact = all(isinstance(each, Fraction) for each in found + expected)
    assert found == (expected if exact else pytest.approx(expected, abs=1e-11))


@settings(max_examples=300)
@given(situations(SMALL))
def test_a_chance_is_the_average_of_those_after_the_next_throw(situation):
    check_against_the_next_throw(*situation)


@settings(max_examples=25)
@given(situations(REAL))
def test_that_holds_in_the_real_games_too(situation):
    assume(situation[0].round > 1)  # The first round is slow, and the small games cover it.
    check_against_the_next_throw(*situation)


@settings(max_examples=30)
@given(situations([rules for rules in REAL if rules.has_cut], just_before_the_cut=True))
def test_that_holds_across_the_cut_where_one_method_hands_over_to_another(situation):
    check_against_the_next_throw(*situation)


@settings(max_examples=80)
@given(situations(REAL))
def test_chances_sum_to_1_and_are_exact_unless_a_cut_or_perfect_play_lies_ahead(situation):
    position, strategies = situation
    wins = win_chances(position, strategies)
    assert min(wins) >= 0
    if "perfect" in strategies or (position.rules.has_cut and position.round <= 3):
        assert sum(wins) == pytest.approx(1, abs=1e-11)
    else:
        assert all(isinstance(win, Fraction) for win in wins)
        assert sum(wins) == 1


@settings(max_examples=100)
@given(situations(SMALL))
def test_advice_is_best_first_and_no_worse_than_a_fixed_choice(situation):
    position, strategies = situation
    wins = [win for _, win in advice(position, strategies, position.rules.choices)]
    assert wins == sorted(wins, reverse=True)
    own = win_chances(position, strategies)[position.thrower]
    if strategies[position.thrower] != "perfect":
        assert own in wins
    elif len(coins(position)) == 1:
        assert own == pytest.approx(wins[0], abs=1e-11)


@settings(max_examples=120)
@given(situations(REAL + SMALL))
def test_the_bars_are_the_exact_chances_in_floating_point(situation):
    bars = win_bars(*situation)
    assert bars == pytest.approx(win_chances(*situation), abs=1e-11)
    assert all(type(bar) is float and 0 <= bar <= 1 for bar in bars)
