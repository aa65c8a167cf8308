"""Who ends up level at the top when a cut lies ahead.

Three steps keep this small. docs/chances.md has them in prose.

1. Fix the *bar*: the record in the last place through the cut. Athletes are then independent,
   apart from a count: at most two are above the bar, and at least three are not below it.
2. Fix the winning record. An athlete's chance to finish below it or on it depends on their record
   at the cut only through which of five *bands* that record is in.
3. So for a bar within one band, each athlete's weight is a sum of three *roles*, each of them a
   function of the bar times a function of the winning record. Running totals over the bar then
   serve every winning record.

   | Role    | Of the bar                  | Of the winning record                             |
   | ------- | --------------------------- | ------------------------------------------------- |
   | out     | P(below)                    | surely finishes below it                          |
   | in band | P(level) − z × P(not above) | the band's chance to finish below it, or on it    |
   | any     | z                           | the same, with lower bands taken as this one      |

   "Above the bar" is "any" less "not above", and the power of z counts the athletes above it.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from dicefield.contest.position import LAST_PLACE_THROUGH_THE_CUT, Athletes
from dicefield.games.rules import ROUNDS_FOR_ALL, Rules
from dicefield.odds.leaders import by_group, halves, together
from dicefield.odds.outlook import Outlook
from dicefield.odds.records import (
    Floats,
    Indices,
    below,
    record_chances_at_most,
    record_of,
    rungs_of_records,
    steps,
)

_PLACES = LAST_PLACE_THROUGH_THE_CUT
_ROLES = _OUT, _IN_BAND, _ANY = range(3)
_CASES_AT_ONCE = 128  # Few enough for the arrays to stay in the processor's cache.


def can_cut(rules: Rules, athletes: int) -> bool:
    return rules.has_cut and athletes > _PLACES


def leaders_after_cut(outlook: Outlook) -> dict[Athletes, float]:
    """The chance that each group shares the best record after the last round."""
    athletes, height = outlook.position.order, outlook.ladder.height
    edges = _band_edges(height)
    finals = [
        (
            float(chance),
            [
                _finishes(height, record_chances_at_most(height, outlook.new_throws(each, winds)))
                for each in athletes
            ],
        )
        for winds, chance in outlook.new_winds(
            outlook.position.rules.rounds - ROUNDS_FOR_ALL
        ).items()
    ]
    chances = np.zeros(2 ** len(athletes))
    for winds, chance in outlook.winds_until(ROUNDS_FOR_ALL).items():
        at_cut = [record_chances_at_most(height, outlook.throws(each, winds)) for each in athletes]
        bars = _running_totals(at_cut)
        # A case is a winning record with a band. Most cannot hold the bar.
        possible = np.append(0, np.cumsum(sum(steps(each) for each in at_cut) > 0))[edges]
        cases = np.nonzero(np.diff(possible) > 0)
        for final_chance, finishes in finals:
            roles = [_roles(*pair, edges)[cases] for pair in zip(at_cut, finishes, strict=True)]
            chances += (
                float(chance)
                * final_chance
                * _total(bars, edges[:, :-1][cases], edges[:, 1:][cases], roles)
            )
    return by_group(athletes, chances)


def _total(bars: Floats, starts: Indices, ends: Indices, roles: Sequence[Floats]) -> Floats:
    """Add up every case and every casting of roles, by who is on the winning record."""
    total = np.zeros(2 ** len(roles))
    for start in range(0, len(starts), _CASES_AT_ONCE):
        some = slice(start, start + _CASES_AT_ONCE)
        first, second = (together(each[some] for each in half) for half in halves(roles))
        castings = bars[ends[some]] - bars[starts[some]]
        total += (first @ castings @ second.transpose(0, 2, 1)).sum(axis=0).ravel()
    return total


def _band_edges(height: int) -> Indices:
    """[winning record, edge]: where each band of records starts, and where the last one ends.

    Against a winning record (x, y), the bands hold a best below y; of y; between y and x;
    of x, with a second-best below y; and (x, y) itself.
    """
    x, y = rungs_of_records(height)
    itself = record_of(x, y)
    past_y = record_of(np.minimum(y + 1, x), 0)
    return np.stack([0 * x, record_of(y, 0), past_y, record_of(x, 0), itself, itself + 1], axis=1)


def _finishes(height: int, new: Floats) -> Floats:
    """[winning record, band, below it or on it]: how an athlete from that band finishes, if
    `new` is the running total for the record of their throws after the cut."""
    x, y = rungs_of_records(height)
    rungs = np.arange(height)
    best = new[record_of(rungs, rungs)]
    under_x, under_y = below(best)[x], below(best)[y]
    under = np.stack([below(new), under_x, under_x, under_y, 0 * new], axis=1)
    not_above = np.stack([new, new, under_x, best[y], best[y]], axis=1)
    return np.stack([under, not_above - under], axis=2)


def _roles(at_cut: Floats, finishes: Floats, edges: Indices) -> Floats:
    """[winning record, band, below it or on it, role]: the table's last column."""
    up_to = np.append(0, at_cut)[edges][:, :, None]
    from_band = np.diff(up_to, axis=1) * finishes
    from_higher = from_band.sum(axis=1, keepdims=True) - from_band.cumsum(axis=1)
    roles = np.zeros((*finishes.shape, len(_ROLES)))
    roles[:, :, 0, _OUT] = 1
    roles[..., _IN_BAND] = finishes
    roles[..., _ANY] = from_higher + up_to[:, 1:] * finishes
    return roles


def _running_totals(at_cut: Sequence[Floats]) -> Floats:
    """[record, one half's roles, the other's]: the table's middle column, over all lower bars."""
    first, second = (_polynomials(half) for half in halves(at_cut))
    # Each power of z in one half pairs with all the powers that it leaves room for.
    weights = first.transpose(0, 2, 1) @ second.cumsum(axis=1)[:, ::-1]
    fills_places = [
        len(roles) - roles.count(_OUT) >= _PLACES for roles in product(_ROLES, repeat=len(at_cut))
    ]
    weights *= np.reshape(fills_places, weights.shape[1:])
    totals = np.zeros((len(weights) + 1, *weights.shape[1:]))
    weights.cumsum(axis=0, out=totals[1:])
    return totals


def _polynomials(at_cut: Sequence[Floats]) -> Floats:
    """[bar, power of z, these athletes' roles], dropping powers that put too many above the bar."""
    joint = np.zeros((len(at_cut[0]), _PLACES, 1))
    joint[:, 0] = 1
    for at_most in at_cut:
        lower, not_above = below(at_most)[:, None, None], at_most[:, None, None]
        times_z = np.concatenate([0 * joint[:, :1], joint[:, :-1]], axis=1)
        roles = [lower * joint, (not_above - lower) * joint - not_above * times_z, times_z]
        joint = np.stack(roles, axis=3).reshape(len(joint), _PLACES, -1)
    return joint
