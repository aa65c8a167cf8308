"""What a game is: its choices, its variations and one scoring function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct

FACES = range(1, 7)

Faces = tuple[int, ...]
ChoiceValue = int | str


class Term(Struct, frozen=True):
    """One summand of a distance. Terms that read `faces` make up the chart named by `label`."""

    label: str
    metres: int
    faces: Faces = ()
    note: str = ""


class Foul(Struct, frozen=True):
    """Why a throw scores nothing. A roll that is a foul by itself names its `chart`."""

    name: str
    reason: str
    chart: str = ""


class Attempt(Struct, frozen=True):
    """Everything that decides one throw."""

    choice: ChoiceValue
    dice: Faces
    release: int
    wind: bool = False


Score = Sequence[Term] | Foul


@dataclass(frozen=True)
class Variation:
    id: str
    name: str
    description: str


@dataclass(frozen=True)
class Choice:
    """What an athlete may announce before rolling `dice` dice and the release die."""

    value: ChoiceValue
    label: str
    dice: int
    variation: Variation | None = None


@dataclass(frozen=True)
class Wording:
    """How a game presents itself under some variations."""

    name: str
    implement: str
    die_label: str
    formula: str


SIX_ROUNDS = Variation(
    "six-rounds", "Six rounds", "After round 3, the top three go on for three more throws."
)


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    score: Callable[[Attempt, frozenset[str]], Score]
    wording: Callable[[frozenset[str]], Wording]
    variations: tuple[Variation, ...]
    choices: tuple[Choice, ...]
    choice_field: str
    """What a choice is called in JSON."""
    default_choice: ChoiceValue
    must_choose: bool = False
    """Whether a throw has to name its choice, leaving the default to the odds alone."""
    wind: Variation | None = None
    """The variation that tosses a coin before each round."""
    throw_off_dice: int | None = None
    """How many dice are totalled in a throw-off, if it is not a whole throw."""
    separable: bool = False
    """A promise that speeds up the odds: the order of the dice does not matter, and the
    release adds its metres, or fouls, whatever the other dice show."""
