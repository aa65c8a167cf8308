"""Each cell held up against its role, by the sheet's shape and numbers, in any language."""

import re
from collections import Counter

from dicefield.contest.ranking import top_two
from dicefield.sheets.reading.columns import USUAL_ROUNDS, column_summary, is_count
from dicefield.sheets.reading.grid import Row, filled_columns
from dicefield.sheets.reading.headings import read_heading
from dicefield.sheets.reading.marks import distances, has_foul, is_mark, is_throw, numbers_in
from dicefield.sheets.reading.remarks import ANY_MARK, NO_MARK, quoted
from dicefield.sheets.reading.table import Table, longest_in

_DISQUALIFIED = re.compile(
    r"\b(?:d\.?s?\.?q(?:e?d)?|disk)\b|\bd[iy]s(?:q|k[vwa])|s[cq]u?al+ifi|desclass|дискв|失格|실격"
    r"|\b(?:void|annul|exclu|illegal|invalid|not count)",
    re.I,
)
_OTHER_UNIT = re.compile(r"\b(?:cm|mm|ft|feet|yards?|yds?)\b|[cz]ent[iíy]m", re.I)
_HARMLESS = {"PB", "SB", "Q", "q"}
_RESULT_LINE = re.compile(r"throw.?off|(winner)", re.I)


def doubt_reading(table: Table) -> None:
    """Warn of whatever speaks against the reading, or refuse if it cannot stand."""
    _check_headings(table)
    _check_orientation(table)
    if not table.throws_are_headed and len(table.throws) > 1:
        _check_guessed_throws(table)
    best = max(top_two(table.marks(row)) for row in table.rows)
    leaders = {row.number: row for row in table.rows if top_two(table.marks(row)) == best}
    for column in filled_columns(table.rows):
        if table.roles.get(column, "other") == "other" and column not in table.corrections.columns:
            _check_unread_column(table, column)
            _check_places(table, column, set(leaders))
    _check_outsiders(table, leaders)
    _check_names(table)
    _check_remarks(table, leaders)


def _check_headings(table: Table) -> None:
    """Refuse two columns for one round or for the names, and doubt marks in another unit."""
    names = {table.headings.get(column) for column in table.having("name")}
    first_for: dict[object, int] = {}
    for at in [*table.throws, *table.headings]:
        if at in table.corrections.columns or at not in table.headings or not table.texts(at):
            continue
        text, is_throws = table.headings[at], at in table.throws
        number = table.throws_are_headed and table.heading(at).round
        meaning = number if is_throws else text in names and text
        if meaning and first_for.setdefault(meaning, at) != at:
            cause = f"Column {first_for[meaning] + 1} is headed alike."
            raise table.refusal(table.top(at), at, f"{cause} Keep to one table, and head it once.")
        if is_throws and "inch" in text.casefold():
            raise table.refusal(table.top(at), at, "Give metres, and not feet and inches.")
        if is_throws and _OTHER_UNIT.search(text):
            table.doubt_column("column_guessed", at, "was read as metres, despite its heading")


def _check_orientation(table: Table) -> None:
    names = [read_heading(table.name(row)) for row in table.rows[:6]]
    is_series = [name.round for name in names] == list(range(1, max(len(names), 2) + 1))
    if is_series and not table.headed("place", "number") and not table.corrections.rows:
        at, advice = table.having("name")[0], "Give each athlete a row, and each round a column"
        if all(name.kind == "throw" and name.stem for name in names):
            raise table.refusal(table.rows[0], at, f"The rounds run down the sheet. {advice}.")
        if table.headings and not table.throws_are_headed and names[0].kind != "name":
            table.doubt_column("column_guessed", at, f"may hold rounds. {advice}")


