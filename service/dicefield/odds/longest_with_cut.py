"""The longest throw of a contest with a cut, among athletes who all make the same choice.

Who goes on depends on the marks. Fix the record that takes the last place through the cut, and
each athlete is above it, level with it or below it independently of the others.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from dicefield.contest.position import LAST_PLACE_THROUGH_THE_CUT
from dicefield.games.rules import ROUNDS_FOR_ALL, Rules
from dicefield.odds.ladder import Counts

Floats = NDArray[np.float64]


def can_cut(rules: Rules, athletes: int) -> bool:
    return rules.has_cut and athletes > LAST_PLACE_THROUGH_THE_CUT


def longest_with_cut(
    by_wind: Sequence[Counts], athletes: int, rounds: int
) -> tuple[list[float], float]:
    """The chance that the longest throw is at or below each rung, and that it is shared."""
    throw = np.array(by_wind) / by_wind[0][-1]
    rungs = np.arange(throw.shape[1])
    # Each column is a limit for one athlete, and a limit for the others: the same, or a rung less.
    one = np.concatenate([rungs, rungs[1:]])
    others = np.concatenate([rungs, rungs[:-1]])
    within = np.zeros(len(one))
    for coins in combinations_with_replacement(range(len(throw)), ROUNDS_FOR_ALL):
        below, level, above = _sides(throw[list(coins)])
        orders = comb(ROUNDS_FOR_ALL, sum(coins)) / len(throw) ** ROUNDS_FOR_ALL
        for (own_above, own_level), own in [((0, 0), below), ((0, 1), level), ((1, 0), above)]:
            for over, tied, under in _splits(athletes - 1):
                through = over + tied + own_above + own_level
                if not over + own_above < LAST_PLACE_THROUGH_THE_CUT <= through:
                    continue
                rest = above**over * level**tied * below**under
                seatings = comb(athletes - 1, over) * comb(tied + under, tied)
                later = throw[:, one] ** (own_above + own_level) * throw[:, others] ** (over + tied)
                within += (
                    orders
                    * seatings
                    * (own[:, one] * rest[:, others]).sum(axis=0)
                    * later.mean(axis=0) ** (rounds - ROUNDS_FOR_ALL)
                )
    at_most, ahead = within[: len(rungs)], within[len(rungs) :]
    alone = athletes * (ahead - at_most[:-1]).sum()
    return at_most.tolist(), float(1 - alone)


def _sides(throws: Floats) -> tuple[Floats, Floats, Floats]:
    """[record, rung]: the chance of a record below, level with or above it, with no mark higher
    than that rung."""
    height = throws.shape[1]
    best, second = np.tril_indices(height)
    none_over, one_over = np.ones(len(best)), np.zeros(len(best))
    for at_most in throws:
        on_best = np.diff(at_most, prepend=0)[best]
        one_over = one_over * at_most[second] + none_over * on_best
        none_over = none_over * at_most[second]
    highest = throws.prod(axis=0)
    up_to = np.where(best == second, none_over, np.append(0, highest)[best] + one_over)
    not_above = np.minimum.outer(up_to, highest)
    below = np.minimum.outer(np.append(0, up_to[:-1]), highest)
    return below, not_above - below, highest - not_above


def _splits(athletes: int) -> Iterator[tuple[int, int, int]]:
    for above in range(athletes + 1):
        for level in range(athletes - above + 1):
            yield above, level, athletes - above - level
