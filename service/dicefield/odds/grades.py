"""An athlete's grade: their top two marks, as one number that ranks the same way."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicefield.odds.ladder import Counts

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]
Wholes = NDArray[Any]
"""Exact integers: Python's own where they would not fit in 64 bits."""
Field = Sequence[Sequence[Counts]]
"""Each athlete's throws, all of them independent."""


def grade_of(one: Indices | int, other: Indices | int) -> Indices:
    """The grade that two rungs make, in either order."""
    best = np.maximum(one, other)
    grade: Indices = best * (best + 1) // 2 + np.minimum(one, other)
    return grade


@cache  # Bounded by the rules that exist.
def rungs_of_grades(height: int) -> tuple[Indices, Indices]:
    """The best and the second-best rung of every grade."""
    return np.divmod(_cells_of_grades(height), height)


@cache  # Bounded by the rules that exist.
def _cells_of_grades(height: int) -> Indices:
    """Where each grade is in a flattened table of [best rung, second-best rung]."""
    return np.flatnonzero(np.tri(height, dtype=bool))


def grades_at_most(height: int, field: Field) -> Wholes:
    """[athlete, grade]: the ways for their throws to leave that grade or a worse one."""
    fits = all(prod(throw[-1] for throw in throws) < 2**63 for throws in field)
    return _at_most(height, field, np.int64 if fits else object)


def grade_chances_at_most(height: int, field: Field) -> Floats:
    """`grades_at_most` as chances."""
    ways = _at_most(height, field, np.float64)
    chances: Floats = ways / ways[:, -1:]
    return chances


def _at_most(height: int, field: Field, kind: type) -> NDArray[Any]:
    """Either every throw is below the grade's best rung, or one is on it and the others are no
    higher than its second-best."""
    most, sure_foul = max(1, *map(len, field)), (1,) * height
    padded = [[*throws, *[sure_foul] * (most - len(throws))] for throws in field]
    at_most: NDArray[Any] = np.array(padded, kind)  # [athlete, throw, rung]
    none_above = at_most.prod(axis=1)
    others = np.where(np.eye(most, dtype=bool)[..., None], 1, at_most[:, None]).prod(axis=2)
    table = steps(at_most.T).transpose(2, 0, 1) @ others
    table += below(none_above.T).T[..., None]
    cells: NDArray[Any] = table.reshape(len(field), -1)
    cells[:, :: height + 1] = none_above  # Where both are on one rung, so may others be.
    return cells.take(_cells_of_grades(height), axis=1)


def below(at_most: NDArray[Any]) -> NDArray[Any]:
    """Running totals, moved along by one."""
    lower = np.zeros_like(at_most)
    lower[1:] = at_most[:-1]
    return lower


def steps(at_most: NDArray[Any]) -> NDArray[Any]:
    """What each entry adds to a running total."""
    added: NDArray[Any] = at_most - below(at_most)
    return added
