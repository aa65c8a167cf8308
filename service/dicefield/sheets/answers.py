"""What ranking a score sheet answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ColumnRole = Literal["name", "throw", "throw_off", "best", "other"]
RowRole = Literal["athlete", "heading", "left_out"]


class SheetStanding(Struct):
    """An athlete's place. Marks are in metres."""

    name: str
    place: int
    best: int | float | None
    second_best: int | float | None
    marks: list[int | float | None]
    """One for each throw that was made. Null is a foul."""


class SheetRemark(Struct):
    """Something to say of a place in the sheet. Rows and columns count from 1."""

    message: str
    row: int | None
    column: int | None


class SheetWarning(SheetRemark):
    """What was read in one way, and may have been meant in another.

    Rows and columns count from 1, and are null where they do not apply.
    """

    code: str
    """Such as `row_left_out` or `outlying_mark`. docs/score-sheets.md lists them all."""
    could_change_winner: bool
    """Whether to have someone check this before a winner is announced."""


class SheetColumn(Struct):
    """What a column was taken for."""

    column: int
    role: Annotated[ColumnRole, Meta(title="SheetColumnRole")]
    """Several `name` columns are joined. A `best` is only checked, and `other` is not counted."""


class SheetRow(Struct):
    """A row that has something in it, and what it was taken for."""

    row: int
    role: Annotated[RowRole, Meta(title="SheetRowRole")]
    cells: list[str]
    """From column 1 to the last that is not blank."""
    reason: str | None
    """Why the row was left out, if it was."""


class SheetReading(Struct):
    """How a file was read, cell by cell. Rows and columns count from 1."""

    columns: list[SheetColumn]
    rows: list[SheetRow]
    faults: list[SheetRemark]
    """Why the sheet was refused, if it was. Only the first 20 are listed."""


class RankedSheet(Struct):
    """The standings of a score sheet."""

    standings: list[SheetStanding]
    """By place, and then in the sheet's order."""
    warnings: list[SheetWarning]
    reading: SheetReading | None
    """Null for a sheet that was sent as JSON."""
