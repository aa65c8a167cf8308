"""The stored form of a contest: its set-up, and every write since.

Nothing is ever taken out of `writes`, so the answer to any past request can be given again.
"""

from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from dicefield.contest.contest import Contest
from dicefield.contest.describe import Json, describe_contest
from dicefield.contest.events import Event
from dicefield.contest.setup import Setup

CONTEST_FORMAT = 1

Role = Literal["host", "group"] | int
"""The host; in a class, whoever moves for a whole group; or the athlete with this entry."""


class Write(Struct, frozen=True, array_like=True):
    request: str
    """A digest of the request's Idempotency-Key."""
    content: str
    """A digest of what the request asked for."""
    expires_at: int
    events: tuple[Event, ...]


class InClass(Struct, frozen=True):
    """A contest's class, which says what each token may do and when the contest expires."""

    id: str
    heat: int
    expires_at: int


class ContestRecord(Struct, frozen=True, omit_defaults=True):
    format: int
    id: str
    created_at: int
    salt: str
    roles: dict[str, Role]
    """By the hash of a token."""
    setup: Setup
    writes: tuple[Write, ...]
    in_class: InClass | None = None

    @property
    def version(self) -> int:
        return len(self.writes)

    @property
    def expires_at(self) -> int:
        return (self.in_class or self.writes[-1]).expires_at

    def replay(self) -> Contest:
        events = [event for write in self.writes for event in write.events]
        return Contest.opening(self.setup).after_all(events)


def describe_record(record: ContestRecord, contest: Contest | None = None) -> Json:
    """The contest as the API shows it. Pass `contest` if the record is replayed already."""
    return {
        "id": record.id,
        "version": record.version,
        "created_at": datetime.fromtimestamp(record.created_at, UTC),
        "expires_at": datetime.fromtimestamp(record.expires_at, UTC),
        **describe_contest(contest or record.replay()),
    }
