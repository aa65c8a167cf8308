"""Which rows are the headings, which are athletes, and which are left out."""

import re
from collections.abc import Callable
from decimal import Decimal
from statistics import median

from dicefield.sheets.limits import check_athletes
from dicefield.sheets.reading.grid import TOP_ROWS, Row
from dicefield.sheets.reading.headings import read_heading
from dicefield.sheets.reading.marks import Scale, distances, has_foul, is_mark, other_notation
from dicefield.sheets.reading.remarks import ANY_MARK
from dicefield.sheets.reading.table import Table

Summary = tuple[str, bool]  # What a row is of others, and whether that cannot be chance.

_RANKS: dict[str, Callable[..., Decimal]] = {"best": max, "least": min, "median": median}
_NO_ATHLETES = "No row has both a name and a mark."
_PRINTED_LINE = re.compile(r"(throw.?off|wind: heads)|(?:wind|winner|contest|date)(?::|$)", re.I)
"""The lines of our blank score sheet that are not athletes. The first two may hold numbers."""
_SUMMARY = re.compile(
    r"\b(?:(?:class |grand |round )?(?:totals?|sum|average|mean|best (?:throw|mark)|longest|winner)"
    r"|best|median|maximum|minimum|highest|lowest|shortest)\b:?",
    re.I,
)


def find_table(table: Table) -> None:
    """Set the headings, and leave out the titles above the table and the notes below it."""
    rows = table.rows
    scale = Scale(text for row in rows for text in row.texts())
    is_wide = any(len(row.cells) > 2 for row in rows)
    entries = [row for row in rows if _is_entry(row, scale if is_wide else None)]
    tiers = table.heading_rows = _heading_rows(table, entries)
    if not (tiers or entries):
        raise table.no_table(_NO_ATHLETES if rows else "The sheet is empty.")
    table.headings = dict(sorted({at: row.cells[at] for row in tiers for at in row.cells}.items()))
    start = tiers[-1].number if tiers else entries[0].number
    titles = [row for row in rows if row.number < start and not table.is_settled(row)]
    for row in titles:
        has_marks = len(scale.marks_in(*row.texts())) > bool(tiers) or _is_entry(row, scale)
        may_be_first = not tiers and (row.number + 1 == start or row.holds_throws())
        if row not in tiers:
            _leave_out(table, row, "it is above the table", warn=has_marks or may_be_first)
    taken = {row.number for row in titles + tiers}
    table.rows = _without_notes(table, [row for row in rows if row.number not in taken])
    if not table.rows:
        raise table.no_table(f"There are no athletes below row {start}.")


def _leave_out(table: Table, row: Row, reason: str, *, warn: bool = True) -> None:
    table.reasons[row.number] = reason
    if warn:
        table.doubt_row("row_left_out", row, f"was left out, as {reason}")


def _is_entry(row: Row, scale: Scale | None) -> bool:
    """Whether this could be an athlete's row. With a scale, "Class, 7" is told to be none."""
    label, marks = row.texts()[0], [text for text in row.texts() if is_mark(text)]
    if len(marks) != 1 or len(row.cells) < 2:
        return len(marks) > 1
    is_labelled = len(row.cells) == 2 and _is_label(label)
    is_detail = scale and (is_labelled or (distances(marks) and not scale.marks_in(*marks)))
    return is_mark(label) or not is_detail


def _is_label(text: str) -> bool:
    return text.endswith(":") or read_heading(text).kind == "other"


def _heading_rows(table: Table, entries: list[Row]) -> list[Row]:
    """None, one, or two where some headings are merged over others."""
    if named := [row for row in table.rows if table.corrections.rows.get(row.number) == "heading"]:
        return named
    top = {row.number: row for row in table.rows[:TOP_ROWS] if not table.is_settled(row)}
    known = [row for row in top.values() if row.is_headings()]
    row = known[0] if known else _unknown_headings(table, list(top.values()), entries)
    if not row:
        return []
    above, below = top.get(row.number - 1), top.get(row.number + 1)
    # Below numbered rounds, a 1 and a 2 are a place and a name.
    is_numbered = sum(bool(read_heading(text).round) for text in row.texts()) > 1
    if below and below in known and not is_numbered and below.cells != row.cells:
        return [row, below]
    heads_more = above and len(above.cells) > 1 and above.cells.keys() - row.cells.keys()
    return [above, row] if above and heads_more and not above.holds_throws() else [row]


def _unknown_headings(table: Table, top: list[Row], entries: list[Row]) -> Row | None:
    """The row that numbers the rounds or stands over the marks, in whatever words."""
    if not entries:
        return None
    first, marked = entries[0], [at for at, text in entries[0].cells.items() if is_mark(text)]
    if first.counts_rounds() and first in top:
        below = distances(text for row in entries[1:] for text in row.texts(marked))
        if any(mark > 4 * len(marked) or mark % 1 for mark in below):
            return first
        table.doubt_row("row_guessed", first, "was ranked, but may be the headings", ANY_MARK)
    above = [row for row in top if row.number < first.number and not row.holds_throws()]
    row = max(above[::-1], key=lambda row: len({*row.texts(marked)}), default=None)
    if not row or len(row.cells) < 2 or 2 * len(texts := row.texts(marked)) <= len(marked):
        return None
    is_known = any(each.kind != "unknown" or each.round == 1 for each in map(read_heading, texts))
    if not is_known and (len(set(texts)) < len(texts) or re.search(r"\d", "".join(texts))):
        table.doubt_row("row_left_out", row, "was read as the headings", ANY_MARK)
    return row


