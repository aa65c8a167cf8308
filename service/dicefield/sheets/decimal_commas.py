"""Marks such as 51,25 that a comma-separated file has cut in two."""

import re
from itertools import pairwise
from statistics import median

from dicefield.sheets.grid import Row
from dicefield.sheets.headings import Role, read_heading
from dicefield.sheets.marks import distances, is_mark
from dicefield.sheets.remarks import Spot, Warnings, unreadable
from dicefield.sheets.table import Table

_FRACTION = re.compile(r"\d\d?(?: ?m)?")


def refuse_cut_marks(table: Table) -> None:
    """Refuse where the cells cannot be explained unless a comma was a decimal one."""
    for row in table.rows:
        overflows = bool(table.headings) and _overflows(row, table)
        for column in _cuts(row):
            suspect = overflows or re.match(r"0\d", row.text(column + 1))
            if suspect and _may_be_throws(table, column, column + 1):
                raise unreadable(*_complaint(table, row, column))
    if not table.headings and _only_pairs_line_up(table.rows):
        row = next(row for row in table.rows if _cuts(row))
        raise unreadable(*_complaint(table, row, _cuts(row)[0]))


def doubt_cut_marks(table: Table, throws: list[int], warnings: Warnings) -> None:
    """Warn where a throw is so unlike the others that it may be the end of the one before."""
    marks = distances(row.text(column) for row in table.rows for column in throws)
    typical = median(marks) if marks else 0
    all_pair_up = not table.headings and all(_paired_width(row) for row in table.rows)
    low, high = (typical * 6 / 10, typical * 14 / 10) if all_pair_up else (typical / 3, typical * 3)
    for row in table.rows:
        for column in _cuts(row):
            [fraction] = distances([row.text(column + 1)])
            if column in throws and column + 1 in throws and fraction and not low < fraction < high:
                warnings.add("decimal_comma", *_complaint(table, row, column))
                return


def _cuts(row: Row) -> list[int]:
    """The columns whose cell could be the metres of a mark, and the next one its fraction."""
    return [
        column
        for column, after in pairwise(row.cells)
        if after == column + 1
        and row.cells[column].isdecimal()
        and _FRACTION.fullmatch(row.cells[after])
    ]


def _may_be_throws(table: Table, *columns: int) -> bool:
    roles = {read_heading(table.headings.get(column, "")).role for column in columns}
    return roles <= {Role.THROW, Role.UNKNOWN}


def _overflows(row: Row, table: Table) -> bool:
    """Whether the row has marks beyond the headings, and the rows do not all end together."""
    last = max(row.cells)
    if last <= max(table.headings) or not is_mark(row.cells[last]):
        return False
    return _paired_width(row) == max(table.headings) + 1 or _is_ragged(table.rows[:50])


def _is_ragged(rows: list[Row]) -> bool:
    return len({max(row.cells) for row in rows}) > 1


def _paired_width(row: Row) -> int | None:
    """The row's width if every number after the first cell is one half of a mark."""
    cuts, pairs, column = set(_cuts(row)), 0, 1
    while column <= max(row.cells):
        if column in cuts:
            pairs, column = pairs + 1, column + 1
        elif row.text(column).isdecimal():
            return None
        column += 1
    return max(row.cells) + 1 - pairs


def _only_pairs_line_up(rows: list[Row]) -> bool:
    widths = {_paired_width(row) for row in rows}
    return len(widths) == 1 and None not in widths and _is_ragged(rows) and any(map(_cuts, rows))


def _complaint(table: Table, row: Row, column: int) -> tuple[Spot, str]:
    mark = f"{row.text(column)[:9]},{row.text(column + 1)}"
    return table.spot(row, column), (
        f"“{mark}” may be one mark with a decimal comma, but commas also separate the cells. "
        "Use decimal points, or semicolons between the cells."
    )
