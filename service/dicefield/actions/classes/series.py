"""Drawing the groups, starting the class, and a group's step to its next contest."""

from functools import partial
from random import SystemRandom

from dicefield.actions.access import member_hash
from dicefield.actions.caller import Caller
from dicefield.actions.classes.changes import PendingChange, edit_class
from dicefield.actions.classes.settling import contest_id, find_contest, settle
from dicefield.actions.records import Records, retried
from dicefield.classroom import groups, series
from dicefield.classroom.stored import ClassRecord
from dicefield.refusals import Forbidden, invalid_field


def regroup(records: Records, caller: Caller, class_id: str) -> None:
    edit = partial(groups.regroup, random=SystemRandom())
    edit_class(records, caller, class_id, edit, caller.fingerprint({}))


def start(records: Records, caller: Caller, class_id: str) -> None:
    edit = partial(series.start, random=SystemRandom())
    edit_class(records, caller, class_id, edit, caller.fingerprint({}))


@retried
def next_contest(
    records: Records, caller: Caller, class_id: str, group: int, number: int
) -> tuple[str, bool]:
    """The id of a group's contest `number`, and whether this request opened it.

    Everyone in the group may ask at once, and all get the same contest.
    """
    fingerprint = caller.fingerprint({"group": group, "number": number})
    change = PendingChange(records, class_id)
    record, classroom = change.record, change.record.classroom
    _require_group_or_teacher(record, group, caller.token)
    if receipt := change.finish_earlier(fingerprint):
        return contest_id(record, classroom.heats[receipt.created[0]]), True
    if not classroom.members(group):
        raise invalid_field("group", "No pupil is in a group with this number.")
    heats = classroom.heats_of(group)
    if number <= len(heats):
        settle(records, record)
        return contest_id(record, heats[number - 1]), False

    latest = find_contest(records, record, heats[-1]) if heats else None
    playing = latest is None or not latest.position.winners
    changed = series.next_heat(classroom, group, number, playing)
    change.commit(changed, fingerprint, created=(len(classroom.heats),))
    return contest_id(record, changed.heats[-1]), True


def _require_group_or_teacher(record: ClassRecord, group: int, token: str | None) -> None:
    devices = [pupil.device for pupil in record.classroom.members(group)]
    if member_hash(record, token) not in (record.teacher, *devices):
        raise Forbidden("not_allowed", "Only this group or the teacher can start its contest.")
