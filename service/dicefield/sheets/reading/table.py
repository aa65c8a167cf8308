"""A grid, and the role that each of its rows and columns has been given so far."""

import re
from decimal import Decimal
from functools import cached_property

from msgspec import Struct

from dicefield.sheets.answers import ColumnRole, RowRole, SheetColumn, SheetReading, SheetRow
from dicefield.sheets.export import unguarded
from dicefield.sheets.reading.grid import Row, filled_columns, filled_rows
from dicefield.sheets.reading.headings import Heading, Kind, read_heading
from dicefield.sheets.reading.marks import Scale, distances, is_mark, numbers_in, other_notation
from dicefield.sheets.reading.remarks import ANY_MARK, NO_MARK, Spot, Unreadable, Warnings, quoted


class Corrections(Struct, frozen=True):
    """What the sheet's owner says of it, which outranks any guess. Columns count from 0."""

    columns: dict[int, ColumnRole] = {}
    rows: dict[int, RowRole] = {}
    cells: dict[tuple[int, int], str] = {}  # By row and column.


def longest_in(texts: list[str]) -> Decimal:
    return max(numbers_in(*texts), default=NO_MARK)


class Table:
    """`rows` starts as the whole grid, and ends as the athletes."""

    is_file = True

    def __init__(self, grid: list[Row], corrections: Corrections, warnings: Warnings) -> None:
        rows = {row.number: row for row in grid}
        for (number, column), text in corrections.cells.items():
            rows[number] = Row(number, rows.get(number, Row(number, {})).cells | {column: text})
        self.grid = filled_rows(map(rows.__getitem__, sorted(rows))) if corrections.cells else grid
        self.corrections, self.warnings = corrections, warnings
        self.rows = [row for row in self.grid if corrections.rows.get(row.number) != "left_out"]
        self.reasons: dict[int, str] = {}
        self.heading_rows: list[Row] = []
        self.headings: dict[int, str] = {}
        self.roles = dict(corrections.columns)
        self.throws: list[int] = []  # In the order of the rounds.
        self.throws_are_headed = False

    def having(self, role: ColumnRole) -> list[int]:
        return sorted(column for column in self.roles if self.roles[column] == role)

    def heading(self, column: int) -> Heading:
        return read_heading(self.headings.get(column, ""))

    def headed(self, *kinds: Kind) -> list[int]:
        return [column for column in self.headings if self.heading(column).kind in kinds]

    def texts(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def has_marks(self, column: int) -> bool:
        texts = self.texts(column)
        return bool(texts) and (all(map(is_mark, texts)) or bool(distances(texts)))

    def name(self, row: Row) -> str:
        name = " ".join(map(unguarded, row.texts(self.having("name"))))
        name = name if self.headings else name.removesuffix(":")
        # A cell may wrap its text, and some programs pad it with NULs.
        return " ".join(filter(None, re.split(r"[\0\t\n\v\r]", name))).strip()

    def marks(self, row: Row) -> list[Decimal]:
        return [mark for mark in distances(row.texts(self.throws)) if mark]

    @cached_property
    def scale(self) -> Scale:
        return Scale(text for row in self.rows for text in row.texts(self.throws))

    def uncounted(self, row: Row, *texts: str) -> set[Decimal]:
        """The numbers in these texts that could be throws, and are not among the row's."""
        return self.scale.marks_in(*texts).difference(self.marks(row))

    def is_settled(self, row: Row) -> bool:
        return row.number in self.corrections.rows

    def spot(self, row: Row, column: int | None) -> Spot:
        return Spot(row.number, column, "" if column is None else self.headings.get(column, ""))

    def top(self, column: int) -> Row:
        """The first row with something in this column, if there is one."""
        return next((row for row in self.rows if column in row.cells), self.rows[0])

    def warn(self, code: str, row: Row, column: int | None, text: str) -> None:
        """Warn of something that can change the marks of this row alone."""
        self.warnings.add(code, self.spot(row, column), text, longest_in(row.texts()))

    def doubt_row(self, code: str, row: Row, verdict: str, at_stake: Decimal | None = None) -> None:
        """Warn of a row, unless a correction settles it. By default, its numbers are at stake."""
        if not self.is_settled(row):
            text = f"{quoted(', '.join(row.texts()))} {verdict}."
            self.warnings.add(code, Spot(row.number), text, at_stake or longest_in(row.texts()))

    def doubt_column(self, code: str, at: int, verdict: str, at_stake: Decimal = ANY_MARK) -> None:
        """Warn of a column, unless a correction settles it."""
        if at not in self.corrections.columns:
            text = f"The column that starts with {quoted(self.top(at).text(at))} {verdict}."
            self.warnings.add(code, self.spot(self.top(at), at), text, at_stake)

    def refusal(self, row: Row, column: int | None, text: str) -> Unreadable:
        return Unreadable((self.spot(row, column), text))

    def no_table(self, cause: str) -> Unreadable:
        """The refusal for a sheet with nothing to rank, by the cell at fault if there is one."""
        for row in self.rows:
            for column, text in row.cells.items():
                if fault := other_notation(text):
                    return self.refusal(row, column, f"{quoted(text)} {fault}")
        advice = "Give each athlete a row, with a name and then a cell for each throw."
        return Unreadable((Spot(), f"{cause} {advice}"))

    def reading(self) -> SheetReading:
        roles: dict[int, RowRole] = {row.number: "athlete" for row in self.rows}
        roles |= {row.number: "heading" for row in self.heading_rows}
        rows = []
        for row in self.grid:
            reason = None if row.number in roles else self.reasons.get(row.number, "it was dropped")
            cells = [row.text(column) for column in range(max(row.cells) + 1)]
            rows.append(SheetRow(row.number, roles.get(row.number, "left_out"), cells, reason))
        width = max([*filled_columns(self.grid), *self.roles], default=-1) + 1
        columns = [SheetColumn(at + 1, self.roles.get(at, "other")) for at in range(width)]
        return SheetReading(columns, rows, faults=[])
