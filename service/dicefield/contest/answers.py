"""What the API says about a contest."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicefield.contest import setup
from dicefield.contest.names import MAX_NAME_LENGTH
from dicefield.games.answers import Assigned, Choice, Computer, GameId, Mark, Throw, Variations
from dicefield.games.rules import FIELD_SIZES

Id = Annotated[
    str, Meta(title="Id", pattern="^[a-z2-7]{24}$", description="It cannot be guessed or listed.")
]
Name = Annotated[
    str,
    Meta(
        title="Name",
        min_length=1,
        max_length=MAX_NAME_LENGTH,
        description="In any script. Names that differ only in case or Unicode form are one name.",
    ),
]
DiceSource = Annotated[
    setup.Dice,
    Meta(title="DiceSource", description="Whether the server rolls, or real dice may be typed in."),
]
Order = Annotated[
    setup.Order, Meta(title="Order", description="Whether the order is drawn, or kept as given.")
]
AthleteIndex = Annotated[
    int,
    Meta(
        title="AthleteIndex", ge=0, le=FIELD_SIZES[-1] - 1, description="An index into `athletes`."
    ),
]
AthleteIndices = Annotated[Sequence[AthleteIndex], Meta(title="AthleteIndices")]
Status = Annotated[Literal["playing", "throw-off", "finished"], Meta(title="Status")]
FromOne = Annotated[int, Meta(ge=1)]
Moment = Annotated[datetime, Meta(tz=True)]


class Draw(Struct):
    order: list[Name]


class Stored(Struct):
    id: Id
    created_at: Moment
    expires_at: Moment
    """Each write puts this off. A class's contests expire with the class."""


class Athlete(Struct):
    name: Name
    entry: int
    """The index as submitted, which a rematch keeps."""
    computer: Computer
    assigned: Assigned
    retired: bool
    retired_after: int | None
    """How many throws had been made by then."""


class ContestThrow(Throw, kw_only=True):
    """A throw, with its place in the contest."""

    number: FromOne
    athlete: AthleteIndex
    round: int | None
    """Null in a throw-off."""
    source: DiceSource


class Standing(Struct):
    athlete: AthleteIndex
    name: Name
    place: FromOne
    best: Mark
    second_best: Mark
    marks: Sequence[Mark]
    """One for each round thrown in. Throw-offs are left out."""


class Next(Struct):
    number: FromOne
    athlete: AthleteIndex
    round: int | None
    """Null in a throw-off."""
    choices: Annotated[list[Choice], Meta(min_length=1)]
    mark_to_beat: int | None
    """The others' longest mark; in a throw-off, the top result of this attempt."""
    wind: bool | None
    """The round's coin. Null without wind, in a throw-off, and in a `physical` contest until the
    round's first throw."""


class Cut(Struct):
    through: AthleteIndices
    """In the order of rounds 4 to 6. A retired athlete can hold a place."""


class ThrowOff(Struct):
    athletes: AthleteIndices
    attempt: FromOne


class Fairness(Struct):
    commitment: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    """The seed's SHA-256."""
    seed: str | None
    """A drawn seed is shown at the finish, and never in a `physical` contest."""
    seeded: bool
    """Whether the creator chose the seed."""
    checkable: bool
    """False with real dice."""
    note: str
    """What the contest proves, in words."""


class Contest(Stored):
    version: FromOne
    """It rises with every write, an undo too."""
    game: GameId
    variations: Variations
    dice: DiceSource
    order: Order
    rounds: int
    status: Status
    athletes: list[Athlete]
    """In the first round's order."""
    throws: list[ContestThrow]
    standings: list[Standing]
    """By place."""
    next: Next | None
    """Null once the contest is finished."""
    cut: Cut | None
    """Null until the cut is made."""
    throw_off: ThrowOff | None
    """The present or last attempt of a throw-off, if there has been one."""
    winner: int | None
    """An athlete. Null until the finish, and where several share place 1."""
    can_undo: bool
    rematch: str | None
    """The id of the contest that followed."""
    fairness: Fairness


class Tokens(Struct):
    host: str
    athletes: list[str]
    """In the order of the contest's `athletes`."""


class CreatedContest(Contest):
    tokens: Tokens
