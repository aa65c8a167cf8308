"""Stored classes and their join codes, and who a token is to a class."""

from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from dicefield.api.plumbing.records import Records
from dicefield.api.plumbing.tokens import bearer_role, derive_id
from dicefield.classroom.codes import derive_code, tidy_code
from dicefield.classroom.stored import CLASS_FORMAT, CODE_FORMAT, ClassRecord, CodeRecord
from dicefield.refusals import Forbidden, NotFound


def _no_class() -> NotFound:
    return NotFound(
        "class_not_found", "There is no class with this id. It may have expired or been deleted."
    )


def _no_code() -> NotFound:
    return NotFound("join_code_unknown", "No class has this code. Check it with your teacher.")


classes = Records("class", ClassRecord, CLASS_FORMAT, _no_class)
codes = Records("code", CodeRecord, CODE_FORMAT, _no_code)


def living(record: ClassRecord) -> ClassRecord:
    if record.deleted:
        raise _no_class()
    return record


def read_class(class_id: str) -> ClassRecord:
    return living(classes.read(class_id))


def bearer(record: ClassRecord) -> str:
    """The hash of the request's token, which is the teacher's or a pupil's device's."""
    devices = [pupil.device for pupil in record.classroom.pupils if pupil.device]
    return bearer_role({each: each for each in [record.teacher, *devices]})


def require_teacher(record: ClassRecord) -> None:
    if bearer(record) != record.teacher:
        raise Forbidden("not_allowed", "Only the teacher can do this. Use the teacher's token.")


def reserve_code(secret: str, class_id: str, expires_at: int) -> str:
    """The first free code of those that `secret` gives, so that every try gets the same."""
    return next(
        code
        for code in (derive_code(secret, attempt) for attempt in count())
        if codes.create(_code_record(code, class_id, expires_at)).class_id == class_id
    )


def class_with_code(typed: str) -> ClassRecord:
    try:
        return read_class(codes.read(_code_id(tidy_code(typed))).class_id)
    except NotFound:
        raise _no_code() from None


def renew_code(record: ClassRecord) -> bool:
    """Keep the class's code for as long as the class. Return whether that took a write."""

    def renew(code: CodeRecord) -> tuple[CodeRecord | None, bool]:
        due = code.class_id == record.id and code.expires_at != record.expires_at
        return replace(code, expires_at=record.expires_at) if due else None, due

    with suppress(NotFound):
        return codes.update(_code_id(record.code), renew)
    return False


def release_code(record: ClassRecord) -> None:
    with suppress(NotFound):
        if codes.read(_code_id(record.code)).class_id == record.id:
            codes.delete(_code_id(record.code))


def _code_record(code: str, class_id: str, expires_at: int) -> CodeRecord:
    return CodeRecord(CODE_FORMAT, _code_id(code), class_id, expires_at)


def _code_id(code: str) -> str:
    return derive_id(code, "join code")
