"""A class's contests, each under a key of its own, and keeping them in line with the class.

The class is always written first, and is the truth. Its contests are then settled to match it,
by every write and every repeat of one, so whatever a race or a crash leaves undone gets done.
"""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from dicefield.actions.access import read_class
from dicefield.actions.classes.codes import release_code, renew_code
from dicefield.actions.contests.writes import PendingWrite, open_contest
from dicefield.actions.idempotency import Fingerprint
from dicefield.actions.records import Records, retried
from dicefield.actions.tokens import derive_id
from dicefield.classroom.classroom import Heat
from dicefield.classroom.series import corrections, setup_for
from dicefield.classroom.stored import ClassRecord
from dicefield.contest.contest import Contest
from dicefield.contest.stored import InClass
from dicefield.refusals import NotFound

# No request has these digests, so none is taken for a repeat of the class's own writes.
_BY_THE_CLASS = Fingerprint(request="", content="")


def contest_id(record: ClassRecord, heat: Heat) -> str:
    return derive_id(record.salt, f"contest:{heat.grouping}:{heat.group}:{heat.number}")


def find_contest(records: Records, record: ClassRecord, heat: Heat) -> Contest | None:
    """None if the heat has been planned, and its contest is not stored yet."""
    with suppress(NotFound):
        return records.contests.read(contest_id(record, heat)).replay()
    return None


def played(records: Records, record: ClassRecord) -> Iterator[tuple[Heat, Contest]]:
    for heat in record.classroom.heats:
        if contest := find_contest(records, record, heat):
            yield heat, contest


def settle(records: Records, record: ClassRecord) -> None:
    """Make the class's contests and its code match `record`, or a later version of it."""
    while _settle_parts(records, record):
        # The class may have changed or gone meanwhile, making what was just written wrong.
        try:
            latest = read_class(records, record.id)
        except NotFound:
            delete_parts(records, record)
            raise
        if latest == record:
            return
        record = latest


def delete_parts(records: Records, record: ClassRecord) -> None:
    release_code(records, record)
    for heat in record.classroom.heats:
        records.contests.delete(contest_id(record, heat))


def _settle_parts(records: Records, record: ClassRecord) -> bool:
    """Whether anything had to be written."""
    heats = [_settle_heat(records, record, index) for index in range(len(record.classroom.heats))]
    return renew_code(records, record) or any(heats)


def _settle_heat(records: Records, record: ClassRecord, index: int) -> bool:
    heat, in_class = record.classroom.heats[index], InClass(record.id, index, record.expires_at)
    with suppress(NotFound):
        return _correct_contest(records, record, heat, in_class)
    setup = setup_for(record.classroom, heat)
    open_contest(records, contest_id(record, heat), setup, _BY_THE_CLASS, in_class=in_class)
    with suppress(NotFound):  # Someone may have left since the heat was planned.
        _correct_contest(records, record, heat, in_class)
    return True


@retried
def _correct_contest(records: Records, record: ClassRecord, heat: Heat, in_class: InClass) -> bool:
    """Whether anything had to be written."""
    write = PendingWrite(records, contest_id(record, heat))
    write.record = replace(write.record, in_class=in_class)
    if events := corrections(record.classroom, heat, write.contest):
        write.commit(_BY_THE_CLASS, *events)
    elif write.record != write.loaded.record:
        write.loaded.swap(write.record)
    else:
        return False
    return True
