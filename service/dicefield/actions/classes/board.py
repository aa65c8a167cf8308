"""What a stored class has thrown.

The class keeps one tally of the contests that can no longer change. So a board reads about one
contest for each group, however many have been played.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from dicefield.actions.access import read_class, require_teacher
from dicefield.actions.caller import Caller
from dicefield.actions.classes.settling import settle, stored_contests
from dicefield.actions.records import Records
from dicefield.classroom.answers import Board
from dicefield.classroom.board import describe_board
from dicefield.classroom.stored import ClassRecord
from dicefield.classroom.tables import Row, throw_rows
from dicefield.classroom.tally import Tally, tally_of, total
from dicefield.contest.contest import Contest
from dicefield.contest.setup import Setup
from dicefield.contest.stored import Write


def read_board(records: Records, class_id: str) -> Board:
    """It names nobody, so it is open to anyone with the class's id."""
    record = read_class(records, class_id)
    contests = stored_contests(records, record, record.untallied_heats).values()
    tallies = [_cached_tally(each.setup, each.writes) for each in contests]
    return _cached_board(record.classroom.rules, total([record.tally, *tallies]))


def read_throws(records: Records, caller: Caller, class_id: str) -> Iterator[Row]:
    """A row for each throw, with its pupil's name, for the teacher alone."""
    record = read_class(records, class_id)
    require_teacher(record, caller.token)
    heats = record.classroom.heats
    contests = stored_contests(records, record, range(len(heats)))
    played = ((heats[index], stored.replay()) for index, stored in contests.items())
    return throw_rows(record.classroom, played)


def with_past_tallied(records: Records, record: ClassRecord) -> ClassRecord:
    """The class with each contest that is finished and left behind moved into its tally."""
    classroom = record.classroom
    past = [i for i in record.untallied_heats if not classroom.is_latest(classroom.heats[i])]
    contests = settle(records, record, past)  # Which closes them to undo.
    unfinished = {index for index, contest in contests.items() if not contest.position.winners}
    tallied = set(past) - unfinished
    tallies = [tally_of(contest) for index, contest in contests.items() if index in tallied]
    return replace(
        record,
        tally=total([record.tally, *tallies]),
        untallied=tuple(index for index in record.untallied_heats if index not in tallied),
    )


# Boards are polled, and between two polls most contests have had no throw.
_cached_board = lru_cache(maxsize=128)(describe_board)


@lru_cache(maxsize=2048)
def _cached_tally(setup: Setup, writes: tuple[Write, ...]) -> Tally:
    events = (event for write in writes for event in write.events)
    return tally_of(Contest.opening(setup).after_all(events))
