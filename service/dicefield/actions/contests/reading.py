"""Reading a stored contest, which for a class's contest means settling it first.

A class is always written before its contests, and is the truth. As every read and move brings
a contest into line with it, a change that a crash cut short is finished before anybody sees it.
"""

from msgspec.structs import replace

from dicefield.actions.access import read_class
from dicefield.actions.contests.writes import PendingWrite
from dicefield.actions.heats import heat_index
from dicefield.actions.idempotency import Fingerprint
from dicefield.actions.records import Records, retried
from dicefield.classroom.series import corrections
from dicefield.contest.stored import ContestRecord, InClass
from dicefield.limits.quotas import Client
from dicefield.refusals import NotFound

BY_THE_CLASS = Fingerprint(request="", content="")
"""No request has these digests, so none is taken for a repeat of the class's own writes."""


@retried
def read_contest(records: Records, contest_id: str) -> ContestRecord:
    """The contest as it may be shown. It is not found once its class is marked as deleted."""
    return load_contest(records, contest_id).record


def load_contest(records: Records, contest_id: str, client: Client = None) -> PendingWrite:
    """Like `read_contest`, for an action that is `retried` and may add a write."""
    while True:
        write = PendingWrite(records, contest_id, client)
        # A correction is checked again, as the class may have changed while it was written.
        if write.record.in_class is None or not _correct(records, write, write.record.in_class):
            return write


def _correct(records: Records, write: PendingWrite, in_class: InClass) -> bool:
    """Give the contest its class's names, leavers and expiry. Return whether that took a write."""
    try:
        owner = read_class(records, in_class.id)
    except NotFound:
        raise records.contests.not_found() from None
    classroom = owner.classroom
    index = heat_index(records, owner, write.record.id, in_class)
    write.record = replace(write.record, in_class=InClass(owner.id, index, owner.expires_at))
    if events := corrections(classroom, classroom.heats[index], write.contest):
        write.commit(BY_THE_CLASS, *events)
    elif write.record.in_class != in_class:
        write.loaded.swap(write.record)
    else:
        return False
    return True
