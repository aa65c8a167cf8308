"""What one cell says about a throw."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from statistics import median_high

TOO_FAR = 1000


class NoDistance(Enum):
    FOUL = "foul"
    NO_THROW = "no throw"


Reading = Decimal | NoDistance

_FOULS = ["x", "f", "foul", "fault", "×", "✕", "✗", "✘", "❌", "х", "χ"]
_NO_THROWS = ["", "-", "--", "–", "—", "−", "p", "pass", "nm", "no mark", "dns", "r", "n/a"]
_NO_THROWS += ["nt", "no throw", "dnf", "absent", "abs", "away", "sick", "injured", "retired"]
_WORDS = dict.fromkeys(_FOULS, NoDistance.FOUL) | dict.fromkeys(_NO_THROWS, NoDistance.NO_THROW)
_DISTANCE = re.compile(r"(\d{1,9})(?:[.,٫](\d{1,20}))?\s*(?:m|м|metres?|meters?)?")
_LONGEST_TEXT = 40
_DATE_OR_TIME = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?(?::\d\d)+")
# Not the digits of a code, such as U13 or 7B.
_NUMBER = re.compile(r"(?<!\d)(?<!\d\.)(?<!\b[A-Z])(\d{1,3}(?:[.,]\d\d?)?)m?(?![\dA-Za-z]|\.\d)")
_FEET = re.compile(r"\d{1,3}(?:-(?:0?\d|1[01])(?:\.\d+)?| ?(?:['’′]|ft|feet)(?:[ -]*\d.*)?)")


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


def is_throw(text: str) -> bool:
    """Whether `text` is a distance or a foul."""
    return read_mark(text) not in {None, NoDistance.NO_THROW}


def has_foul(texts: Iterable[str]) -> bool:
    return NoDistance.FOUL in map(read_mark, texts)


def numbers_in(*texts: str) -> list[Decimal]:
    """The numbers anywhere in these texts that could be distances."""
    words = _DATE_OR_TIME.sub(" ", " ".join(text for text in texts if not is_mark(text)))
    return [number for number in distances([*texts, *_NUMBER.findall(words)]) if number < TOO_FAR]


def other_notation(text: str) -> str | None:
    """What is wrong with marks that are written in a way we know of, but do not read."""
    if _FEET.fullmatch(text):
        return "looks like feet and inches. Give the marks in metres."
    parts = re.split(r"[-–/;, ]+", text) if len(text) < 100 and not is_mark(text) else []
    is_series = sum(map(is_throw, parts)) > 1 and all(map(is_mark, parts))
    advice = "holds several marks. Give each throw a cell of its own."
    return advice if is_series and not _DATE_OR_TIME.match(text) else None


def why_no_mark(text: str) -> str | None:
    """What keeps a cell from being counted as a throw, if anything does."""
    if is_mark(text):
        too_far = any(distance >= TOO_FAR for distance in distances([text]))
        return f"is too far for a throw. Give it in metres, below {TOO_FAR:,}." if too_far else None
    if text.startswith("="):
        return "is a formula with no saved result. Type the mark itself."
    if text[:4].isdecimal() and text[4:5] == "-":
        return "is a date, which a spreadsheet may have made of a mark. Type the mark again."
    advice = "Write metres (51 or 51.25), X for a foul, or - for no throw."
    return other_notation(text) or f"is not a mark. {advice}"


class Scale:
    """How long the throws of one sheet are."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.typical = median_high([*filter(None, distances(texts))] or [Decimal(0)])

    def marks_in(self, *texts: str) -> set[Decimal]:
        """The numbers anywhere in these texts that could be throws of this sheet."""
        return {each for each in numbers_in(*texts) if self.typical / 2 < each < self.typical * 3}
