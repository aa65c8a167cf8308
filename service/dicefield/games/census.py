"""Everything a choice can score, found by running the scoring function over the dice."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial

from msgspec import Struct

from dicefield.games.game import FACES, Attempt, Choice, Faces, Foul, Score
from dicefield.games.rules import Rules


class Census(Struct, frozen=True):
    """`ways` of the `total` equally likely rolls reach each distance; the rest are fouls."""

    ways: dict[int, int]
    """By rising distance."""
    total: int
    samples: list[tuple[Attempt, Score]]
    """Enough scored rolls to show every term and every foul."""


@cache
def census(rules: Rules, choice: Choice, wind: bool) -> Census:
    count = _count_separately if rules.game.separable else _count_every_roll
    ways, samples = count(rules, choice, wind)
    return Census(dict(sorted(ways.items())), len(FACES) ** (choice.dice + 1), samples)


def possible_distances(rules: Rules) -> set[int]:
    return {
        distance
        for choice in rules.choices
        for wind in rules.winds
        for distance in census(rules, choice, wind).ways
    }


def possible_fouls(rules: Rules) -> list[Foul]:
    samples = (each for choice in rules.choices for each in census(rules, choice, False).samples)
    return sorted({score for _, score in samples if isinstance(score, Foul)}, key=_spin_first)


def _spin_first(foul: Foul) -> tuple[bool, str]:
    return foul.chart == "release", foul.name


_Count = tuple[dict[int, int], list[tuple[Attempt, Score]]]


def _count_every_roll(rules: Rules, choice: Choice, wind: bool) -> _Count:
    attempts = [
        Attempt(choice.value, dice, release, wind)
        for dice in product(FACES, repeat=choice.dice)
        for release in FACES
    ]
    samples = [(attempt, rules.score(attempt)) for attempt in attempts]
    distances = (_distance(score) for _, score in samples)
    return Counter(each for each in distances if each is not None), samples


def _count_separately(rules: Rules, choice: Choice, wind: bool) -> _Count:
    """Vary the dice and the release one at a time around a fair throw: 132 rolls, not 7,776."""
    samples = []

    def throw(dice: Faces, release: int) -> int | None:
        attempt = Attempt(choice.value, dice, release, wind)
        score = rules.score(attempt)
        samples.append((attempt, score))
        return _distance(score)

    hands = list(_hands(choice.dice))
    fair_dice, fair_release, fair_distance = next(
        (dice, release, distance)
        for dice, _ in reversed(hands)
        for release in reversed(FACES)
        if (distance := throw(dice, release)) is not None
    )
    spins: dict[int, int] = {}
    for dice, orders in hands:
        if (spin := throw(dice, fair_release)) is not None:
            spins[spin] = spins.get(spin, 0) + orders
    ways: dict[int, int] = {}
    for release in FACES:
        if (distance := throw(fair_dice, release)) is not None:
            gain = distance - fair_distance
            for spin, orders in spins.items():
                ways[spin + gain] = ways.get(spin + gain, 0) + orders
    return ways, samples


def _hands(size: int) -> Iterator[tuple[Faces, int]]:
    """Each unordered roll of `size` dice, and in how many orders it can fall."""
    for dice in combinations_with_replacement(FACES, size):
        orders = factorial(size)
        for face in set(dice):
            orders //= factorial(dice.count(face))
        yield dice, orders


def _distance(score: Score) -> int | None:
    return None if isinstance(score, Foul) else sum([term.metres for term in score])
