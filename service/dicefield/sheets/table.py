"""Where in a sheet the table is: below any titles, and with or without headings."""

from msgspec import Struct

from dicefield.sheets.grid import Row
from dicefield.sheets.headings import Role, counts_rounds, holds_throws, is_headings, read_heading
from dicefield.sheets.marks import TOO_FAR, distances, is_mark
from dicefield.sheets.remarks import NoTable, Spot, Warnings, quoted

_MAX_TITLE_ROWS = 50


class Table(Struct, frozen=True):
    headings: dict[int, str]
    """By column. Empty if the sheet has none."""
    rows: list[Row]

    def spot(self, row: Row, column: int) -> Spot:
        return Spot(row.number, column, self.headings.get(column, ""))

    def texts(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def top(self, column: int) -> Row:
        """The first row with something in this column."""
        return next(row for row in self.rows if column in row.cells)

    def has_marks(self, column: int) -> bool:
        texts = self.texts(column)
        return bool(texts) and (all(map(is_mark, texts)) or bool(distances(texts)))


def find_table(rows: list[Row], warnings: Warnings) -> Table:
    if not rows:
        raise NoTable("The sheet is empty.")
    top = rows[:_MAX_TITLE_ROWS]
    index = next((index for index, row in enumerate(top) if is_headings(row)), None)
    if index is None:
        return _without_known_headings(rows, warnings)
    if index + 1 < len(rows) and _is_lower_tier(rows[index + 1], rows[index]):
        index += 1
    for row in rows[:index]:
        if holds_throws(row) and sum(map(is_mark, row.cells.values())) > 1:
            leave_out_row(row, "it is above the headings", warnings)
    return _below(rows, index, warnings)


def _is_lower_tier(row: Row, above: Row) -> bool:
    rounds = [text for text in above.cells.values() if read_heading(text).round]
    if counts_rounds(row) and len(rounds) > 1:
        return False  # The rounds are numbered already, so these are a place and a name, or marks.
    return row.cells != above.cells and is_headings(row)


def _below(rows: list[Row], index: int, warnings: Warnings) -> Table:
    """The table whose headings are in this row."""
    header, headings = rows[index], rows[index].cells
    above = rows[index - 1]
    if index and above.number == header.number - 1 and len(above.cells) > 1:
        # A heading that is merged over two rows is kept in the upper one.
        known = {at: text for at, text in above.cells.items() if _is_known(text)}
        headings = known | headings
    body = []
    for row in rows[index + 1 :]:
        if row.cells == header.cells:
            leave_out_row(row, "it repeats the headings. Those below it are ranked too", warnings)
        else:
            body.append(row)
    if not body:
        raise NoTable(f"There are no athletes below the headings in row {header.number}.")
    return Table(headings, body)


def _without_known_headings(rows: list[Row], warnings: Warnings) -> Table:
    start = next((at for at in range(len(rows)) if _starts_table(rows, at)), None)
    if start is None:
        raise NoTable("No row has both a name and a mark.")
    first = rows[start]
    if counts_rounds(first) and _dwarfs(rows[start + 1 :], first):
        _taken_as_headings(first, warnings)
        return _below(rows, start, warnings)
    for row in rows[:start]:
        if holds_throws(row):
            leave_out_row(row, "it looks like a title", warnings)
    above = rows[start - 1]
    if start and not holds_throws(above):
        if _stands_over_marks(above, first):
            if not any(
                _is_known(text) or read_heading(text).round for text in above.cells.values()
            ):
                _taken_as_headings(above, warnings)
            return _below(rows, start - 1, warnings)
        if above.number == first.number - 1:
            leave_out_row(above, "it has no marks and looks like a title", warnings)
    return Table({}, rows[start:])


def _starts_table(rows: list[Row], index: int) -> bool:
    """Whether this is an athlete's row, rather than a detail such as "Class, 7"."""
    row = rows[index]
    label, *values = row.cells.values()
    if not any(map(is_mark, values)) and not (values and is_mark(label)):
        return False
    following = rows[index + 1 : index + 4]
    if len(values) > 1 or all(len(each.cells) <= 2 for each in following):
        return True
    apart = following[0].number > row.number + 1 or not holds_throws(following[0])
    is_year = any(mark >= TOO_FAR for mark in distances(values))
    return not (apart or is_year or label.endswith(":") or read_heading(label).role is Role.OTHER)


def _dwarfs(rows: list[Row], counting: Row) -> bool:
    """Whether the marks below a 1, 2, 3 are too long for it to be three throws."""
    columns = [column for column, text in counting.cells.items() if is_mark(text)]
    below = distances(row.text(column) for row in rows for column in columns)
    return bool(below) and max(below) > 4 * len(columns)


def _stands_over_marks(row: Row, first: Row) -> bool:
    marked = [column for column, text in first.cells.items() if is_mark(text)]
    covered = sum(column in row.cells for column in marked)
    return len(row.cells) > 1 and 2 * covered > len(marked)


def _is_known(heading: str) -> bool:
    return read_heading(heading).role is not Role.UNKNOWN


def _taken_as_headings(row: Row, warnings: Warnings) -> None:
    text = f"{_opening(row)} was read as the headings. If it is an athlete, add headings above it."
    warnings.add("row_left_out", Spot(row.number), text)


def leave_out_row(row: Row, reason: str, warnings: Warnings) -> None:
    warnings.add("row_left_out", Spot(row.number), f"{_opening(row)} was left out, as {reason}.")


def _opening(row: Row) -> str:
    return quoted(", ".join(row.cells.values()))