def _check_guessed_throws(table: Table) -> None:
    """No heading that we know says that these are throws, so their shape has to."""
    *before, last = throws = table.throws
    headings = [table.headings.get(column, "").casefold() for column in throws]
    shared_words = set.intersection(*(set(text.split()) for text in headings))
    is_series = (shared_words and before[1:]) or all(len(text) == 1 for text in headings)
    is_usual = len(throws) in USUAL_ROUNDS and any(has_foul(table.texts(at)) for at in throws)
    is_bare = not any(headings) and len(throws) in {2, *USUAL_ROUNDS}
    summary = len(before) > 1 and column_summary(table, last, before)
    if summary or not (is_series or is_usual or is_bare):
        verdict = f"was read as throw {len(throws)}, but may be {summary or 'something else'}"
        table.doubt_column("column_guessed", last, verdict)


def _check_unread_column(table: Table, column: int) -> None:
    heading, texts = table.heading(column), table.texts(column)
    strays = [row for row in table.rows if table.uncounted(row, row.text(column))]
    is_numbers = 2 * sum(map(is_mark, texts)) > len(texts) and any(map(is_throw, texts))
    rounds = {table.heading(at).round or place for place, at in enumerate(table.throws, start=1)}
    is_missed = heading.round in set(range(1, len(rounds) + 2)) - rounds
    is_suspect = strays and (is_missed or not table.throws_are_headed)
    if is_numbers and (heading.kind in {"unknown", "throw"} or is_suspect):
        _check_unread_numbers(table, column, bool(strays))
        return
    if heading.kind not in {"unknown", "throw", "note"}:
        # Its heading accounts for its numbers, unless they stand among words or among fouls.
        is_odd = not is_numbers or (has_foul(texts) and "best" not in heading.stem)
        strays = [row for row in strays if is_odd and is_mark(row.text(column))]
    if held := [row.text(column) for row in strays]:
        more = f" So do {len(held) - 1:,} more in this column." if len(held) > 1 else ""
        text = f"{quoted(held[0])} was not counted, but seems to hold marks.{more}"
        table.warnings.add("unread_marks", table.spot(strays[0], column), text, longest_in(held))
    elif not table.headings and not all(map(is_mark, texts)):
        table.doubt_column("column_left_out", column, "was left out, as it holds no marks", NO_MARK)


def _check_unread_numbers(table: Table, at: int, has_strays: bool) -> None:
    """Speak up, unless the column is plainly something other than throws."""
    summary, is_lone = column_summary(table, at, table.throws), len(table.throws) == 1
    is_before_names = at < table.having("name")[0] < min(table.throws)
    if is_before_names and (table.throws_are_headed or is_count(table, at)):
        return
    if at in table.headings:
        repeats = all({*distances([row.text(at)])} <= {*table.marks(row)} for row in table.rows)
        is_plain = summary or repeats or (at < min(table.throws) and not has_strays)
        is_series = not is_lone if table.throws_are_headed else len(table.throws) in USUAL_ROUNDS
        if is_count(table, at) or (is_plain and is_series):
            return
    elif table.throws_are_headed and not summary:
        row = next(row for row in table.rows if is_throw(row.text(at)))
        text = f"{quoted(row.text(at))} has no heading above it, so it may or may not be a throw."
        raise table.refusal(row, at, f"{text} Give the column a heading, or move the mark.")
    reason = f"it looks like {summary}" if summary else "nothing shows it to be a throw"
    # Beside a lone column of throws, even small numbers may be the rest of each mark.
    at_stake = ANY_MARK if is_lone else longest_in(table.texts(at))
    table.doubt_column("column_left_out", at, f"was left out, as {reason}", at_stake)


