"""Reading a stored contest, which for a class's contest means settling it first.

A class is always written before its contests, and is the truth. As every read and move brings
a contest into line with it, a change that a crash cut short is finished before anybody sees it.
"""

from msgspec.structs import replace

from dicefield.actions.access import read_class
from dicefield.actions.contests.writes import LoadedContest
from dicefield.actions.heats import heat_index
from dicefield.actions.idempotency import Fingerprint
from dicefield.actions.records import Records, retried
from dicefield.classroom.series import corrections
from dicefield.contest.stored import InClass
from dicefield.limits.quotas import Client
from dicefield.refusals import NotFound

BY_THE_CLASS = Fingerprint(request="", content="")
"""No request has these digests, so none is taken for a repeat of the class's own writes."""


@retried
def read_contest(records: Records, contest_id: str) -> LoadedContest:
    """The contest as it may be shown. It is not found once its class is marked as deleted."""
    return load_contest(records, contest_id)


def load_contest(records: Records, contest_id: str, client: Client = None) -> LoadedContest:
    """Like `read_contest`, for an action that is `retried` and may add a write."""
    while True:
        loaded = LoadedContest(records, contest_id, client)
        in_class = loaded.record.in_class
        # A correction is checked again, as the class may have changed while it was written.
        if in_class is None or not _correct(records, loaded, in_class):
            return loaded


def _correct(records: Records, loaded: LoadedContest, in_class: InClass) -> bool:
    """Give the contest its class's names, leavers and expiry. Return whether that took a write."""
    try:
        owner = loaded.owner = read_class(records, in_class.id)
    except NotFound:
        raise records.contests.not_found() from None
    classroom = owner.classroom
    index = heat_index(records, owner, loaded.record.id, in_class)
    loaded.record = replace(loaded.record, in_class=InClass(owner.id, index, owner.expires_at))
    if events := corrections(classroom, classroom.heats[index], loaded.contest):
        loaded.commit(BY_THE_CLASS, *events)
    elif loaded.record.in_class != in_class:
        loaded.save()
    else:
        return False
    return True
