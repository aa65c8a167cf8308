"""The stored form of a contest: its set-up, and every write since.

Nothing is ever taken out of `writes`, so the answer to any past request can be given again.
"""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dicefield.contest.contest import Contest
from dicefield.contest.events import Event
from dicefield.contest.setup import Setup

FIRST_FORMAT, CONTEST_FORMAT = 1, 2
"""Format 2 adds the event `Closed`, and a rematch's `earlier` score. Only a contest that has one
is stored in that format, so that the others can still be played through an older instance during
an upgrade. An invitation is a role that format 1 has already."""

Role = Literal["host", "group"] | int
"""The host; whoever else moves for every athlete; or the athlete with this entry."""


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


class Score(Struct, frozen=True):
    """The score over a run of contests, each the rematch of the one before."""

    contests: int
    wins: dict[int, int]
    """By entry."""


NO_SCORE = Score(0, {})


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
    earlier: Score = NO_SCORE
    """Over the contests that led to this one."""

    @property
    def version(self) -> int:
        return len(self.writes)

    @property
    def expires_at(self) -> int:
        return (self.in_class or self.writes[-1]).expires_at

    def replay(self) -> Contest:
        events = [event for write in self.writes for event in write.events]
        return Contest.opening(self.setup).after_all(events)

    def score_after(self, finished: Contest) -> Score:
        """The score with this record's own contest, which `finished` is the replay of."""
        winners = Counter(self.setup.lineup[athlete] for athlete in finished.position.winners)
        return Score(self.earlier.contests + 1, dict(Counter(self.earlier.wins) + winners))

    def as_of(self, version: int) -> "ContestRecord":
        """The record as it was after that many writes."""
        return replace(self, writes=self.writes[:version])
