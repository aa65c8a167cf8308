"""Answers that join the types of two packages."""

from msgspec import UNSET, UnsetType

from dicefield.http.answers import Problem
from dicefield.sheets.answers import SheetReading


class SheetProblem(Problem):
    """Why a score sheet was refused."""

    reading: SheetReading | UnsetType = UNSET
    """How far the file was read, if it could be split into cells."""
