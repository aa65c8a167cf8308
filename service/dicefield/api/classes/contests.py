"""A class's contests, each under a key of its own, and keeping them in line with the class.

The class is always written first, and is the truth. Its contests are then settled to match it,
by every write and every repeat of one, so whatever a race or a crash leaves undone gets done.
"""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from dicefield.api.classes.records import read_class, release_code, renew_code
from dicefield.api.contests.records import contests, open_contest, with_write
from dicefield.api.plumbing.idempotency import Intent
from dicefield.api.plumbing.tokens import derive_id
from dicefield.classroom.classroom import Heat
from dicefield.classroom.series import corrections, setup_for
from dicefield.classroom.stored import ClassRecord
from dicefield.contest.contest import Contest
from dicefield.contest.stored import ContestRecord, InClass
from dicefield.refusals import NotFound

# No request has these digests, so none is taken for a repeat of the class's own writes.
_BY_THE_CLASS = Intent(key="", request="", content="")


def contest_id(record: ClassRecord, heat: Heat) -> str:
    return derive_id(record.salt, f"contest:{heat.grouping}:{heat.group}:{heat.number}")


def find_contest(record: ClassRecord, heat: Heat) -> Contest | None:
    """None if the heat has been planned, and its contest is not stored yet."""
    with suppress(NotFound):
        return contests.read(contest_id(record, heat)).replay()
    return None


def played(record: ClassRecord) -> Iterator[tuple[Heat, Contest]]:
    for heat in record.classroom.heats:
        if contest := find_contest(record, heat):
            yield heat, contest


def settle(record: ClassRecord) -> None:
    while _settle_parts(record):
        # The class may have changed or gone meanwhile, making what was just written wrong.
        try:
            latest = read_class(record.id)
        except NotFound:
            delete_parts(record)
            raise
        if latest == record:
            return
        record = latest


def delete_parts(record: ClassRecord) -> None:
    release_code(record)
    for heat in record.classroom.heats:
        contests.delete(contest_id(record, heat))


def _settle_parts(record: ClassRecord) -> bool:
    """Whether anything had to be written."""
    heats = [_settle_heat(record, index) for index in range(len(record.classroom.heats))]
    return renew_code(record) or any(heats)


def _settle_heat(record: ClassRecord, index: int) -> bool:
    classroom, heat = record.classroom, record.classroom.heats[index]
    in_class = InClass(record.id, index, record.expires_at)

    def correct(stored: ContestRecord) -> tuple[ContestRecord | None, bool]:
        contest, corrected = stored.replay(), replace(stored, in_class=in_class)
        if events := corrections(classroom, heat, contest):
            corrected, _ = with_write(corrected, contest, _BY_THE_CLASS, events)
        return (None, False) if corrected == stored else (corrected, True)

    its_id = contest_id(record, heat)
    with suppress(NotFound):
        return contests.update(its_id, correct)
    open_contest(its_id, "", {}, setup_for(classroom, heat), _BY_THE_CLASS, in_class)
    with suppress(NotFound):  # Someone may have left since the heat was planned.
        contests.update(its_id, correct)
    return True
