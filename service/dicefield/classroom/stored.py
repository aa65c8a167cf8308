"""The stored forms of a class and of its join code.

A class is stored as it stands, not as its history, so a removed pupil leaves no name in it.
"""

from msgspec import Struct

from dicefield.classroom.classroom import Classroom

CLASS_FORMAT = 1
CODE_FORMAT = 1


class Receipt(Struct, frozen=True, array_like=True):
    """A request that has been carried out, with enough to answer it again."""

    request: str
    content: str
    created: tuple[int, ...] = ()
    """The ids of the pupils whom it admitted, or the index of the heat that it added."""


class ClassRecord(Struct, frozen=True):
    format: int
    id: str
    code: str
    created_at: int
    expires_at: int
    salt: str
    teacher: str
    """The hash of the teacher's token."""
    classroom: Classroom
    receipts: tuple[Receipt, ...]
    version: int = 1
    deleted: bool = False
    """Set while its contests are being deleted, so that a crash cannot strand them."""


class CodeRecord(Struct, frozen=True):
    format: int
    id: str
    class_id: str
    expires_at: int
