"""The win bars of a hammer contest in which everyone takes four turns, counted exactly on dyce.

It is tuned by hand: athletes with the same marks are counted once, grades that cannot win are
skipped, the top two of a pool come from running totals, and NumPy drives the big integers.
"""

from collections import Counter
from fractions import Fraction
from math import lcm, prod

import numpy as np
from dyce import H

from benchmarks.support.odds_peers import ROUNDS, Marks


def dyce_bars(throw: H, marks: Marks) -> list[Fraction]:
    """Each athlete's chance to win, where `marks` holds their throws so far and a foul is 0."""
    distances, ways = np.array(list(throw)), np.array(list(throw.values()))
    fields = Counter(map(tuple, marks))
    at_most = {thrown: _grades_at_most(distances, ways, thrown) for thrown in fields}
    floor = max(np.count_nonzero(each == 0) for each in at_most.values())
    sides = {}
    for thrown, totals in at_most.items():
        level = np.diff(totals, prepend=0)
        sides[thrown] = (totals - level)[floor:].astype(object), level[floor:].astype(object)
    # A tie among k is worth 1/k, and the power of t counts the rivals in it.
    whole = lcm(*range(1, len(marks) + 1))
    total = whole * prod(int(at_most[tuple(thrown)][-1]) for thrown in marks)
    wins = {}
    for thrown in fields:
        own = np.flatnonzero(sides[thrown][1])
        powers = [sides[thrown][1][own]]
        for rival in (fields - Counter([thrown])).elements():
            lower, level = (side[own] for side in sides[rival])
            kept, raised = [each * lower for each in powers], [each * level for each in powers]
            powers = [kept[0], *map(np.add, kept[1:], raised), raised[-1]]
        shares = (whole // tied * each.sum() for tied, each in enumerate(powers, start=1))
        wins[thrown] = Fraction(sum(shares), total)
    return [wins[tuple(thrown)] for thrown in marks]


def _grades_at_most(distances: np.ndarray, ways: np.ndarray, thrown: tuple[int, ...]) -> np.ndarray:
    """For each (best, second-best) in rising order, the rolls that end on it or below it."""
    best, second = np.tril_indices(len(distances))
    pool = [(distances == mark).astype(int) for mark in thrown] + [ways] * (ROUNDS - len(thrown))
    none_above, one_on_best = np.ones(len(ways), int), np.zeros(len(best), int)
    for each in pool:
        at_most = each.cumsum()
        one_on_best = one_on_best * at_most[second] + none_above[second] * each[best]
        none_above = none_above * at_most
    return np.where(best == second, none_above[best], none_above[best - 1] + one_on_best)
