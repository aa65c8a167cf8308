"""Which columns are throws when no heading says so. Every doubtful call gets a warning."""

from collections.abc import Callable
from decimal import Decimal

from dicefield.games.rules import ROUNDS_FOR_ALL
from dicefield.sheets.marks import distances
from dicefield.sheets.remarks import Warnings, quoted
from dicefield.sheets.table import Table

_USUAL_ROUNDS = {ROUNDS_FOR_ALL, 2 * ROUNDS_FOR_ALL}
_SUMMARIES: dict[str, Callable[[Decimal, list[Decimal]], bool]] = {
    "the best throw": lambda value, marks: value == max(marks),
    "a total": lambda value, marks: value == sum(marks),
    "an average": lambda value, marks: (
        abs(value - sum(marks) / Decimal(len(marks))) <= Decimal("0.05")
    ),
}
_SAMPLE_ROWS = 100
_ADVICE = "Headings such as “Throw 1” and “Best” would settle it."


def guess_throws(table: Table, columns: list[int], name: int, warnings: Warnings) -> list[int]:
    marked = [column for column in columns if table.has_marks(column)]
    sides = [[each for each in marked if each > name], [each for each in marked if each < name]]
    side = max(sides, key=lambda side: sum(not _is_count(table, each) for each in side))
    # Text between two throws is a mark that was mistyped, and is refused as one.
    candidates = [column for column in columns if side and side[0] <= column <= side[-1]]
    for column in columns:
        if column not in candidates and not _is_count(table, column):
            reason = "it is apart from the throws" if column in marked else "it holds no marks"
            if column in marked or column not in table.headings:
                leave_out_column(table, column, reason, warnings)
    throws = _up_to_a_summary(table, _without_numbering(table, candidates, warnings), warnings)
    if len(throws) - 1 in _USUAL_ROUNDS and (summary := summary_of(table, throws[0], throws[1:])):
        leave_out_column(table, throws.pop(0), f"it looks like {summary}", warnings)
    if len(throws) > ROUNDS_FOR_ALL and len(throws) not in _USUAL_ROUNDS:
        _doubt(table, throws[-1], f"was read as the last of {len(throws)} throws", warnings)
    return throws


def _without_numbering(table: Table, columns: list[int], warnings: Warnings) -> list[int]:
    kept = list(columns)
    for column in columns:
        others = [each for each in kept if each != column]
        if others and _is_out_of_scale(table, column, others):
            leave_out_column(table, column, "it looks like a number, a total or a place", warnings)
            kept = others
    return kept


def _up_to_a_summary(table: Table, columns: list[int], warnings: Warnings) -> list[int]:
    for count in range(2, len(columns)):
        summary = summary_of(table, columns[count], columns[:count])
        if summary and count + 1 in _USUAL_ROUNDS and summary != "a total":
            _doubt(table, columns[count], f"was read as a throw, but may be {summary}", warnings)
        elif summary:
            reason = f"it looks like {summary}, though it may be throw {count + 1}"
            leave_out_column(table, columns[count], reason, warnings)
            for column in columns[count + 1 :]:
                leave_out_column(table, column, f"it comes after {summary}", warnings)
            return columns[:count]
    return columns


def summary_of(table: Table, column: int, throws: list[int]) -> str | None:
    """What this column works out from the throws, if it does so in nearly every row."""
    rows = table.rows[:_SAMPLE_ROWS]
    pairs = [
        (values[0], distances(map(row.text, throws)))
        for row in rows
        if (values := distances([row.text(column)])) and values[0]
    ]
    with_marks = sum(bool(distances(map(row.text, throws))) for row in rows)
    for summary, fits in _SUMMARIES.items():
        fitting = sum(bool(marks) and fits(value, marks) for value, marks in pairs)
        if fitting and fitting >= 0.75 * max(len(pairs), with_marks):
            return summary
    return None


def _whole_numbers(table: Table, column: int) -> list[int]:
    """The column's values, if all are bare whole numbers, as in "3" or "3."."""
    texts = [text.removesuffix(".") for text in table.texts(column)]
    return list(map(int, texts)) if all(t.isdecimal() and len(t) < 10 for t in texts) else []


def _is_count(table: Table, column: int) -> bool:
    """Whether the column numbers the rows, or holds their places."""
    numbers = _whole_numbers(table, column)
    return bool(numbers) and min(numbers) <= 1 and max(numbers) <= len(table.rows)


def _is_out_of_scale(table: Table, column: int, others: list[int]) -> bool:
    numbers = _whole_numbers(table, column)
    if not numbers:
        return False
    marks = sorted(distances(row.text(at) for row in table.rows[:_SAMPLE_ROWS] for at in others))
    if not marks:
        return False
    typical = marks[len(marks) // 2]
    if _is_count(table, column):
        return 1 in numbers and typical > 6
    return len(others) >= ROUNDS_FOR_ALL and (
        max(numbers) * 2 < typical or min(numbers) > max(marks[-1], Decimal(99))
    )


def leave_out_column(table: Table, column: int, reason: str, warnings: Warnings) -> None:
    _remark("column_left_out", table, column, f"was left out, as {reason}", warnings)


def _doubt(table: Table, column: int, verdict: str, warnings: Warnings) -> None:
    _remark("column_guessed", table, column, verdict, warnings)


def _remark(code: str, table: Table, column: int, verdict: str, warnings: Warnings) -> None:
    row = table.top(column)
    text = f"The column that starts with {quoted(row.text(column))} {verdict}. {_ADVICE}"
    warnings.add(code, table.spot(row, column), text)
