"""The athletes in a table, as they were written down."""

import re

from msgspec import Struct

from dicefield.sheets.columns import Columns, find_columns
from dicefield.sheets.decimal_commas import doubt_cut_marks, refuse_cut_marks
from dicefield.sheets.export import unguarded
from dicefield.sheets.grid import Grid, Row
from dicefield.sheets.headings import Role, read_heading
from dicefield.sheets.limits import check_athletes
from dicefield.sheets.marks import is_mark
from dicefield.sheets.remarks import NoTable, Spot, Warnings, unreadable
from dicefield.sheets.table import Table, find_table, leave_out_row

_SUMMARY_ROW = re.compile(
    r"(?:class |grand |round )?(?:totals?|sum|average|mean|best (?:throw|mark)|longest|winner):?"
    r"|(?:best|median|maximum|minimum|highest|lowest|shortest):?",
    re.IGNORECASE,
)


class Cell(Struct, frozen=True):
    text: str
    spot: Spot


class Entry(Struct, frozen=True):
    name: Cell
    throws: list[Cell]
    throw_offs: list[Cell] = []
    best: Cell | None = None


def read_entries(grid: Grid, warnings: Warnings) -> list[Entry]:
    table = find_table(grid.rows, warnings)
    if grid.separator == ",":
        refuse_cut_marks(table)
    columns = find_columns(table, warnings)
    if grid.separator == ",":
        doubt_cut_marks(table, columns.throws, warnings)
    rows = _athletes_rows(table, columns, warnings)
    if not rows:
        raise NoTable("No row has both a name and a mark.")
    check_athletes(len(rows))
    entries = [_entry(table, row, columns) for row in rows]
    if (
        len(entries) > 1
        and not columns.numbers
        and all(_names_a_round(entry.name.text) for entry in entries)
    ):
        text = "The rounds run down the sheet. Give each athlete a row, and each round a column."
        raise unreadable(entries[0].name.spot, text)
    return entries


def _athletes_rows(table: Table, columns: Columns, warnings: Warnings) -> list[Row]:
    rows: list[Row] = []
    footer = _footer(table.rows)
    for row in table.rows:
        name, throws = _name(row, columns), [*filter(None, map(row.text, columns.throws))]
        if row.number >= footer:
            if name or throws:
                leave_out_row(row, "it is below the table and has no marks", warnings)
        elif rows and _SUMMARY_ROW.fullmatch(name) and not any(map(row.text, columns.numbers)):
            leave_out_row(row, "it seems to sum up the rows above", warnings)
        elif name or throws:
            rows.append(row)
    return rows


def _footer(rows: list[Row]) -> int:
    """The row at which notes start: past the last mark, and past a gap."""
    start = rows[-1].number + 1
    for index in range(len(rows) - 1, 0, -1):
        if any(map(is_mark, rows[index].cells.values())):
            break
        if rows[index].number > rows[index - 1].number + 1:
            start = rows[index].number
    return start


def _name(row: Row, columns: Columns) -> str:
    name = " ".join(unguarded(row.text(column)) for column in columns.names)
    # A cell may wrap its text, and some programs pad it with NULs.
    return " ".join(filter(None, re.split(r"[\0\t\n\v\r]", name))).strip()


def _entry(table: Table, row: Row, columns: Columns) -> Entry:
    def cells(chosen: list[int]) -> list[Cell]:
        return [Cell(row.text(column), table.spot(row, column)) for column in chosen]

    return Entry(
        name=Cell(_name(row, columns), table.spot(row, columns.names[0])),
        throws=cells(columns.throws),
        throw_offs=cells(columns.throw_offs),
        best=cells(columns.bests)[0] if len(columns.bests) == 1 else None,
    )


def _names_a_round(name: str) -> bool:
    heading = read_heading(name)
    return heading.role is Role.THROW and bool(heading.round) and heading.stem in {"throw", "round"}
