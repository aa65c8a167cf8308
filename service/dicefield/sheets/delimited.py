"""Text split into cells, by whichever separator makes the most sense of it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from dicefield.sheets.grid import Grid, filled_rows
from dicefield.sheets.headings import Role, read_heading
from dicefield.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH, check_rows, too_large
from dicefield.sheets.marks import is_mark
from dicefield.sheets.remarks import Spot, Warnings, unreadable
from dicefield.sheets.typed_names import with_names_apart

_SEPARATORS = "\t;,| "
"""In order of preference, as a file with semicolons may have decimal commas too."""
_SAMPLE_CHARACTERS = 10_000
_SEP_LINE = re.compile(r'"?sep=(.)"?[\t;, ]*$', re.IGNORECASE | re.MULTILINE)
_DECORATION = re.compile(r"^(?:```\w*|[ |:+]{0,9}[-=]{3}[-= |:+]*)$", re.MULTILINE)
_WORD = re.compile(r"\d\S{0,20} m\b|\S+")
_HEADING = re.compile(r"(?:throw|round|attempt) \d|\d\w\w throw|second best|\S+", re.IGNORECASE)


def split_cells(text: str, warnings: Warnings) -> Grid:
    text = re.sub(r"\r\r\n|\r\n?|[\x85\u2028]", "\n", text).rstrip("\0\x1a") + "\n"
    # A spreadsheet may save thousands of empty rows below the table, which are no fault.
    text = text[: text.index("\n", len(text.rstrip("\n\t ,;")))]
    _check_size(text)
    # Code fences and the rules of a drawn table come along when text is pasted.
    text = _DECORATION.sub("", text)
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        sample = text.lstrip()[:_SAMPLE_CHARACTERS]
        separator = max(_SEPARATORS, key=lambda separator: _sense(sample, separator))
    rows = filled_rows(_lines(text, separator))
    grid = Grid(with_names_apart(rows, warnings) if separator in ",;|" else rows, separator)
    if separator == " ":
        _doubt_uneven_rows(grid, warnings)
    else:
        _refuse_open_quotes(grid)
    return grid


def _check_size(text: str) -> None:
    check_rows(text.count("\n") + 1)
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_LINE_LENGTH:
            raise too_large(
                f"Row {number} is longer than {MAX_LINE_LENGTH:,} characters, which is the limit. "
                "Give each athlete a line."
            )


def _sense(sample: str, separator: str) -> int:
    """How many cells are marks or headings, when the text is split in this way."""
    lines = (line for line in islice(_lines(sample, separator), 100) if len(line) > 1)
    cells = (cell.strip() for line in lines for cell in line[:MAX_COLUMNS])
    return sum(
        is_mark(cell) or (cell.replace(" ", "").isalnum() and _is_heading(cell))
        for cell in cells
        if cell
    )


def _is_heading(text: str) -> bool:
    return read_heading(text).role is not Role.UNKNOWN


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text)
    if separator == " ":
        yield from map(_split_at_spaces, lines)
        return
    done = 0
    try:
        for line in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            yield line
            done += 1
    except (csv.Error, ValueError):
        cause = "A cell has no end. Look for a quotation mark that is never closed."
        raise unreadable(Spot(done + 1), cause) from None


def _split_at_spaces(line: str) -> list[str]:
    """A typed line: a name, which may have spaces in it, and then the marks."""
    if re.search(r"[\t;|]|,(?!\d)|(?<!\d),", line):
        return [line]
    words = _WORD.findall(line)
    if len(words) > 1 and read_heading(words[0]).role is Role.NAME and _is_heading(words[1]):
        headings = _HEADING.findall(line)
        if read_heading(headings[1]).round == 1 and not is_mark(headings[1]):
            return headings
    # The throws start at the first mark, so that one mistyped after it is refused.
    start = next((at for at, word in enumerate(words) if at and is_mark(word)), len(words))
    name, marks = " ".join(words[:start]), words[start:]
    # "1. Ann: 51 64" is Ann's row, but "Class: 7" is a title, which its colon gives away.
    return [re.sub(r"^\d+[.)] |:$", "", name) if len(marks) > 1 else name, *marks]


def _doubt_uneven_rows(grid: Grid, warnings: Warnings) -> None:
    rows = [row for row in grid.rows if len(row.cells) > 1]
    if odd := next((row for row in rows if len(row.cells) != len(rows[0].cells)), None):
        warnings.add(
            "column_guessed",
            Spot(odd.number, 1),
            f"Only spaces separate the cells, and this row has {len(odd.cells)} where row "
            f"{rows[0].number} has {len(rows[0].cells)}. Check where each name ends.",
        )


def _refuse_open_quotes(grid: Grid) -> None:
    """A stray quotation mark swallows the rows after it into one cell."""
    for row in grid.rows:
        for column, text in row.cells.items():
            swallowed = text.partition("\n")[2].replace("\n", grid.separator)
            if any(cell and is_mark(cell) for cell in swallowed.split(grid.separator)[1:]):
                raise unreadable(
                    Spot(row.number, column),
                    "A quotation mark opens here and takes in the rows below. Close or remove it.",
                )
