"""Perfect play for two athletes, worked backwards from the finish over every pair of records."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dicefield.contest.position import Position
from dicefield.games.game import Choice
from dicefield.odds.ladder import Ladder, ladder_of
from dicefield.odds.outlook import winds_now
from dicefield.odds.records import Floats, Indices, record_of, rungs_of_records, steps
from dicefield.odds.strategies import Strategies, by_best_mean
from dicefield.odds.throw_off import throw_off_ladder

WIN, FIRST_LONGER, SECOND_LONGER = range(3)
"""What is worked out: the first athlete's chance to win, and each one's of the longer best."""

_NOISE = 1e-14
_MOST_PAIRS = 100_000  # Of records, at once. This bounds the memory.
_MOST_ATTEMPTS = 10_000

Records = tuple[Indices, Indices]
"""Rising records of the first athlete, and of the second."""


@dataclass(frozen=True)
class Duel:
    """An unfinished contest of two, over three rounds, in which either may play perfectly."""

    position: Position
    strategies: Strategies
    with_longer_bests: bool = False

    def chances(self, opening: Choice | None = None) -> list[float]:
        """WIN and, if asked for, the other two. `opening` overrules the thrower's next choice."""
        position = self.position
        if position.throw_off:
            return [self._throw_off_now(opening)]
        first, second = (np.array([self._record(marks)]) for marks in position.records)
        winds = winds_now(position)
        rounds_left = position.rules.rounds - position.round
        values = sum(
            self._values((first, second), position.waiting, wind, rounds_left, opening)
            for wind in winds
        )
        return np.ravel(values / len(winds)).tolist()

    @cached_property
    def _ladder(self) -> Ladder:
        return ladder_of(self.position.rules, self.position.rules.choices)

    def _record(self, marks: Sequence[int]) -> Indices:
        best, second, *_ = (*marks, None, None)
        return record_of(self._ladder.rung(best), self._ladder.rung(second))

    def _options(self, athlete: int, opening: Choice | None = None) -> Sequence[Choice]:
        choice = opening or self.strategies[athlete]
        return [choice] if isinstance(choice, Choice) else by_best_mean(self.position.rules)

    def _values(
        self,
        records: Records,
        waiting: Sequence[int],
        wind: bool,
        rounds_left: int,
        opening: Choice | None = None,
    ) -> Floats:
        """[first's record, second's, what is worked out], when `waiting` are yet to throw."""
        if not waiting:
            return self._after_round(records, rounds_left)
        thrower, rival = waiting[0], 1 - waiting[0]
        best, second = (rungs[records[thrower]] for rungs in rungs_of_records(self._ladder.height))
        # A throw leaves the old best beside either the old second-best or the new mark.
        rungs = np.arange(self._ladder.height)
        reached = {top: record_of(top, rungs[second[best == top][0] :]) for top in np.unique(best)}
        after = np.unique(np.concatenate(list(reached.values())))
        moves = [_moves(self._ladder, choice, wind) for choice in self._options(thrower, opening)]
        parts = []
        for some in np.array_split(
            records[rival], len(after) * len(records[rival]) // _MOST_PAIRS + 1
        ):
            pair = (some, after) if thrower else (after, some)
            later = self._values(pair, waiting[1:], wind, rounds_left).swapaxes(0, thrower)
            rows = []
            for top, targets in reached.items():
                outcomes = later[np.searchsorted(after, targets)]
                options = [
                    np.tensordot(move[second[best == top], -len(targets) :], outcomes, 1)
                    for move in moves
                ]
                rows.append(_preferred(thrower, options))
            parts.append(np.concatenate(rows))
        return np.concatenate(parts, axis=1).swapaxes(0, thrower)

    def _after_round(self, records: Records, rounds_left: int) -> Floats:
        position = self.position
        if rounds_left:
            throwers = [each for each in position.order if each not in position.retired]
            values = [
                self._values(records, throwers, wind, rounds_left - 1)
                for wind in position.rules.winds
            ]
            mean: Floats = np.mean(values, axis=0) if values[1:] else values[0]
            return mean
        first, second = records[0][:, None], records[1]
        figures = [np.where(first == second, self._level, first > second)]
        if self.with_longer_bests:
            best, _ = rungs_of_records(self._ladder.height)
            figures += [best[first] > best[second], best[first] < best[second]]
        return np.stack(figures, axis=2)

    @cached_property
    def _level(self) -> float:
        """The first athlete's chance when the two are level, before any attempt at a throw-off."""
        if self.position.retired:
            return float(0 not in self.position.retired)
        # Another tie leads back here, so this is a fixed point. Each pass shrinks the error by
        # the chance of a tie.
        level = 0.5
        for _ in range(_MOST_ATTEMPTS):
            level, previous = self._attempt(0, self._replies(level)), level
            if abs(level - previous) < _NOISE / 10:
                break
        return level

    def _throw_off_now(self, opening: Choice | None) -> float:
        assert self.position.throw_off
        if not (results := self.position.throw_off.results):
            return self._attempt(0, self._replies(self._level), opening)
        mark = throw_off_ladder(self.position.rules).rung(results[0][1])
        return self._replies(self._level, opening)[mark]

    def _replies(self, level: float, opening: Choice | None = None) -> list[float]:
        """The first athlete's chance after each result of theirs in a throw-off."""
        rungs = np.arange(throw_off_ladder(self.position.rules).height)
        return [
            self._attempt(1, np.where(rungs == mark, level, rungs < mark).tolist(), opening)
            for mark in rungs
        ]

    def _attempt(self, athlete: int, after: list[float], opening: Choice | None = None) -> float:
        """The first athlete's chance before a throw in a throw-off, from that after each result."""
        ladder = throw_off_ladder(self.position.rules)
        options = [
            _moves(ladder, each, False)[0] @ after for each in self._options(athlete, opening)
        ]
        return float(min(options) if athlete else max(options))


def _moves(ladder: Ladder, choice: Choice, wind: bool) -> Floats:
    """[s, x]: the chance that x is the higher of rung s and one more throw."""
    ways = np.array(ladder.at_most[choice, wind])
    moves: Floats = (np.triu(np.tile(steps(ways), (len(ways), 1)), 1) + np.diag(ways)) / ways[-1]
    return moves


def _preferred(thrower: int, options: Sequence[Floats]) -> Floats:
    """In each case the option that suits the thrower best, and the earliest of equals."""
    kept, *others = options
    for other in others:
        gain = (other[..., WIN] - kept[..., WIN]) * (-1 if thrower else 1)
        kept = np.where((gain > _NOISE)[..., None], other, kept)
    return kept
