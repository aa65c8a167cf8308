"""Which contest is which heat of its class."""

from functools import lru_cache

from dicefield.actions.records import Records
from dicefield.actions.tokens import derive_id
from dicefield.classroom.classroom import Heat
from dicefield.classroom.stored import ClassRecord
from dicefield.contest.stored import InClass

# Every poll of a class derives the ids of its contests.
_cached_id = lru_cache(maxsize=1 << 14)(derive_id)


def contest_id(owner: ClassRecord, heat: Heat) -> str:
    return _cached_id(owner.salt, f"contest:{heat.grouping}:{heat.group}:{heat.number}")


def heat_index(records: Records, owner: ClassRecord, its_id: str, in_class: InClass) -> int:
    """Where a contest is among its class's heats, or `NotFound` if the class has not opened it.

    After a restore or a failover, a class can be older than its contest, whose index is then stale.
    """
    heats = owner.classroom.heats
    if in_class.heat < len(heats) and contest_id(owner, heats[in_class.heat]) == its_id:
        return in_class.heat
    for index, heat in enumerate(heats):
        if contest_id(owner, heat) == its_id:
            return index
    raise records.contests.not_found()
