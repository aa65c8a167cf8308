"""Which columns hold the names and the throws, by their headings where there are any."""

from collections import Counter

from msgspec import Struct

from dicefield.sheets.grid import filled_columns
from dicefield.sheets.headings import Heading, Role, bracketed_round, read_heading
from dicefield.sheets.marks import is_mark
from dicefield.sheets.remarks import NoTable, Warnings, quoted, unreadable
from dicefield.sheets.table import Table
from dicefield.sheets.unlabelled import guess_throws, leave_out_column, summary_of

Headings = dict[int, Heading]


class Columns(Struct, frozen=True):
    names: list[int]
    throws: list[int]
    """In the order of the rounds."""
    throw_offs: list[int]
    bests: list[int]
    numbers: list[int]


def find_columns(table: Table, warnings: Warnings) -> Columns:
    headings = _headings(table)
    unknown = [
        column
        for column in filled_columns(table.rows)
        if column not in headings or headings[column].role is Role.UNKNOWN
    ]
    throws = _labelled_throws(table, headings)
    if len(throws) < 2:
        throws = _summed_up(table, headings, throws or _having(headings, Role.BEST)) or throws
    names = _names(table, headings, [each for each in unknown if each not in throws], warnings)
    unknown = [column for column in unknown if column not in names and column not in throws]
    if throws:
        doubtful = sorted(unknown + _passed_over(headings, throws))
        _account_for(table, doubtful, names[0], throws, warnings)
    else:
        throws = guess_throws(table, unknown, names[0], warnings) or _having(headings, Role.BEST)
    if not throws:
        raise NoTable("No column holds throws.")
    return Columns(
        names,
        throws,
        throw_offs=_having(headings, Role.THROW_OFF),
        bests=_having(headings, Role.BEST),
        numbers=_having(headings, Role.NUMBER),
    )


def _headings(table: Table) -> Headings:
    headings = {column: read_heading(text) for column, text in sorted(table.headings.items())}
    plain = {heading.round for heading in headings.values() if heading.role is Role.THROW}
    for column, text in table.headings.items():
        # "Round 1 (turns)" is a throw, unless the round has a plainer heading too.
        if (number := bracketed_round(text)) and number not in plain:
            headings[column] = Heading(Role.THROW, number)
    return headings


def _summed_up(table: Table, headings: Headings, results: list[int]) -> list[int]:
    """The columns that a lone result is worked out from, however they are headed: "Turn 1"."""
    series: dict[str, list[int]] = {}
    for column, heading in headings.items():
        may_be_throw = heading.round or heading.role is Role.UNKNOWN
        if may_be_throw and column not in results and table.has_marks(column):
            series.setdefault(heading.stem if heading.round else "", []).append(column)
    for columns in series.values():
        if len(columns) > 1 and any(summary_of(table, result, columns) for result in results):
            return columns
    return []


def _having(headings: Headings, role: Role) -> list[int]:
    return [column for column, heading in headings.items() if heading.role is role]


def _labelled_throws(table: Table, headings: Headings) -> list[int]:
    throws = _having(headings, Role.THROW)
    rounds = {at: number for at in throws if (number := headings[at].round)} or _series(headings)
    if len(set(rounds.values())) < len(rounds):
        return _without_repeats(table, rounds)
    if rounds:  # Beside these, a plain "Result" or "Mark" only sums them up.
        return sorted(rounds, key=rounds.__getitem__)
    stems = Counter(headings[column].stem for column in throws)
    if len(stems) > 1:
        repeated = [column for column in throws if stems[headings[column].stem] > 1]
        plural = [column for column in throws if headings[column].stem.endswith("s")]
        throws = repeated or plural[:1] or throws[-1:]
    # One heading may be merged over all the throws.
    filled = filled_columns(table.rows)
    while throws and (after := throws[-1] + 1) in filled and after not in headings:
        if not headings[throws[0]].stem.endswith("s") or not table.has_marks(after):
            break
        throws.append(after)
    return throws


def _series(headings: Headings) -> dict[int, int]:
    """The rounds of headings such as "Heitto 1" and "Heitto 2", in words that we do not know."""
    series: dict[str, dict[int, int]] = {}
    for column, heading in headings.items():
        if heading.role is Role.UNKNOWN and heading.round:
            series.setdefault(heading.stem, {})[column] = heading.round
    longest = max(series.values(), key=len, default={})
    return longest if len(longest) > 1 else {}


def _without_repeats(table: Table, rounds: dict[int, int]) -> list[int]:
    """Two columns for one round are two tables side by side, or a slip."""
    first_for: dict[int, int] = {}
    for column, number in rounds.items():
        if table.texts(column) and first_for.setdefault(number, column) != column:
            raise unreadable(
                table.spot(table.top(column), column),
                f"Column {first_for[number] + 1} is also headed as throw {number}. "
                "Number the throws once each, and keep to one table.",
            )
    return [first_for[number] for number in sorted(first_for)] or list(rounds)


def _names(table: Table, headings: Headings, unknown: list[int], warnings: Warnings) -> list[int]:
    whole, parts = _having(headings, Role.NAME), _having(headings, Role.PART_OF_NAME)
    if len(parts) > 1:
        return parts
    if whole or parts:  # "Name" beside "First name" is the family name.
        return sorted(parts + sorted(whole, key=lambda column: -_variety(table, column))[:1])
    wordy = [column for column in unknown if _variety(table, column)]
    if wordy:
        column = max(wordy, key=lambda column: _variety(table, column))
        if len(wordy) > 1 and table.headings:
            row = table.top(column)
            text = f"The names, such as {quoted(row.text(column))}, were taken from this column."
            warnings.add("column_guessed", table.spot(row, column), text)
        return [column]
    if labels := [
        column
        for column in _having(headings, Role.OTHER) + _having(headings, Role.NUMBER)
        if _variety(table, column) == len(table.rows) or headings[column].stem in {"bib", "id"}
    ]:
        return labels[:1]
    raise NoTable("No column holds names. If they are numbers, put the heading “Name” above them.")


def _variety(table: Table, column: int) -> int:
    """How many different texts the column holds that are not marks."""
    return len({text for text in table.texts(column) if not is_mark(text)})


def _passed_over(headings: Headings, throws: list[int]) -> list[int]:
    """The columns that were not taken as throws, though headed like one: "Last throw"."""
    missing = set(range(1, len(throws) + 2)) - {
        headings[column].round or place if column in headings else place
        for place, column in enumerate(throws, start=1)
    }
    return [
        column
        for column, heading in headings.items()
        if column not in throws
        and (
            heading.role is Role.THROW or (heading.role is Role.OTHER and heading.round in missing)
        )
    ]


def _account_for(
    table: Table, unknown: list[int], name: int, throws: list[int], warnings: Warnings
) -> None:
    """Speak up about marks outside the columns that are headed as throws."""
    for column in filter(table.has_marks, unknown):
        if column in table.headings:
            if not summary_of(table, column, throws):
                leave_out_column(table, column, "it is not headed like the throws", warnings)
        elif summary := summary_of(table, column, throws):
            leave_out_column(table, column, f"it looks like {summary}", warnings)
        elif not column < name < min(throws):
            row = next(row for row in table.rows if row.text(column) and is_mark(row.text(column)))
            raise unreadable(
                table.spot(row, column),
                f"{quoted(row.text(column))} has no heading above it, so it may or may not be a "
                "throw. Give the column a heading, or move the mark.",
            )
