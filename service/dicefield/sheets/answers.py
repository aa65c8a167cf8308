"""What the API says about a score sheet."""

from msgspec import Struct


class SheetStanding(Struct):
    name: str
    place: int
    best: int | float | None
    second_best: int | float | None
    marks: list[int | float | None]


class SheetWarning(Struct):
    """What was read in one way, and may have been meant in another."""

    code: str
    message: str
    row: int | None
    """From 1."""
    column: int | None
    """From 1."""


class RankedSheet(Struct):
    standings: list[SheetStanding]
    warnings: list[SheetWarning]
