"""What a class has thrown, beside the exact odds of the choices and winds that it threw with."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import prod

from dicefield.classroom.answers import Board, BoardBests, BoardChoice, BoardDistance, Fouls
from dicefield.classroom.throws import PupilThrow, pupil_throws
from dicefield.contest.contest import Contest
from dicefield.games.census import Census, census
from dicefield.games.game import Choice
from dicefield.games.rules import ROUNDS_FOR_ALL, Rules
from dicefield.odds.chance import chance

Throws = Sequence[PupilThrow]


def describe_board(rules: Rules, contests: Iterable[Contest]) -> Board:
    by_contest = [list(pupil_throws(contest)) for contest in contests]
    throws = [throw for each in by_contest for throw in each]
    threes = [three for each in by_contest for three in _first_threes(each)]
    counts, odds = _counts(throws), _mixed_odds(rules, throws)
    return Board(
        game=rules.game.id,
        variations=rules.variation_ids,
        throws=len(throws),
        fouls=_fouls(rules, throws),
        distances=[
            BoardDistance(distance, counts[distance], chance(odds[distance]))
            for distance in sorted(odds)
        ],
        commonest=_modes(counts),
        likeliest=_modes(odds),
        choices=[_describe_choice(rules, choice, throws, threes) for choice in rules.choices],
    )


def _describe_choice(
    rules: Rules, choice: Choice, throws: Throws, threes: list[Throws]
) -> BoardChoice:
    own = [throw for throw in throws if throw.attempt.choice == choice.value]
    loyal = [each for each in threes if {t.attempt.choice for t in each} == {choice.value}]
    bests = [max(throw.result.distance or 0 for throw in three) for three in loyal]
    exact = [_mean_best(rules, choice, tuple(t.attempt.wind for t in each)) for each in loyal]
    return BoardChoice(
        choice=rules.game.choice_as_json(choice.value),
        label=choice.label,
        throws=len(own),
        fouls=_fouls(rules, own),
        best=BoardBests(
            marks=[best or None for best in sorted(bests)],
            mean=sum(bests) / len(bests) if bests else None,
            exact_mean=float(sum(exact) / len(exact)) if exact else None,
        ),
    )


def _first_threes(throws: Throws) -> Iterator[Throws]:
    """The first three throws of each pupil who has made them. Later rounds would not compare."""
    for entry in {throw.entry for throw in throws}:
        own = [throw for throw in throws if throw.entry == entry]
        if len(own) >= ROUNDS_FOR_ALL:
            yield own[:ROUNDS_FOR_ALL]


def _counts(throws: Throws) -> Counter[int]:
    return Counter(throw.result.distance for throw in throws if throw.result.distance is not None)


def _fouls(rules: Rules, throws: Throws) -> Fouls:
    fair = sum(_mixed_odds(rules, throws).values(), Fraction())
    return Fouls(len(throws) - _counts(throws).total(), chance(1 - fair) if throws else None)


def _mixed_odds(rules: Rules, throws: Throws) -> dict[int, Fraction]:
    """The chance of each distance, for one of these throws picked at random and rolled again."""
    odds: dict[int, Fraction] = {}
    kinds = Counter((throw.attempt.choice, throw.attempt.wind) for throw in throws)
    for (value, wind), count in kinds.items():
        rolls = census(rules, rules.choice(value), wind)
        for distance, ways in rolls.ways.items():
            share = Fraction(count * ways, len(throws) * rolls.total)
            odds[distance] = odds.get(distance, 0) + share
    return odds


@cache
def _mean_best(rules: Rules, choice: Choice, winds: tuple[bool, ...]) -> Fraction:
    """The average best of one throw in each wind, with no mark as 0."""
    rounds = [census(rules, choice, wind) for wind in winds]
    longest = max(max(each.ways) for each in rounds)
    # A whole number's mean is the sum of its chances to exceed 0, 1, 2 and so on.
    exceeding = (1 - prod(_at_most(each, metres) for each in rounds) for metres in range(longest))
    return Fraction(sum(exceeding))


def _at_most(rolls: Census, metres: int) -> Fraction:
    longer = sum(ways for distance, ways in rolls.ways.items() if distance > metres)
    return 1 - Fraction(longer, rolls.total)


def _modes(weights: Mapping[int, int | Fraction]) -> list[int]:
    most = max(weights.values(), default=0)
    return sorted(distance for distance, weight in weights.items() if weight == most)
