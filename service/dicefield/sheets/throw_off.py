"""Who won a throw-off that a sheet records."""

from dicefield.contest.ranking import top_two
from dicefield.sheets.entries import Entry
from dicefield.sheets.marks import NoDistance, distances, read_mark
from dicefield.sheets.remarks import Warnings

WON, LOST, UNDECIDED = "Won", "Lost", "Undecided"


def throw_off_winners(level: dict[int, Entry], warnings: Warnings) -> set[int]:
    """Of those who are level for first place, the winner; or all, if the sheet shows none."""
    cells = [(index, cell) for index in level for cell in level[index].throw_offs if cell.text]
    if len(level) < 2 or not cells:
        return set(level)
    # A word outranks the results, as it also covers a win by a rival's retirement.
    if won := {index for index, cell in cells if cell.text.casefold() in {"won", "win", "winner"}}:
        return won
    if any(cell.text == UNDECIDED for _, cell in cells):
        return set(level)
    contenders = set(level)
    for attempt in zip(*(entry.throw_offs for entry in level.values()), strict=True):
        texts = {at: cell.text for at, cell in zip(level, attempt, strict=True) if at in contenders}
        if any(read_mark(text) in {None, NoDistance.NO_THROW} for text in texts.values()):
            break
        results = {index: top_two(distances([text])) for index, text in texts.items()}
        top = max(results.values())
        contenders = {index for index in contenders if results[index] == top}
        if len(contenders) == 1:
            return contenders
    text = "The throw-off shows no winner, so first place is shared. Write “Won” for the winner."
    warnings.add("throw_off_undecided", cells[0][1].spot, text)
    return set(level)
