"""Who ends up level at the top, among athletes whose results are independent."""

from collections.abc import Iterable, Sequence
from itertools import compress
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
    groups = (tuple(compress(at_most, members)) for members in membership(len(at_most)).tolist())
    pairs = zip(groups, weigh_leaders(totals).tolist(), strict=True)
    return {group: ways for group, ways in pairs if group and ways}, prod(totals[:, -1])


def weigh_leaders(at_most: NDArray[Any]) -> NDArray[Any]:
    """The ways, or the chance, for each group of `membership` to share the top result.

    `at_most` is [athlete, result]: running totals of ways, or of chances. The first weight, for
    the empty group, means nothing.
    """
    lower = below(at_most.T).T
    level = at_most - lower
    can_lead = at_most.all(axis=0) & level.any(axis=0)
    sides = np.array([lower.compress(can_lead, axis=1), level.compress(can_lead, axis=1)])
    first, second = (together(half)[0] for half in halves(list(sides.swapaxes(0, 1)[:, None])))
    return np.ravel(first @ second.T)


def membership(athletes: int) -> NDArray[np.intp]:
    """[group, athlete]: every group, counting in binary with a 1 for each athlete in it."""
    return np.arange(2**athletes)[:, None] >> np.arange(athletes)[::-1] & 1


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