def _check_places(table: Table, column: int, leaders: set[int]) -> None:
    """Among places, an athlete with marks and no place was struck out, in whatever words."""
    kind = table.heading(column).kind
    if kind != "place" and not (kind == "unknown" and is_count(table, column)):
        return
    stated = {row.number: numbers_in(row.text(column).rstrip("stndrh"))[:1] for row in table.rows}
    firsts = {number for number, place in stated.items() if place == [1]}
    # A throw-off picks one of the leaders, and a column headed otherwise may only number the rows.
    may_lose = kind != "place" or (table.having("throw_off") and firsts <= leaders)
    for row in table.rows if firsts else ():
        is_denied = row.number in leaders and row.number not in firsts and not may_lose
        if table.marks(row) and (is_denied or not stated[row.number]) and not table.is_settled(row):
            place = f"the place {quoted(row.text(column))}" if row.text(column) else "no place"
            text = f"The sheet gives {table.name(row)} {place}, but every mark was counted."
            table.warn("place_differs", row, column, text)


def _check_names(table: Table) -> None:
    """A number in a name is a mark out of place, unless it is a bib or tells namesakes apart."""
    names = [table.name(row) for row in table.rows]
    stems = Counter(re.sub(r"\d+", "", name) for name in names if not is_mark(name))
    has_words = not all(is_mark(text) for row in table.rows for text in row.texts())
    widest, places = max(row.width for row in table.rows), table.headed("place")
    for row, name in zip(table.rows, names, strict=True):
        is_stray = has_words and is_mark(name) and not numbers_in(*row.texts(places))
        marks = table.scale.marks_in(name if is_stray else re.sub(r"^\d+(?![.,]?\d)", "", name))
        has_namesakes = stems[re.sub(r"\d+", "", name)] > 1 and row.width in {0, widest}
        if len(marks) > has_namesakes and not table.is_settled(row):
            text = f"{quoted(name)} was read as a name, but seems to hold a mark."
            table.warn("marks_in_name", row, table.having("name")[0], text)


def _check_outsiders(table: Table, leaders: dict[int, Row]) -> None:
    """A short row above or below full ones may be a record to beat, or the throw-off of a tie."""
    rows = [row for row in table.rows if row.texts(table.throws)]
    short = [row for row in rows if not row.text(table.throws[-1])]
    for row in short if len(short) == 1 and len(rows) > 2 else ():
        leads = row.number in leaders
        is_below = row is rows[-1] and (leads or len(leaders) > 1)
        is_above = row is rows[0] and leads and len(row.texts(table.throws)) == 1
        if (is_below or is_above) and not row.texts(table.headed("place")):
            table.doubt_row("row_guessed", row, "was ranked, but is short of throws", ANY_MARK)


def _check_remarks(table: Table, leaders: dict[int, Row]) -> None:
    """Words that were not read, but that may strike an athlete out or name a winner."""
    athletes = {row.number for row in table.rows if len(row.cells) > 1}
    # Under a heading that we cannot read, a word that few but the winner have could mean anything.
    unknown = [at for at in table.headed("unknown") if at not in table.roles]
    rare = [at for at in unknown if 2 * len(table.texts(at)) <= len(table.rows)]
    for row in table.grid:
        if table.is_settled(row) or row.number < table.rows[0].number:
            continue
        at_stake = max(table.marks(row), default=NO_MARK) if row.number in athletes else ANY_MARK
        for column, text in row.cells.items():
            is_rare = column in rare and row.number in leaders and text not in _HARMLESS
            if at_stake > 0 and not is_mark(text) and (is_rare or _DISQUALIFIED.search(text)):
                text = f"{quoted(text)} may be a disqualification, but every mark was counted."
                table.warnings.add("disqualification", table.spot(row, column), text, at_stake)
        if row.number not in athletes and (line := _RESULT_LINE.match(row.texts()[0])):
            said = _RESULT_LINE.sub("", " ".join(row.texts())).strip(" :_-–")
            names_another = line[1] and said not in table.name(leaders[min(leaders)])
            if said and (len(leaders) > 1 or names_another or numbers_in(said)):
                advice = "To settle a tie, write “Won” in a column headed “Throw-off”"
                table.doubt_row("row_left_out", row, f"was left out. {advice}", ANY_MARK)
