"""Typed lines such as "Ann: 51, X, 64", in which no separator comes after the name."""

import re
from statistics import median

from dicefield.sheets.grid import Row
from dicefield.sheets.headings import holds_throws, is_headings
from dicefield.sheets.marks import distances, is_mark
from dicefield.sheets.remarks import Spot, Warnings, quoted

_NAME_AND_MARK = re.compile(r"(.{1,60}?)(?: ?: ?| [-–=] | )([\d.,]+ ?m?|[^\W\d]+|[-–×])")


def with_names_apart(rows: list[Row], warnings: Warnings) -> list[Row]:
    """Split each first cell, if all end in what looks like a throw and no heading objects."""
    athletes = [row for row in rows if len(row.cells) > 1 and holds_throws(row)]
    parts = {row.number: pair for row in athletes if (pair := _parts(row.text(0)))}
    if not athletes or len(parts) < len(athletes):
        return rows
    last = max(max(row.cells) for row in athletes)
    if any(max(row.cells) <= last and is_headings(row) for row in rows[:50]):
        return rows
    firsts = distances(mark for _, mark in parts.values())
    others = distances(text for row in athletes for text in row.cells.values())
    # "Player 1" and "Ann F" are whole names.
    if not firsts or (others and not 1 / 2 < median(firsts) / (median(others) or 1) < 2):
        return rows
    if len(parts) > 1 and len({name for name, _ in parts.values()}) == 1:
        return rows
    top = athletes[0]
    if top.text(0) == " ".join(parts[top.number]):
        text = f"{quoted(top.text(0))} was read as a name and a throw, as were the cells below it."
        warnings.add("column_guessed", Spot(top.number, 0), f"{text} Headings would settle it.")
    return [_split(row, *parts[row.number]) if row.number in parts else row for row in rows]


def _parts(text: str) -> tuple[str, str] | None:
    match = _NAME_AND_MARK.fullmatch(text)
    return (match[1], match[2]) if match and is_mark(match[2]) and not is_mark(text) else None


def _split(row: Row, name: str, mark: str) -> Row:
    rest = {column + 1: text for column, text in row.cells.items() if column}
    return Row(row.number, {0: name, 1: mark} | rest)
