"""From what was written down to places."""

from decimal import Decimal
from typing import Any

from msgspec import Struct

from dicefield.contest.names import clean_name, name_key
from dicefield.contest.ranking import places, top_two
from dicefield.games.census import possible_distances
from dicefield.games.rules import Rules
from dicefield.refusals import Invalid
from dicefield.sheets.entries import Cell, Entry
from dicefield.sheets.marks import TOO_FAR, NoDistance, as_number, distances, read_mark
from dicefield.sheets.remarks import Spot, Warnings, all_unreadable, quoted
from dicefield.sheets.throw_off import throw_off_winners

Faults = list[tuple[Spot, str]]


class Athlete(Struct, frozen=True):
    entry: Entry
    name: str
    marks: list[Decimal | None]
    """One for each throw that was made. None is a foul."""
    spots: list[Spot]


def rank(entries: list[Entry], rules: Rules | None, warnings: Warnings) -> list[dict[str, Any]]:
    """The standings, by place and then in the sheet's order."""
    faults: Faults = []
    athletes = [_athlete(entry, faults, warnings) for entry in entries]
    if faults:
        raise all_unreadable(faults)
    records = [top_two(athlete.marks) for athlete in athletes]
    placed = places(records)
    level = {index: entries[index] for index, place in enumerate(placed) if place == 1}
    for index in level.keys() - throw_off_winners(level, warnings):
        placed[index] = 2
    _check_names(athletes, warnings)
    _check_bests(athletes, warnings)
    if rules:
        _check_against(rules, athletes, warnings)
    standings = map(_standing, athletes, placed, records)
    return sorted(standings, key=lambda standing: standing["place"])


def _standing(athlete: Athlete, place: int, record: tuple[Decimal, ...]) -> dict[str, Any]:
    best, second_best = [*map(as_number, record), None, None][:2]
    return {
        "name": athlete.name,
        "place": place,
        "best": best,
        "second_best": second_best,
        "marks": [mark and as_number(mark) for mark in athlete.marks],
    }


def _athlete(entry: Entry, faults: Faults, warnings: Warnings) -> Athlete:
    athlete = Athlete(entry, _name(entry.name, faults), [], [])
    for cell in entry.throws:
        mark = read_mark(cell.text)
        if mark is NoDistance.NO_THROW:
            continue
        if mark is None or (isinstance(mark, Decimal) and mark >= TOO_FAR):
            faults.append((cell.spot, f"{quoted(cell.text)} {_why_no_mark(cell.text)}"))
            continue
        if mark == 0:
            warnings.add("zero_mark", cell.spot, f"{athlete.name}’s 0 was read as a foul.")
        athlete.marks.append(mark if isinstance(mark, Decimal) and mark else None)
        athlete.spots.append(cell.spot)
    return athlete


def _name(cell: Cell, faults: Faults) -> str:
    try:
        return clean_name(cell.text, "name")
    except Invalid as refusal:
        faults.append((cell.spot, refusal.errors["name"][0]))
        return ""


def _why_no_mark(text: str) -> str:
    if distances([text]):
        return f"is too far for a throw. Give it in metres, below {TOO_FAR:,}."
    if text.startswith("="):
        return "is a formula with no saved result. Type the mark itself."
    if text[:4].isdecimal() and text[4:5] == "-":
        return "is a date, which a spreadsheet may have made of a mark. Type the mark again."
    return "is not a mark. Write metres (51 or 51.25), X for a foul, or - for no throw."


def _check_names(athletes: list[Athlete], warnings: Warnings) -> None:
    seen = set()
    for athlete in athletes:
        if (key := name_key(athlete.name)) in seen:
            text = f"{quoted(athlete.name)} is listed more than once, and each is ranked apart."
            warnings.add("repeated_name", athlete.entry.name.spot, text)
        seen.add(key)


def _check_bests(athletes: list[Athlete], warnings: Warnings) -> None:
    for athlete in athletes:
        cell = athlete.entry.best
        stated = distances([cell.text]) if cell else []
        if cell and any(stated) and stated[0] not in top_two(athlete.marks)[:1]:
            text = (
                f"{cell.text} is not the best of {athlete.name}’s throws, which were used instead."
            )
            warnings.add("best_differs", cell.spot, text)


def _check_against(rules: Rules, athletes: list[Athlete], warnings: Warnings) -> None:
    possible = possible_distances(rules)
    game = rules.game.id + (f" with {', '.join(rules.variation_ids)}" if rules.variations else "")
    for athlete in athletes:
        for mark, spot in zip(athlete.marks, athlete.spots, strict=True):
            if mark is not None and mark not in possible:
                text = f"{athlete.name}’s {as_number(mark)} m cannot be thrown in {game}."
                warnings.add("impossible_mark", spot, f"{text} It was ranked as written.")
        if len(athlete.marks) > rules.rounds:
            text = f"{athlete.name} has {len(athlete.marks)} throws, and {game} has {rules.rounds}."
            warnings.add("extra_throws", athlete.spots[rules.rounds], f"{text} All were ranked.")
