"""A score sheet in, standings and warnings out."""

from collections.abc import Sequence
from typing import Any

from dicefield.games.rules import Rules
from dicefield.sheets.delimited import split_cells
from dicefield.sheets.encoding import decode
from dicefield.sheets.entries import Cell, Entry, read_entries
from dicefield.sheets.grid import Grid
from dicefield.sheets.headings import holds_throws
from dicefield.sheets.limits import check_athletes
from dicefield.sheets.remarks import NoTable, Spot, Warnings, quoted
from dicefield.sheets.standings import rank
from dicefield.sheets.workbook import not_a_sheet, read_worksheets

Ranked = dict[str, Any]
Written = str | int | float | None


_ZIP = b"PK\x03\x04"
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old xls file, or a workbook with a password",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a gzip file",
    b"{\\rtf": "rich text",
}


def rank_file(data: bytes, rules: Rules | None = None, codec: str | None = None) -> Ranked:
    """Rank CSV, pasted text or xlsx. What the file is, is told from its bytes."""
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise not_a_sheet(kind)
    if data.startswith(_ZIP):
        return _rank_workbook(read_worksheets(data), rules)
    warnings = Warnings()
    grid = split_cells(decode(data, codec, warnings), warnings)
    return _ranked(read_entries(grid, warnings), rules, warnings)


def rank_athletes(athletes: Sequence[tuple[str, Sequence[Written]]], rules: Rules | None) -> Ranked:
    """Rank names and their marks, in which None is a foul."""
    check_athletes(len(athletes))
    entries = [
        Entry(
            Cell(name, Spot(field=f"athletes.{index}.name")),
            [
                Cell("X" if mark is None else str(mark), Spot(field=f"athletes.{index}.marks.{at}"))
                for at, mark in enumerate(marks)
            ],
        )
        for index, (name, marks) in enumerate(athletes)
    ]
    return _ranked(entries, rules, Warnings())


def _rank_workbook(worksheets: dict[str, Grid], rules: Rules | None) -> Ranked:
    """Rank the first worksheet that has a table, passing over covers and notes."""
    refusals = []
    titles = list(worksheets)
    for index, title in enumerate(titles):
        warnings = Warnings()
        try:
            entries = read_entries(worksheets[title], warnings)
        except NoTable as refusal:
            refusals.append(refusal)
            continue
        if unread := [each for each in titles[index + 1 :] if _has_marks(worksheets[each])]:
            text = f"Only the worksheet {quoted(title)} was read, and not {quoted(unread[0])}."
            warnings.add("other_worksheets", Spot(), f"{text} Save with the one to rank open.")
        return _ranked(entries, rules, warnings)
    raise refusals[0] if refusals else NoTable("The workbook is empty.")


def _has_marks(grid: Grid) -> bool:
    return any(len(row.cells) > 1 and holds_throws(row) for row in grid.rows)


def _ranked(entries: list[Entry], rules: Rules | None, warnings: Warnings) -> Ranked:
    return {"standings": rank(entries, rules, warnings), "warnings": warnings.describe()}
