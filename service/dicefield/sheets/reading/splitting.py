"""Signs that a line of text was not split into the cells that its writer meant."""

import re
from collections import Counter
from decimal import Decimal

from dicefield.sheets.reading.delimited import FIXED_WIDTH
from dicefield.sheets.reading.grid import Row, filled_columns
from dicefield.sheets.reading.marks import distances, is_mark, other_notation
from dicefield.sheets.reading.remarks import ANY_MARK
from dicefield.sheets.reading.table import Table

_HALVES = re.compile(r",\d{1,9},\d\d?(?: ?m)?(?=,|$)")


def refuse_unsplit(table: Table, separator: str) -> None:
    """Refuse fixed-width results, and a quotation mark that takes in the rows below it."""
    if separator == FIXED_WIDTH and not table.corrections.columns:
        in_feet = [row for row in table.grid if any(map(other_notation, row.texts()))]
        cause = f"These look like fixed-width results{', in feet and inches' if in_feet else ''}."
        advice = "Put commas between the cells, and give the marks in metres."
        raise table.refusal((in_feet or table.grid)[0], None, f"{cause} {advice}")
    for row in table.rows if separator else ():
        for column, text in row.cells.items():
            swallowed = text.partition("\n")[2].replace("\n", separator)
            if any(cell and is_mark(cell) for cell in swallowed.split(separator)[1:]):
                cause = "A quotation mark opens here and takes in the rows below."
                raise table.refusal(row, column, f"{cause} Close or remove it.")


def doubt_splitting(table: Table, separator: str) -> None:
    """A line with a cell too few or too many has the rest of its cells in the wrong columns."""
    rows = [row for row in table.rows if row.width and row.holds_throws()]
    if separator == ",":
        _check_decimal_commas(table, [row for row in rows if not table.is_settled(row)])
    widths = Counter(row.width for row in table.heading_rows[-1:] + rows if row.width)
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    full = [row for row in rows if row.width == usual]
    others = [at for at in filled_columns(full) if table.roles.get(at) not in {"name", "throw"}]
    end = max((at for at in others if all(at in row.cells for row in full)), default=0)
    fractional = [row for row in rows if any(mark % 1 for mark in table.marks(row))]
    for row in (row for row in rows if row.width != usual):
        earlier = table.uncounted(row, *row.texts(at for at in others if at < max(table.throws)))
        is_short = max(table.throws) < row.width <= end or earlier or fractional == [row]
        has_gap = len(row.cells) <= max(row.cells)
        is_long = widths[row.width] == 1 < len(full)
        is_long &= has_gap or (not table.headings and max(row.cells) >= usual)
        if separator == " " or (is_short if row.width < usual else is_long):
            verdict = f"has {row.width} cells where others have {usual}, so some may be misplaced"
            table.doubt_row("uneven_row", row, verdict, ANY_MARK)


def _check_decimal_commas(table: Table, rows: list[Row]) -> None:
    """Refuse where only a 51,25 that was cut in two explains the cells, and warn where it may."""
    paired = {row.number: _last_column_if_paired(row) for row in rows}
    all_pair_up = not table.headings and None not in paired.values()
    is_ragged = len({max(row.cells) for row in rows}) > 1
    only_pairs_line_up = all_pair_up and is_ragged and len(set(paired.values())) == 1
    low, has_warned = Decimal("0.6" if all_pair_up else "0.33"), False
    for row in rows:
        last, end = max(row.cells), max(table.headings, default=max(row.cells))
        overflows = last > end and is_mark(row.text(last))
        overflows &= is_ragged or paired[row.number] == end
        for at in sorted(set(table.throws) - set(table.corrections.columns)):
            if not _HALVES.fullmatch("," + (mark := f"{row.text(at)},{row.text(at + 1)}")):
                continue
            text = f"“{mark}” may be one mark with a decimal comma, but commas also separate the "
            text += f"cells. If so, write {mark.replace(',', '.')}, or use semicolons."
            is_cut = overflows or only_pairs_line_up or re.search(r",0\d", mark)
            if is_cut and table.heading(at + 1).kind in {"throw", "unknown"}:
                raise table.refusal(row, at, text)
            ratio = distances([row.text(at + 1)])[0] / (table.scale.typical or 1)
            if ratio and at + 1 in table.throws and not (has_warned or low < ratio < 1 / low):
                table.warnings.add("decimal_comma", table.spot(row, at), text)
                has_warned = True


def _last_column_if_paired(row: Row) -> int | None:
    """Where the row would end if every whole number after its first cell is half of a mark."""
    line = _HALVES.sub(",x", ",".join(["", *map(row.text, range(1, max(row.cells) + 1))]))
    return None if re.search(r",\d+(?:,|$)", line) else line.count(",")
