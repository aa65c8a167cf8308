"""Who ends up level at the top, among athletes whose results are independent."""

from collections.abc import Iterable, Sequence
from itertools import compress, product
from math import prod
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from dicefield.contest.position import Athletes
from dicefield.odds.grades import Wholes, below
from dicefield.odds.ladder import Counts

T = TypeVar("T")


def count_leaders(at_most: dict[int, Wholes | Counts]) -> tuple[dict[Athletes, int], int]:
    """The ways for each group to share the top result, and the number of ways in all.

    `at_most` gives each athlete's running totals over one list of rising results.
    """
    totals = np.array([np.asarray(each, object) for each in at_most.values()])
    lower = below(totals.T).T
    can_lead = (totals != 0).all(axis=0) & (totals != lower).any(axis=0)
    sides = np.stack([lower, totals - lower], axis=1)[:, :, None, can_lead]
    first, second = (together(half)[:, 0] for half in halves(list(sides)))
    return by_group(tuple(at_most), (first @ second.T).ravel()), prod(totals[:, -1])


def halves(items: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    """Two halves have 8 + 8 groups to list, and one matrix product pairs them into all 64."""
    return items[: len(items) // 2], items[len(items) // 2 :]


def together(tables: Iterable[NDArray[Any]]) -> NDArray[Any]:
    """The Kronecker product of independent athletes' tables, for each entry of the last axis."""
    joint, *others = tables
    for table in others:
        pairs = joint[:, None, :, None] * table[None, :, None, :]
        joint = pairs.reshape(len(joint) * len(table), -1, table.shape[-1])
    return joint


def by_group(athletes: Athletes, weights: NDArray[Any]) -> dict[Athletes, Any]:
    """Name the weights, which count in binary with a 1 for each athlete in the group."""
    groups = (tuple(compress(athletes, bits)) for bits in product((0, 1), repeat=len(athletes)))
    pairs = zip(groups, weights.tolist(), strict=True)
    return {group: weight for group, weight in pairs if group and weight}