def _without_notes(table: Table, rows: list[Row]) -> list[Row]:
    """Notes start past the last mark, at a gap or at one of our own sheet's lines."""
    marked = [row for row in rows if any(map(is_mark, row.texts())) and not _is_printed(row)]
    end, kept = (marked or table.rows)[-1].number, []
    in_notes = in_printed = False
    for previous, row in zip([*rows[:1], *rows], rows, strict=False):
        in_printed |= row.number > end and _is_printed(row)
        in_notes |= row.number > max(end, previous.number + 1)
        if table.is_settled(row):
            kept.append(row)
        elif any(row.cells == tier.cells for tier in table.heading_rows):
            table.reasons[row.number] = "it repeats the headings"
            verdict = "repeats the headings. The rows above and below it were ranked together"
            table.doubt_row("row_left_out", row, verdict, ANY_MARK)
        elif in_printed or _is_printed(row):
            _leave_out(table, row, "it is one of the printed sheet’s own lines", warn=False)
        elif in_notes:
            _leave_out(table, row, "it is below the table and has no marks")
        else:
            kept.append(row)
    return kept


def _is_printed(row: Row) -> bool:
    line = _PRINTED_LINE.match(row.texts()[0])
    return bool(line and (line[1] or ":" in line[0] or not row.holds_throws()))


def choose_athletes(table: Table) -> None:
    """Now that the columns are known, leave out the rows that are labels or sum up others."""
    athletes: list[Row] = []
    numbers = table.headed("place", "number")
    summaries = _summaries(table, table.rows[::-1], _summaries(table, table.rows, {}))
    for place, row in enumerate(table.rows, start=1):
        name, throws = table.name(row), row.texts(table.throws)
        summary, is_sure = summaries.get(row.number, ("", False))
        is_sure |= bool(summary and _SUMMARY.search(name))
        is_numbered = name and re.search(r"\d", "".join(row.texts(numbers)))
        if table.is_settled(row) or (is_numbered and not is_sure):
            athletes.append(row)
        elif row.texts() == [str(place)] or not (name or re.search(r"\d", "".join(throws))):
            has_marks = throws or table.scale.marks_in(*row.texts()) - {Decimal(place)}
            _leave_out(table, row, "it has no name and no distance", warn=bool(has_marks))
        elif not throws and _is_label(name):
            _leave_out(table, row, "it has no throws and looks like a label")
        elif is_sure or (athletes and _SUMMARY.fullmatch(name)):
            _leave_out(table, row, f"it seems to be {summary or 'a summary'} of other rows")
        else:
            athletes.append(row)
            if summary:
                table.doubt_row("row_guessed", row, f"was ranked, but is {summary} of other rows")
    in_feet = (other_notation(text) for row in athletes for text in row.texts()[1:])
    if not athletes or (not (table.scale.typical or table.throws_are_headed) and any(in_feet)):
        raise table.no_table(_NO_ATHLETES)
    check_athletes(len(athletes))
    table.rows = athletes


def _summaries(table: Table, rows: list[Row], found: dict[int, Summary]) -> dict[int, Summary]:
    """Add the rows that sum up the group before them or, near the end, all before them."""
    everyone, group = list[Row](), list[Row]()
    for index, row in enumerate(rows):
        later = len(rows) - 1 - index
        for others in [group] * (len(group) < TOP_ROWS) + [everyone] * (later < 5):
            if summary := _summary(table.throws[:6], row, others, later):
                found[row.number] = summary
        if row.number not in found and row.texts(table.throws):
            group = group if group and abs(group[-1].number - row.number) == 1 else []
            group.append(row)
            everyone.append(row)
    return found


def _summary(throws: list[int], row: Row, others: list[Row], later: int) -> Summary | None:
    """The more rows come `later`, the more chances there are, so the closer a match must be."""
    values = [value for value in distances(row.texts(throws)) if value]
    if len(others) < 2 or len(values) <= bool(later) or has_foul(row.texts(throws)):
        return None
    columns = [*filter(any, (distances(each.text(at) for each in others) for at in throws))]
    if len(columns) != len(values) or [*map(min, columns)] == values == [*map(max, columns)]:
        return None
    is_loose, places = later < 3 <= len(values), min(int(v.as_tuple().exponent) for v in values)
    rounding = Decimal(10) ** places / 2 if places or is_loose else 0
    for size in (0, len(others)):  # A mean may leave the fouls out, or count them as 0.
        means = (Decimal(sum(marks)) / (size or len(marks)) for marks in columns)
        if all(abs(mean - value) <= rounding for mean, value in zip(means, values, strict=True)):
            others_are_whole = not any(mark % 1 for marks in columns for mark in marks)
            return "the mean", others_are_whole and any(value % 1 for value in values)
    if values == [*map(sum, columns)]:
        return "the sum", len(values) > 1
    ranks = (kind for kind, pick in _RANKS.items() if values == [*map(pick, columns)])
    return next(((f"the {kind}", False) for kind in ranks if is_loose), None)
