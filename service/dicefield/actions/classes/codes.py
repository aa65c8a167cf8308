"""A class's join code, which is stored as a record of its own."""

from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from dicefield.actions.access import read_class
from dicefield.actions.records import Loaded, Records, retried
from dicefield.actions.tokens import derive_id
from dicefield.classroom.codes import derive_code, tidy_code
from dicefield.classroom.stored import CODE_FORMAT, ClassRecord, CodeRecord
from dicefield.refusals import NotFound


def reserve_code(records: Records, secret: str, class_id: str, expires_at: int) -> str:
    """The first free code of those that `secret` gives, so that every try gets the same."""

    def is_ours(code: str) -> bool:
        wanted = CodeRecord(CODE_FORMAT, _code_id(code), class_id, expires_at)
        return records.codes.create(wanted).class_id == class_id

    return next(filter(is_ours, (derive_code(secret, attempt) for attempt in count())))


def class_with_code(records: Records, typed: str) -> ClassRecord:
    try:
        return read_class(records, records.codes.read(_code_id(tidy_code(typed))).class_id)
    except NotFound:
        raise records.codes.not_found() from None


def code_needs_renewing(records: Records, record: ClassRecord) -> bool:
    loaded = _load_own_code(records, record)
    return loaded is not None and loaded.record.expires_at != record.expires_at


@retried
def renew_code(records: Records, record: ClassRecord) -> None:
    """Keep the class's code for as long as the class."""
    if loaded := _load_own_code(records, record):
        loaded.swap(replace(loaded.record, expires_at=record.expires_at))


def release_code(records: Records, record: ClassRecord) -> None:
    if _load_own_code(records, record):
        records.codes.delete(_code_id(record.code))


def _load_own_code(records: Records, record: ClassRecord) -> Loaded[CodeRecord] | None:
    """None if the code has gone, or has since been given to another class."""
    with suppress(NotFound):
        loaded = records.codes.load(_code_id(record.code))
        if loaded.record.class_id == record.id:
            return loaded
    return None


def _code_id(code: str) -> str:
    return derive_id(code, "join code")
