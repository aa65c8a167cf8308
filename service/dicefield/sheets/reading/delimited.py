"""Text split into cells, by whichever separator makes the most sense of it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from dicefield.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH, check_rows, too_large
from dicefield.sheets.reading.grid import TOP_ROWS, Row, filled_rows
from dicefield.sheets.reading.headings import read_heading
from dicefield.sheets.reading.marks import Scale, distances, has_foul, is_mark, other_notation
from dicefield.sheets.reading.remarks import Spot, Unreadable, Warnings, quoted

FIXED_WIDTH = "  "
_SEPARATORS = "\t;,| "
"""In order of preference, as a file with semicolons may have decimal commas too."""
_SAMPLE_CHARACTERS = 10_000
_SEP_LINE = re.compile(r'"?sep=(.)"?[\t;, ]*$', re.IGNORECASE | re.MULTILINE)
_DECORATION = re.compile(r"^(?:```\w*|[ |:+]{0,9}[-=]{3}[-= |:+]*)$", re.MULTILINE)
_WORD = re.compile(r"\d\S{0,20} m\b|\S+")
_HEADING = re.compile(r"(?:throw|round|attempt) \d|\d\w\w throw|second best|\S+", re.IGNORECASE)
_LAST_MARK = re.compile(r"(.{1,80}?)(\s?[:=,;|]\s*|\s[-–]\s|\s+)([\d.,]+\s?m?|[^\W\d]+|[-–×])")
# With no separator: a name, a gap, further words such as a school, and then a number.
_ALIGNED = re.compile(r"(?!.*(?:[\t;|]|\D, *\d))(?>.*?[^\W\d]{2})(?>.*?  )(?>.*?[^\W\d]{2}).*\d")


def split_cells(text: str, warnings: Warnings) -> tuple[list[Row], str]:
    """The rows of CSV, or of typed or pasted text, and the separator that was used."""
    text = re.sub(r"\r\r\n|\r\n?|[\x85\u2028]", "\n", text).rstrip("\0\x1a") + "\n"
    # A spreadsheet may save thousands of empty rows below the table, which are no fault.
    text = text[: text.index("\n", len(text.rstrip("\n\t ,;")))]
    check_rows(text.count("\n") + 1)
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_LINE_LENGTH:
            cause = f"Row {number} is longer than {MAX_LINE_LENGTH:,} characters"
            raise too_large(f"{cause}, which is the limit. Give each athlete a line.")
    # Code fences and the rules of a drawn table come along when text is pasted.
    text = _DECORATION.sub("", text)
    if declared := _SEP_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text.lstrip()[:_SAMPLE_CHARACTERS])
    lines = enumerate(_lines(text, separator), start=1)
    rows = filled_rows(Row(number, dict(enumerate(line)), len(line)) for number, line in lines)
    return _with_names_apart(_with_headings_spread(rows), warnings), separator


def _separator(sample: str) -> str:
    def sense(separator: str) -> tuple[int, int]:
        """How many cells are marks or headings, and how many lines are split, in this way."""
        lines = [line for line in islice(_lines(sample, separator), 100) if len(line) > 1]
        cells = (cell.strip() for line in lines for cell in line[:MAX_COLUMNS])
        return sum(is_mark(cell) or _is_heading(cell) for cell in cells if cell), len(lines)

    unworded = re.sub(r"[^\W\d]+", lambda word: "" if is_mark(word[0]) else word[0], sample)
    lines = [line for line in unworded.split("\n") if re.search(r"\d\d", line)]
    is_fixed = 2 * len([*filter(_ALIGNED.match, lines)]) > max(len(lines), 2)
    return FIXED_WIDTH if is_fixed else max(_SEPARATORS, key=sense)


def _is_heading(text: str) -> bool:
    return bool(re.fullmatch(r"\d*[^\W\d][\w ]*", text)) and read_heading(text).kind != "unknown"


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    if separator in {" ", FIXED_WIDTH}:
        yield from (_split_at_spaces(line.strip(), separator) for line in text.split("\n"))
        return
    done = 0
    try:
        for line in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            yield line
            done += 1
    except (csv.Error, ValueError):
        cause = "A cell has no end. Look for a quotation mark that is never closed."
        raise Unreadable((Spot(done + 1), cause)) from None


def _split_at_spaces(line: str, separator: str) -> list[str]:
    """A typed line: a name, which may have spaces in it, and then the marks."""
    words = _WORD.findall(line)
    if separator == " " and re.search(r"[\t;|]|,(?!\d)|(?<!\d),", line):
        return [line]
    if separator == FIXED_WIDTH or not any(map(is_mark, words)):
        return re.split(r" {2,}", line)
    if len(words) > 1 and read_heading(words[0]).kind == "name" and _is_heading(words[1]):
        headings = _HEADING.findall(line)
        if read_heading(headings[1]).round == 1 and not is_mark(headings[1]):
            return headings
    # The throws start at the first mark, so that one mistyped after it is refused.
    starts = (at for at, word in enumerate(words) if at and (is_mark(word) or other_notation(word)))
    start = next(starts, len(words))
    name, marks = " ".join(words[:start]), words[start:]
    # "1. Ann: 51 64" is Ann's row, but "Class: 7" is a title, which its colon gives away.
    return [re.sub(r"^\d+[.)] |:$", "", name) if len(marks) > 1 else name, *marks]


def _with_names_apart(rows: list[Row], warnings: Warnings) -> list[Row]:
    """Split first cells such as "Ann: 51" and "Ann 51", where the row has room for a throw."""
    scale = Scale(text for row in rows for text in row.texts())
    joined = {row.number: parts for row in rows if len(parts := _peeled(row.text(0), 1)) > 1}
    namesakes = Counter(name for name, _ in joined.values())  # "Player 1" is a whole name.
    plain = [row for row in rows if row.number not in joined and row.holds_throws()]
    headings = [row for row in rows[:TOP_ROWS] if row.is_headings()][:1]
    room = max((row.width for row in headings or plain), default=0)
    fits = any(scale.marks_in(mark) or not scale.typical for _, mark in joined.values())
    split: dict[int, Row] = {}
    for row in (row for row in rows if row.number in joined):
        has_colon = ":" in row.text(0) and not headings
        name, *marks = _peeled(row.text(0), max(room - row.width if room else fits, has_colon))
        cells = [name, *marks, *map(row.text, range(1, max(row.cells) + 1))]
        is_likely = not plain or scale.marks_in(*marks) or marks in (["x"], ["X"])
        if len(marks) > (namesakes[name] > 1) and is_likely and len(cells) > 2:
            split[row.number] = Row(row.number, dict(enumerate(cells)), row.width + len(marks))
            text = f"{quoted(row.text(0))} was read as the name {quoted(name)} and a throw"
            if len(plain) >= len(joined) or (plain and not has_colon):
                warnings.add("uneven_row", Spot(row.number, 0), f"{text}, unlike other rows.")
            elif len(split) == 1 and row.text(0) == " ".join(cells[:2]):
                warnings.add("column_guessed", Spot(row.number, 0), f"{text}, as were those below.")
    return filled_rows(split.get(row.number, row) for row in rows) if split else rows


def _peeled(text: str, most: int) -> list[str]:
    """The text less up to `most` marks from its end, but none before a colon; then those marks."""
    parts = most and len(text) < 100 and not is_mark(text) and _LAST_MARK.fullmatch(text)
    if not parts or not is_mark(parts[3]):
        return [text]
    return [*_peeled(parts[1], 0 if ":" in parts[2] else most - 1), parts[3]]


def _with_headings_spread(rows: list[Row]) -> list[Row]:
    """Line up two rows of headings from a web page, where a merged cell is pasted as one cell.

    The lower row holds only the rounds, and belongs under one heading of the upper row.
    """
    for index, (upper, lower) in enumerate(pairwise(rows[:TOP_ROWS])):
        count, first = len(lower.cells), min(lower.cells)
        is_upper = not any(is_mark(text) or read_heading(text).round for text in upper.texts())
        is_lower = [read_heading(text).round for text in lower.texts()] == [*range(1, count + 1)]
        if not (is_upper and is_lower and count > 1) or (first and first + 1 not in upper.cells):
            continue
        body = [row for row in rows[index + 2 : TOP_ROWS] if row.holds_throws()]
        fit = {at: _fit(text, body, range(at, at + count)) for at, text in upper.cells.items()}
        if len(fit) > 1 and fit[start := max(fit, key=fit.__getitem__)]:
            spread = {at + (count - 1) * (at > start): text for at, text in upper.cells.items()}
            rounds = Row(lower.number, dict(enumerate(lower.texts(), start)))
            rows = [*rows[:index], Row(upper.number, spread), rounds, *rows[index + 2 :]]
            return filled_rows(rows)
    return rows


def _fit(heading: str, body: list[Row], run: range) -> int:
    """How well these columns do as throws: marks alike in size, with their best beside them."""
    texts = [text for row in body for text in row.texts(run)]
    scale, beside = Scale(texts), [run.start - 1, run.stop]
    if read_heading(heading).kind not in {"throw", "unknown"} or not any(map(is_mark, texts)):
        return 0
    tops = [(max(distances(row.texts(run)), default=0), row) for row in body]
    bests = [top in distances(row.texts(beside)) for top, row in tops]
    return 2 * sum(bests) + sum(has_foul([text]) or bool(scale.marks_in(text)) for text in texts)
