"""What one cell says about a throw."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from functools import lru_cache

TOO_FAR = 1000


class NoDistance(Enum):
    FOUL = "foul"
    NO_THROW = "no throw"


Reading = Decimal | NoDistance

_FOULS = ["x", "f", "foul", "fault", "×", "✕", "✗", "✘", "❌", "х", "χ"]
_NO_THROWS = ["", "-", "--", "–", "—", "−", "p", "pass", "nm", "no mark", "dns", "r", "n/a"]
_WORDS = dict.fromkeys(_FOULS, NoDistance.FOUL) | dict.fromkeys(_NO_THROWS, NoDistance.NO_THROW)
_DISTANCE = re.compile(r"(\d{1,9})(?:[.,٫](\d{1,20}))?\s*(?:m|м|metres?|meters?)?")
_LONGEST_TEXT = 40


def read_mark(text: str) -> Reading | None:
    """The distance, foul or missing throw that `text` stands for, or None if it is none."""
    return _read_short(text) if len(text) <= _LONGEST_TEXT else None


@lru_cache(maxsize=1 << 14)  # Each cell is looked at several times, and marks repeat.
def _read_short(text: str) -> Reading | None:
    if not text.isascii():
        if any(unicodedata.category(each) == "No" for each in text):
            return None  # A footnote's sign or a fraction, which would pass for digits: 64¹.
        visible = (each for each in text if unicodedata.category(each) not in {"Cf", "Mn"})
        text = unicodedata.normalize("NFKC", "".join(visible))
    # A leading apostrophe is how a spreadsheet is told to keep a cell as text.
    text = text.strip().removeprefix("'").removesuffix(".").casefold()
    if match := _DISTANCE.fullmatch(text):
        return Decimal(f"{match[1]}.{match[2]}" if match[2] else match[1])
    return _WORDS.get(text)


def is_mark(text: str) -> bool:
    return read_mark(text) is not None


def distances(texts: Iterable[str]) -> list[Decimal]:
    return [mark for mark in map(read_mark, texts) if isinstance(mark, Decimal)]


def as_number(distance: Decimal) -> int | float:
    """64,00 and 64 are the same mark, and look the same in JSON."""
    return int(distance) if distance == int(distance) else float(distance)
