"""Warnings and refusals that say where in a sheet they apply."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from dicefield.refusals import Invalid

MAX_WARNINGS = 200
MAX_FAULTS = 20
_MAX_QUOTED = 40


class Spot(Struct, frozen=True):
    """A cell or a row of a file, or else the JSON `field` that stands for one."""

    row: int | None = None
    column: int | None = None
    """From 0, though people are shown it from 1."""
    heading: str = ""
    field: str = "sheet"

    def says(self, text: str) -> str:
        if self.row is None:
            return text if self.field == "sheet" else f"{self.field}: {text}"
        column = "" if self.column is None else f", column {self.column + 1}"
        heading = f" ({quoted(self.heading)})" if self.heading else ""
        return f"Row {self.row}{column}{heading}: {text}"


class Warnings:
    """What was read in one way and may have been meant in another."""

    def __init__(self) -> None:
        self._listed: list[dict[str, Any]] = []
        self._unlisted = 0

    def add(self, code: str, spot: Spot, text: str) -> None:
        if len(self._listed) < MAX_WARNINGS:
            self._listed.append(_warning(code, spot, text))
        else:
            self._unlisted += 1

    def describe(self) -> list[dict[str, Any]]:
        more = _warning("more_warnings", Spot(), f"{self._unlisted:,} more are not listed.")
        return [*self._listed, more] if self._unlisted else self._listed


def _warning(code: str, spot: Spot, text: str) -> dict[str, Any]:
    column = None if spot.column is None else spot.column + 1
    return {"code": code, "message": spot.says(text), "row": spot.row, "column": column}


class NoTable(Invalid):
    """Nothing here looks like a score sheet, so another worksheet is worth a try."""

    def __init__(self, cause: str) -> None:
        detail = f"{cause} Give each athlete a row, with a name and then a cell for each throw."
        super().__init__("unreadable_sheet", detail, {"sheet": [detail]})


def unreadable(spot: Spot, text: str) -> Invalid:
    return all_unreadable([(spot, text)])


def all_unreadable(faults: Sequence[tuple[Spot, str]]) -> Invalid:
    """One refusal for several faults, so that they can be mended in one go."""
    errors: dict[str, list[str]] = {}
    for spot, text in faults[:MAX_FAULTS]:
        errors.setdefault(spot.field, []).append(spot.says(text) if spot.row else text)
    spot, text = faults[0]
    more = f" There are {len(faults):,} faults in all." if len(faults) > 1 else ""
    code = "unreadable_sheet" if spot.field == "sheet" else "invalid_input"
    return Invalid(code, spot.says(text) + more, errors)


def quoted(text: str) -> str:
    """A user's text within a message: short, and on one line."""
    shown = "".join(each if each.isprintable() else " " for each in text[:_MAX_QUOTED])
    return f"“{shown}{'…' if len(text) > _MAX_QUOTED else ''}”"
