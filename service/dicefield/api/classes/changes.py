"""Writing a change to a class."""

from collections.abc import Callable

from msgspec.structs import replace

from dicefield.api.classes.contests import settle
from dicefield.api.classes.records import classes, living, require_teacher
from dicefield.api.plumbing.context import context
from dicefield.api.plumbing.idempotency import Intent
from dicefield.api.plumbing.records import new_expiry
from dicefield.classroom.classroom import Classroom
from dicefield.classroom.series import with_first_heats
from dicefield.classroom.stored import ClassRecord, Receipt
from dicefield.refusals import Conflict

MOST_CHANGES = 2000
# Renewing a class rewrites all its contests, so it waits for this share of its life to pass.
_RENEWAL_STEP = 1 / 30

Made = tuple[int, ...]


def change_class(
    class_id: str,
    change: Callable[[ClassRecord], tuple[Classroom | None, Made]],
    intent: Intent | None = None,
    allow: Callable[[ClassRecord], object] = require_teacher,
) -> tuple[ClassRecord, Made]:
    """Make a change, once for each `intent`. Return the class and what the change made.

    `change` gives None for the class if what was asked for is there already.
    """

    def decide(record: ClassRecord) -> tuple[ClassRecord | None, tuple[ClassRecord, Made]]:
        allow(living(record))
        if intent and (repeated := intent.find_in(record.receipts)) is not None:
            return None, (record, record.receipts[repeated].made)
        classroom, made = change(record)
        if classroom is None or (classroom == record.classroom and intent is None):
            return None, (record, made)
        if record.version >= MOST_CHANGES:
            raise Conflict(
                "class_too_long", f"A class takes {MOST_CHANGES} changes at most. Open a new one."
            )
        receipt = [Receipt(intent.request, intent.content, made)] if intent else []
        changed = replace(
            record,
            classroom=with_first_heats(classroom),
            receipts=(*record.receipts, *receipt),
            version=record.version + 1,
            expires_at=_renewed(record.expires_at),
        )
        return changed, (changed, made)

    record, made = classes.update(class_id, decide)
    settle(record)
    return record, made


def edit_class(
    class_id: str, edit: Callable[[Classroom], Classroom], intent: Intent | None = None
) -> ClassRecord:
    """A change of the teacher's that makes nothing new to answer with."""
    return change_class(class_id, lambda record: (edit(record.classroom), ()), intent)[0]


def _renewed(expires_at: int) -> int:
    step = context().settings.expiry_seconds * _RENEWAL_STEP
    return expires_at if abs(new_expiry() - expires_at) < step else new_expiry()
