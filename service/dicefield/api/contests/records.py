"""Stored contests: opening one, and adding a write to one."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from dicefield.api.plumbing.idempotency import Intent
from dicefield.api.plumbing.offload import offload
from dicefield.api.plumbing.records import Records, new_expiry
from dicefield.contest import moves
from dicefield.contest.contest import Contest
from dicefield.contest.describe import Json
from dicefield.contest.events import Event
from dicefield.contest.setup import Setup
from dicefield.contest.stored import (
    CONTEST_FORMAT,
    ContestRecord,
    InClass,
    Role,
    Write,
    describe_record,
)
from dicefield.games.throw import ThrowInput
from dicefield.odds import computers
from dicefield.refusals import Conflict, NotFound

MOST_WRITES = 500


def _missing() -> NotFound:
    return NotFound(
        "contest_not_found",
        "There is no contest with this id. It may have expired or been deleted. Start a new one.",
    )


contests = Records("contest", ContestRecord, CONTEST_FORMAT, _missing)


def open_contest(
    contest_id: str,
    salt: str,
    roles: dict[str, Role],
    setup: Setup,
    intent: Intent,
    in_class: InClass | None = None,
) -> ContestRecord:
    """Store a new contest. If the id is taken, return the record that has it."""
    _, events = _with_computer_throws(Contest.opening(setup), [])
    write = Write(intent.request, intent.content, new_expiry(), events)
    created_at = int(time.time())
    return contests.create(
        ContestRecord(
            CONTEST_FORMAT, contest_id, created_at, salt, roles, setup, (write,), in_class
        )
    )


def append(
    record: ContestRecord, intent: Intent, move: Callable[[Contest], Event]
) -> tuple[ContestRecord | None, Json]:
    """For `contests.update`: the record once `move` is made, and the contest to answer with."""
    repeated = intent.find_in(record.writes)
    if repeated is not None:
        return None, describe_record(as_of(record, repeated + 1))
    if record.version >= MOST_WRITES:
        raise Conflict(
            "contest_too_long", f"A contest takes {MOST_WRITES} writes at most. Start a new one."
        )
    contest = record.replay()
    record, contest = with_write(record, contest, intent, [move(contest)])
    return record, describe_record(record, contest)


def with_write(
    record: ContestRecord, contest: Contest, intent: Intent, events: list[Event]
) -> tuple[ContestRecord, Contest]:
    """The record and its contest after these events, and the computer throws then due."""
    contest, stored = _with_computer_throws(contest, events)
    write = Write(intent.request, intent.content, new_expiry(), stored)
    return replace(record, writes=(*record.writes, write)), contest


def as_of(record: ContestRecord, version: int) -> ContestRecord:
    return replace(record, writes=record.writes[:version])


def _with_computer_throws(
    contest: Contest, events: list[Event]
) -> tuple[Contest, tuple[Event, ...]]:
    contest = contest.after_all(events)
    while _computer_is_due(contest):
        events.append(moves.throw(contest, _computer_call(contest)))
        contest = contest.after(events[-1])
    return contest, tuple(events)


def _computer_is_due(contest: Contest) -> bool:
    waiting = contest.position.waiting
    return bool(waiting) and contest.setup.entrant(waiting[0]).computer is not None


def _computer_call(contest: Contest) -> ThrowInput:
    if contest.totals_dice:
        return ThrowInput()
    if computers.needs_thought(contest):
        return ThrowInput(offload(lambda: computers.choose(contest)))
    return ThrowInput(computers.choose(contest))
