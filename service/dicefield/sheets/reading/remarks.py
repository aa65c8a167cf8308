"""Warnings and refusals that say where in a sheet they apply."""

from decimal import Decimal

from msgspec import Struct
from msgspec.structs import asdict

from dicefield.refusals import Invalid
from dicefield.sheets.answers import SheetReading, SheetRemark, SheetWarning

MAX_WARNINGS = 200
MAX_FAULTS = 20
ANY_MARK = Decimal("Infinity")
NO_MARK = Decimal(-1)
_MAX_QUOTED = 40


class Spot(Struct, frozen=True):
    """A cell or a row of a file, or else the JSON `field` that stands for one."""

    row: int | None = None
    column: int | None = None
    """From 0, though people are shown it from 1."""
    heading: str = ""
    field: str = "sheet"

    def remark(self, text: str) -> SheetRemark:
        column = None if self.column is None else self.column + 1
        place = f"Row {self.row}, column {column}" if column else f"Row {self.row}"
        place += f" ({quoted(self.heading)})" if self.heading else ""
        is_whole = not self.row and self.field == "sheet"
        message = text if is_whole else f"{place if self.row else self.field}: {text}"
        return SheetRemark(message, self.row, column)


class Warnings:
    """What was read in one way and may have been meant in another."""

    def __init__(self) -> None:
        self._added: dict[tuple[str, Spot], tuple[str, Decimal]] = {}

    def add(self, code: str, spot: Spot, text: str, at_stake: Decimal = ANY_MARK) -> None:
        """`at_stake` is the longest mark that another reading could add or take away."""
        self._added.setdefault((code, spot), (text, at_stake))

    def describe(self, deciding: Decimal) -> list[SheetWarning]:
        """`deciding` is the shortest mark that has a say in who wins."""
        added = list(self._added.items())
        if more := [at_stake for _, (_, at_stake) in added[MAX_WARNINGS:]]:
            rest = f"{len(more):,} more are not listed.", max(more)
            added[MAX_WARNINGS:] = [(("more_warnings", Spot()), rest)]
        return [
            SheetWarning(**asdict(spot.remark(text)), code=code, could_change_winner=at >= deciding)
            for (code, spot), (text, at) in added
        ]


class Unreadable(Invalid):
    """One refusal for several faults, so that they can be mended in one go."""

    reading: SheetReading | None = None

    def __init__(self, *faults: tuple[Spot, str]) -> None:
        self.faults = [spot.remark(text) for spot, text in faults[:MAX_FAULTS]]
        errors: dict[str, list[str]] = {}
        for (spot, text), remark in zip(faults, self.faults, strict=False):
            errors.setdefault(spot.field, []).append(remark.message if spot.row else text)
        more = f" There are {len(faults):,} faults in all." if len(faults) > 1 else ""
        code = "unreadable_sheet" if "sheet" in errors else "invalid_input"
        super().__init__(code, self.faults[0].message + more, errors)


def quoted(text: str) -> str:
    """A user's text within a message: short, and on one line."""
    shown = "".join(each if each.isprintable() else " " for each in text[:_MAX_QUOTED])
    return f"“{shown}{'…' if len(text) > _MAX_QUOTED else ''}”"
