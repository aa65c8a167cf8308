"""The hammer's odds, worked out with the dice libraries dyce and icepool. A foul is 0 here."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

import icepool
import numpy as np
from dyce import H, P

TURNS, ROUNDS = 4, 3
WOBBLE = 1000  # Counts the wobbles in the same sum as the metres.
TURN_DIE = [WOBBLE, 4, 6, 8, 10, 12]
BEST = 100  # A record is BEST × the best mark + the second-best.

Chance = Callable[[int, int], dict]
Marks = Sequence[Sequence[int]]
"""Each athlete's throws so far."""


def _distance(turns: int, release: int) -> int:
    return 0 if release == 1 or turns >= 2 * WOBBLE else 30 + turns % WOBBLE + release


def dyce_throw() -> H:
    return (TURNS @ H(TURN_DIE)).apply(_distance, H(6))


def by_fraction(ways: int, total: int) -> dict:
    """As dyce gives an exact chance, in `H.probability_items`."""
    fraction = Fraction(ways, total)
    return {"value": ways / total, "fraction": f"{fraction.numerator}/{fraction.denominator}"}


def dyce_tables(athletes: int, chance: Chance) -> dict[str, dict]:
    """Our tables, but for the two charts. `chance` words each chance."""
    throw = dyce_throw()
    best = throw.order_stat_for_n_at_pos(ROUNDS, ROUNDS - 1)
    winning = best.order_stat_for_n_at_pos(athletes, athletes - 1)
    fair = H({distance: ways for distance, ways in throw.items() if distance})
    alone = athletes * sum(ways * lower ** (athletes - 1) for _, ways, lower in _with_lower(best))
    contests = best.total**athletes
    return {
        "throw": {
            "foul": chance(throw[0], throw.total),
            "mean_fair": float(fair.mean()),
            "longest": max(fair),
            "distribution": _rows(throw, chance),
        },
        "best": _longest(best, chance),
        "winning": {"shared": chance(contests - alone, contests), **_longest(winning, chance)},
    }


def _longest(counts: H, chance: Chance) -> dict:
    no_mark = chance(counts[0], counts.total)
    return {"no_mark": no_mark, "mean": float(counts.mean()), "distribution": _rows(counts, chance)}


def _rows(counts: H, chance: Chance) -> list[dict]:
    total = counts.total
    return [
        {"distance": mark, "chance": chance(ways, total), "at_least": chance(total - lower, total)}
        for mark, ways, lower in _with_lower(counts)
        if mark
    ]


def _with_lower(counts: H) -> Iterator[tuple[int, int, int]]:
    return zip(counts, counts.values(), accumulate(counts.values(), initial=0), strict=False)


def icepool_wins(marks: Marks) -> list[tuple[Fraction, Fraction]]:
    """Each athlete's chance to lead alone, and to be level for first: no throw-off."""
    throw = icepool.map(_distance, TURNS @ icepool.Die(TURN_DIE), icepool.d6)
    by_marks = {
        thrown: icepool.Pool([*thrown, *[throw] * (ROUNDS - len(thrown))])
        .highest(2)
        .expand()
        .map(lambda second, best: BEST * best + second)
        for thrown in set(map(tuple, marks))
    }
    records = [by_marks[tuple(thrown)] for thrown in marks]
    bounds = {}
    for athlete, thrown in enumerate(map(tuple, marks)):
        if thrown not in bounds:  # Athletes with the same marks have the same chance.
            own, others = records[athlete], records[:athlete] + records[athlete + 1 :]
            to_beat = icepool.highest(*others)
            bounds[thrown] = (own > to_beat).probability(True), (own == to_beat).probability(True)
    return [bounds[tuple(thrown)] for thrown in marks]


def dyce_wins_with_cut(marks: Marks) -> list[float]:
    """Records from dyce; then, by hand, one pass of NumPy for each record that can come third."""
    throw = dyce_throw()
    by_marks = {
        thrown: _dyce_records(P(*(H([mark]) for mark in thrown), *[throw] * (ROUNDS - len(thrown))))
        for thrown in {(), *map(tuple, marks)}
    }
    records = np.array(sorted(by_marks[()]))
    new = np.array([by_marks[()][record] for record in records])
    at_cut = np.array([[by_marks[tuple(each)].get(r, 0) for r in records] for each in marks])
    below = at_cut.cumsum(axis=1) - at_cut
    # A tie among k is worth 1/k, the integral of t^(k − 1), which three nodes give exactly.
    nodes, weights = np.polynomial.legendre.leggauss(3)
    nodes, weights = (nodes[:, None, None] + 1) / 2, weights / 2
    wins, above = np.zeros(len(marks)), np.zeros_like(at_cut)
    for bar in reversed(range(len(records))):
        level = at_cut[:, bar, None] * _after_three_more(records, bar, new)
        on_level, on_above = level[:, bar:], above[:, bar:]
        beaten_level, beaten_above = (
            (each.cumsum(axis=1) - (1 - nodes) * each).swapaxes(0, 1)
            for each in (on_level, on_above)
        )
        out = below[:, bar]
        for athlete in range(len(marks)):
            rivals = [each for each in range(len(marks)) if each != athlete]
            one_above, two_above = _at_most_one_and_two(
                [(out[each] + beaten_level[each], beaten_above[each]) for each in rivals]
            )
            one_through, _ = _at_most_one_and_two(
                [(out[each], beaten_level[each] + beaten_above[each]) for each in rivals]
            )
            wins[athlete] += weights @ (
                (two_above - one_through) @ on_level[athlete]
                + (one_above - one_through) @ on_above[athlete]
            )
        above += level
    return wins.tolist()


def _dyce_records(throws: P) -> dict[int, float]:
    records = H.from_counts(
        (BEST * best + second, ways) for (second, best), ways in throws.rolls_with_counts(-2, -1)
    )
    return {record: ways / records.total for record, ways in records.items()}


def _after_three_more(records: np.ndarray, start: int, new: np.ndarray) -> np.ndarray:
    """The chance of each record, from the one at `start` and a new one with these chances."""
    (best, second), (new_best, new_second) = divmod(records[start], BEST), divmod(records, BEST)
    runner_up = np.maximum(np.minimum(best, new_best), np.maximum(second, new_second))
    merged = BEST * np.maximum(best, new_best) + runner_up
    return np.bincount(np.searchsorted(records, merged), new, len(records))


def _at_most_one_and_two(weights: list[tuple]) -> tuple[np.ndarray, np.ndarray]:
    """From each athlete's weight when not counted and when counted."""
    (none, one), two = weights[0], 0
    for no, yes in weights[1:]:
        none, one, two = none * no, one * no + none * yes, two * no + one * yes
    return none + one, none + one + two
