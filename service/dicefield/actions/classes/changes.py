"""Writing a change to a class."""

from collections.abc import Callable

from msgspec.structs import replace

from dicefield.actions.access import load_class, require_teacher
from dicefield.actions.caller import Caller
from dicefield.actions.classes.settling import settle
from dicefield.actions.idempotency import Fingerprint
from dicefield.actions.records import Records, retried
from dicefield.classroom.classroom import Classroom
from dicefield.classroom.series import with_first_heats
from dicefield.classroom.stored import ClassRecord, Receipt
from dicefield.refusals import Conflict

MOST_CHANGES = 2000
# Renewing a class rewrites all its contests, so it waits for this share of its life to pass.
_RENEWAL_STEP = 1 / 30


class PendingChange:
    """A stored class, loaded by an action that is `retried` and means to change it."""

    def __init__(self, records: Records, class_id: str) -> None:
        self._records = records
        self._loaded = load_class(records, class_id)
        self.record = self._loaded.record

    def finish_earlier(self, fingerprint: Fingerprint) -> Receipt | None:
        """If this request has been stored before, finish what it began and return its receipt."""
        index = fingerprint.find_in(self.record.receipts)
        if index is None:
            return None
        settle(self._records, self.record)
        return self.record.receipts[index]

    def commit(
        self,
        classroom: Classroom,
        fingerprint: Fingerprint | None = None,
        created: tuple[int, ...] = (),
    ) -> ClassRecord:
        """Store `classroom` and settle its contests, or raise `LostRace`.

        With a `fingerprint`, a receipt keeps `created` for a repeat of the request.
        """
        record = self.record
        if fingerprint or classroom != record.classroom:
            if record.version >= MOST_CHANGES:
                detail = f"A class takes {MOST_CHANGES} changes at most. Open a new one."
                raise Conflict("class_too_long", detail)
            receipts = record.receipts
            if fingerprint:
                receipts += (Receipt(fingerprint.request, fingerprint.content, created),)
            record = replace(
                record,
                classroom=with_first_heats(classroom),
                receipts=receipts,
                version=record.version + 1,
                expires_at=self._renewed_expiry(),
            )
            self._loaded.swap(record)
        settle(self._records, record)
        return record

    def _renewed_expiry(self) -> int:
        old, new = self.record.expires_at, self._records.new_expiry()
        return old if abs(new - old) < self._records.lifetime * _RENEWAL_STEP else new


@retried
def edit_class(
    records: Records,
    caller: Caller,
    class_id: str,
    edit: Callable[[Classroom], Classroom],
    fingerprint: Fingerprint | None = None,
) -> ClassRecord:
    """A change of the teacher's that creates nothing. With a `fingerprint`, it is made once."""
    change = PendingChange(records, class_id)
    require_teacher(change.record, caller.token)
    if fingerprint and change.finish_earlier(fingerprint):
        return change.record
    return change.commit(edit(change.record.classroom), fingerprint)
