"""A sheet as rows of text, whichever kind of file it came from."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from dicefield.sheets.limits import MAX_COLUMNS, check_rows, too_large


class Row(Struct, frozen=True):
    """A row with something in it. `number` counts from 1, and columns from 0."""

    number: int
    cells: dict[int, str]
    """Those that are not blank, from left to right."""

    def text(self, column: int) -> str:
        return self.cells.get(column, "")


class Grid(Struct, frozen=True):
    rows: list[Row]
    separator: str = ""


def filled_rows(lines: Iterable[Sequence[str]]) -> list[Row]:
    """Trim the cells and drop what is blank, stopping as soon as a limit is passed."""
    rows = []
    for number, line in enumerate(lines, start=1):
        cells = {
            column: text for column, cell in enumerate(line) if cell and (text := cell.strip())
        }
        if not cells:
            continue
        check_rows(number)
        if max(cells) >= MAX_COLUMNS:
            raise too_large(
                f"Row {number} goes on past column {MAX_COLUMNS}, which is the limit. "
                "Delete the columns that are not names or throws."
            )
        rows.append(Row(number, cells))
    return rows


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})
