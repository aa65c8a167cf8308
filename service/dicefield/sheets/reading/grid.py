"""A sheet as rows of text, whichever kind of file it came from."""

from collections.abc import Iterable

from msgspec import Struct

from dicefield.sheets.limits import MAX_COLUMNS, check_rows, too_large
from dicefield.sheets.reading.headings import read_heading
from dicefield.sheets.reading.marks import distances, is_throw

TOP_ROWS = 50  # Searched for headings, or sampled.


class Row(Struct, frozen=True):
    """A row with something in it. `number` counts from 1, and columns from 0."""

    number: int
    cells: dict[int, str]
    """Those that are not blank, from left to right."""
    width: int = 0
    """How many cells its line of text was split into, blank ones too. 0 if it was not split."""

    def text(self, column: int) -> str:
        return self.cells.get(column, "")

    def texts(self, columns: Iterable[int] | None = None) -> list[str]:
        """What is not blank in these columns, or in all."""
        chosen = self.cells if columns is None else columns
        return [self.cells[column] for column in chosen if column in self.cells]

    def counts_rounds(self) -> bool:
        """Whether the row's only numbers are 1, 2, 3 and so on."""
        numbers = sorted(distances(self.texts()))
        return len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))

    def holds_throws(self) -> bool:
        """Whether a cell beside another is a distance or a foul, as in no row of headings."""
        return len(self.cells) > 1 and any(map(is_throw, self.texts())) and not self.counts_rounds()

    def is_headings(self) -> bool:
        """Whether the row is plainly the headings of a score sheet."""
        headings = [] if self.holds_throws() else [*map(read_heading, self.texts())]
        kinds = {heading.kind for heading in headings}
        # "Player" is a heading, and "Player 1" an athlete.
        named = "part" in kinds or any(each.kind == "name" and not each.round for each in headings)
        if self.counts_rounds():
            return named or kinds.isdisjoint({"unknown", "name"})
        rounds = {each.round for each in headings if each.kind == "throw"} - {None}
        return len(rounds) > 1 or (named and "throw" in kinds)


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Trim the cells and drop what is blank, stopping as soon as a limit is passed."""
    filled = []
    for row in rows:
        if cells := {at: text for at, cell in sorted(row.cells.items()) if (text := cell.strip())}:
            check_rows(row.number)
            if max(cells) >= MAX_COLUMNS:
                cause = f"Row {row.number} goes on past column {MAX_COLUMNS}, which is the limit."
                raise too_large(f"{cause} Delete the columns that are not names or throws.")
            filled.append(Row(row.number, cells, row.width))
    return filled


def filled_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})
