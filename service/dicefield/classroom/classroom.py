"""A class as it stands. This is stored as it is, so its fields never change."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dicefield.contest.setup import Dice
from dicefield.games import find_rules
from dicefield.games.game import ChoiceValue
from dicefield.games.rules import Rules
from dicefield.refusals import NotFound

MOST_PUPILS = 100
MOST_CONTESTS = 300
LONGEST_SERIES = 20


class Pupil(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    device: str | None = None
    """The hash of a token. Pupils who share a device are always in one group."""
    group: int | None = None
    assigned: ChoiceValue | None = None


class Heat(Struct, frozen=True):
    """One contest of a group's series."""

    grouping: int
    group: int
    number: int
    pupils: tuple[int, ...]
    """By entry. A lone pupil's rival is a computer, which is not listed."""


class Classroom(Struct, frozen=True):
    game: str
    variations: tuple[str, ...]
    dice: Dice = "server"
    group_size: int = 4
    series: int = 5
    """How many contests each group plays."""
    assign: tuple[ChoiceValue, ...] = ()
    """The choices that are shared out evenly among the pupils."""
    joining: bool = True
    grouping: int = 0
    """How many times the pupils have been put in groups."""
    started: bool = False
    last_pupil: int = 0
    pupils: tuple[Pupil, ...] = ()
    heats: tuple[Heat, ...] = ()

    @property
    def rules(self) -> Rules:
        return find_rules(self.game, self.variations)

    @property
    def groups(self) -> dict[int, list[Pupil]]:
        """Each group's members, by rising number."""
        numbers = sorted({pupil.group for pupil in self.pupils if pupil.group})
        return {number: self.members(number) for number in numbers}

    def members(self, group: int) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.group == group]

    def on_device(self, device: str) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.device == device]

    def heats_of(self, group: int) -> list[Heat]:
        return [heat for heat in self.heats if self.is_current(heat) and heat.group == group]

    def is_current(self, heat: Heat) -> bool:
        """Whether the heat's group is one of today's, and not one from before a regrouping."""
        return heat.grouping == self.grouping

    def pupil(self, pupil_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise NotFound("pupil_not_found", "This pupil is not in the class. Read the class again.")

    def names_in(self, heat: Heat) -> list[str]:
        """By entry. A removed pupil's throws stand, but not under their name."""
        names = {pupil.id: pupil.name for pupil in self.pupils}
        return [names.get(each, f"Former pupil {each}") for each in heat.pupils]

    def with_pupil(self, pupil_id: int, **changes: Any) -> "Classroom":
        changed = replace(self.pupil(pupil_id), **changes)
        pupils = tuple(changed if each.id == pupil_id else each for each in self.pupils)
        return replace(self, pupils=pupils)
