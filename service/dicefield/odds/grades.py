"""An athlete's grade: their top two marks, as one number that ranks the same way."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicefield.odds.ladder import Counts

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]
Wholes = NDArray[Any]
"""Exact integers: Python's own where they would not fit in 64 bits."""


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


def grades_at_most(height: int, throws: Sequence[Counts]) -> Wholes:
    """For each grade, the ways for these independent throws to leave it or a worse one."""
    kind = np.int64 if prod(throw[-1] for throw in throws) < 2**63 else object
    return _at_most(height, throws, kind)


def grade_chances_at_most(height: int, throws: Sequence[Counts]) -> Floats:
    """`grades_at_most` as chances. The array is shared, so it must not be changed."""
    return _chances_at_most(height, tuple(throws))


@lru_cache(maxsize=512)  # A throw changes one athlete's table, and leaves the others'.
def _chances_at_most(height: int, throws: tuple[Counts, ...]) -> Floats:
    ways = _at_most(height, throws, np.float64)
    chances: Floats = ways / ways[-1]
    return chances


def _at_most(height: int, throws: Sequence[Counts], kind: type) -> NDArray[Any]:
    """Either every throw is below the grade's best rung, or one is on it and the others are no
    higher than its second-best."""
    at_most: NDArray[Any] = np.array(throws, kind).reshape(-1, height)
    none_above = at_most.prod(axis=0)
    is_itself = np.eye(len(throws), dtype=bool)[..., None]
    table = steps(at_most.T) @ np.where(is_itself, 1, at_most).prod(axis=1)
    table += below(none_above)[:, None]
    np.fill_diagonal(table, none_above)
    grades: NDArray[Any] = table.take(_cells_of_grades(height))
    return grades


def below(at_most: NDArray[Any]) -> NDArray[Any]:
    """Running totals, moved along by one."""
    lower = np.zeros_like(at_most)
    lower[1:] = at_most[:-1]
    return lower


def steps(at_most: NDArray[Any]) -> NDArray[Any]:
    """What each entry adds to a running total."""
    added: NDArray[Any] = at_most - below(at_most)
    return added
