"""What a stored class has thrown."""

from collections.abc import Iterator

from dicefield.actions.access import read_class, require_teacher
from dicefield.actions.caller import Caller
from dicefield.actions.classes.settling import played
from dicefield.actions.records import Records
from dicefield.classroom.answers import Board
from dicefield.classroom.board import describe_board
from dicefield.classroom.tables import Row, throw_rows


def read_board(records: Records, class_id: str) -> Board:
    """It names nobody, so it is open to anyone with the class's id."""
    record = read_class(records, class_id)
    return describe_board(record.classroom.rules, (each for _, each in played(records, record)))


def read_throws(records: Records, caller: Caller, class_id: str) -> Iterator[Row]:
    """A row for each throw, with its pupil's name, for the teacher alone."""
    record = read_class(records, class_id)
    require_teacher(record, caller.token)
    return throw_rows(record.classroom, played(records, record))
