"""The worksheets of an xlsx file, as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from dicefield.refusals import Refusal, TooLarge, Unsupported
from dicefield.sheets.grid import Grid, Row, filled_rows
from dicefield.sheets.limits import MAX_UNPACKED_BYTES, MAX_XML_TAGS, too_large
from dicefield.sheets.remarks import Spot, quoted, unreadable

if TYPE_CHECKING:
    from openpyxl import Workbook

_ROWS_IN_EXCEL = 2**20
_MAX_CELLS = 2_000_000
"""Blank ones too, as openpyxl makes up every cell to the left of a stray one."""
_EMPTY_RESULT = "\0"
"""Stands for a formula whose saved result is empty text, to tell it from one with no result."""
_SAVE_THE_TABLE = "Copy the score table into a new file, or save it as CSV."

# These are about features that would be lost on saving, and nothing is saved.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def not_a_sheet(kind: str) -> Unsupported:
    detail = f"This is {kind}, which cannot be read. Save the sheet as xlsx or CSV, or paste it."
    return Unsupported("unsupported_media_type", detail, {"sheet": [detail]})


def read_worksheets(data: bytes) -> dict[str, Grid]:
    """Each visible worksheet with something in it, by title: first the one that was open."""
    try:
        _check_package(data)
        sheets = _read(data, data_only=False)
        if any(_has_formula(row) for rows in sheets.values() for row in rows):
            saved = _read(data, data_only=True)
            sheets = {title: _with_results(rows, saved[title]) for title, rows in sheets.items()}
    except Refusal:
        raise
    except Exception as error:  # A damaged file can make zipfile and openpyxl raise anything.
        cause = "This xlsx file is damaged. Open it, and save it again as xlsx or CSV."
        raise unreadable(Spot(), cause) from error
    return {title: Grid(rows) for title, rows in sheets.items() if rows}


def _check_package(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = package.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise not_a_sheet("a zip file other than xlsx (such as ods, numbers or docx)")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 2**20} MiB"
            raise too_large(f"This xlsx file unpacks to more than {limit}. {_SAVE_THE_TABLE}")
        tags = 0
        for part in parts:
            if part.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise zipfile.BadZipFile("An xlsx file is stored or deflated.")
            # A read with a size holds back a part that is larger than it claims to be.
            with package.open(part) as content:
                unpacked = content.read(part.file_size + 1)
            if part.compress_size > part.file_size + 1024:
                raise zipfile.BadZipFile("A part holds more than it claims.")
            tags += unpacked.count(b"<")
        if tags > MAX_XML_TAGS:
            raise too_large(f"This xlsx file has over {MAX_XML_TAGS:,} XML tags. {_SAVE_THE_TABLE}")


def _open(data: bytes, data_only: bool) -> "Workbook":
    from openpyxl.reader.excel import ExcelReader  # Slow to import, and seldom needed.

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    parts = [relation.target for _, relation in reader.parser.find_sheets()]
    if len(set(parts)) < len(parts):
        raise zipfile.BadZipFile("Two worksheets share a part, which would be read for each.")
    reader.read()
    return reader.wb


def _read(data: bytes, *, data_only: bool) -> dict[str, list[Row]]:
    book = _open(data, data_only)
    budget = _MAX_CELLS

    def lines(sheet: Any) -> Iterator[list[str]]:
        nonlocal budget
        sheet.reset_dimensions()  # Some programs state them wrongly, which would cut rows off.
        for cells in islice(sheet.iter_rows(), _ROWS_IN_EXCEL):
            budget -= len(cells) + 1
            if budget < 0:
                raise too_large(
                    f"This xlsx file spans over {_MAX_CELLS:,} cells. {_SAVE_THE_TABLE}"
                )
            yield [_text(cell) for cell in cells]

    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    visible.sort(key=lambda sheet: sheet is not book.active)
    return {sheet.title: _rows(sheet.title, lines(sheet)) for sheet in visible}


def _rows(title: str, lines: Iterator[list[str]]) -> list[Row]:
    try:
        return filled_rows(lines)
    except TooLarge as refusal:
        raise too_large(f"Worksheet {quoted(title)}: {refusal.detail}") from None


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return _EMPTY_RESULT if cell.data_type == "str" else ""
    if isinstance(value, float):
        return f"{value:.15g}"  # As a spreadsheet shows it: 21.15, not 21.149999999999999.
    return str(getattr(value, "text", value))


def _has_formula(row: Row) -> bool:
    return any(text.startswith(("=", _EMPTY_RESULT)) for text in row.cells.values())


def _with_results(formulas: list[Row], saved: list[Row]) -> list[Row]:
    """Each formula's saved result. One with none stays as it is, so as not to pass for a blank."""
    results = {row.number: row.cells for row in saved}
    merged = ((row.number, row.cells | results.get(row.number, {})) for row in formulas)
    rows = (
        Row(number, {column: text for column, text in cells.items() if text != _EMPTY_RESULT})
        for number, cells in merged
    )
    return [row for row in rows if row.cells]
