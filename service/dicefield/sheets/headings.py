"""What a column's heading says that it holds."""

import re
import unicodedata
from enum import Enum, auto

from msgspec import Struct

from dicefield.sheets.grid import Row
from dicefield.sheets.marks import NoDistance, distances, read_mark


class Role(Enum):
    NAME = auto()
    PART_OF_NAME = auto()
    THROW = auto()
    THROW_OFF = auto()
    BEST = auto()
    NUMBER = auto()
    """A bib, a place or the like, which an athlete's row has and a row of totals lacks."""
    OTHER = auto()
    UNKNOWN = auto()


class Heading(Struct, frozen=True):
    role: Role
    round: int | None = None
    stem: str = ""
    """Its words without the round, which the headings of one series share."""


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})s?\b")


# The first that matches decides: "Best throw" is a best, and "Throw no. 1" a throw.
_ROLES = [
    (Role.THROW_OFF, _any_of("throw ?off|tie ?break(?:er)?|play ?off|stechen")),
    (Role.OTHER, _any_of("(?:second|next|personal|season|season s) (?:best|longest)|pb|sb|record")),
    (Role.BEST, _any_of("best|longest|furthest|farthest|max|beste[rs]?|meilleure?|mejor")),
    (Role.NUMBER, _any_of("place|placing|rank|ranking|pos|position|platz|rang|bib|order|id")),
    (
        Role.OTHER,
        _any_of(
            "total|sum|summe|gesamt|average|avg|mean|point|pts|foul|turn|spin|wind|dice|release"
            "|age|year|class|grade|group|team|club|school|house|country|nation|gender|sex"
            "|date|time|note|comment|remark|status|event|game|teacher"
        ),
    ),
    (
        Role.THROW,
        _any_of(
            "throw|round|rd|rnd|attempt|try|trie|trial|mark|distance|score|result"
            "|wurf|versuch|runde|essai|lancer|intento|lanzamiento|lancio|worp|poging|rzut|kast"
        ),
    ),
    (Role.NUMBER, _any_of("no|nr|num|number|pl")),
    (
        Role.PART_OF_NAME,
        _any_of("(?:first|last|given|family|fore|sur|vor|nach) ?name|prenom|apellido"),
    ),
    (
        Role.NAME,
        _any_of(
            "name|athlete|pupil|student|player|thrower|competitor|participant|child|who"
            "|nom|nombre|nome|naam|navn|namn|nimi|imie|zawodnik|athlet|atleta|имя|姓名|名前|이름"
        ),
    ),
]
_ORDINALS = {
    word: place
    for words in ["first second third fourth fifth sixth", "one two three four five six"]
    for place, word in enumerate(words.split(), start=1)
} | {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
_FILLERS = {"st", "nd", "rd", "th", "m", "metres", "meters", "in"}
_LONGEST_HEADING = 60


def read_heading(text: str) -> Heading:
    if len(text) > _LONGEST_HEADING:
        return Heading(Role.UNKNOWN)
    letters = (each for each in unicodedata.normalize("NFKD", text) if not _is_accent(each))
    plain = unicodedata.normalize("NFC", "".join(letters)).casefold()
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"\b2nd(?=.(?:best|longest))", "second", plain))
    phrase = " ".join(words)
    numbers = [int(word) if word.isdecimal() else _ORDINALS.get(word) for word in words]
    number = next((each for each in numbers if each), None)
    stem = " ".join(
        word for word, each in zip(words, numbers, strict=True) if not each and word not in _FILLERS
    )
    role = next((role for role, pattern in _ROLES if pattern.search(phrase)), Role.UNKNOWN)
    if role is Role.UNKNOWN and number and stem in {"", "t", "r"}:
        role = Role.THROW
    elif plain in {"#", "n°"}:
        role = Role.NUMBER
    return Heading(role, number, stem)


def bracketed_round(text: str) -> int | None:
    """The round of a throw's heading that has a remark after it: "Throw 1 (X = foul)"."""
    heading = read_heading(re.split(r"[(\[]", text)[0])
    return heading.round if heading.role is Role.THROW else None


def _is_accent(character: str) -> bool:
    return unicodedata.combining(character) != 0


def counts_rounds(row: Row) -> bool:
    """Whether the row's only numbers are 1, 2, 3 and so on."""
    numbers = sorted(distances(row.cells.values()))
    return len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))


def holds_throws(row: Row) -> bool:
    """Whether the row has a distance or a foul, as no row of headings does."""
    texts = row.cells.values()
    if distances(texts):
        return not counts_rounds(row)
    return any(read_mark(text) is NoDistance.FOUL for text in texts)


def is_headings(row: Row) -> bool:
    """Whether the row is plainly the headings of a score sheet."""
    if len(row.cells) < 2 or holds_throws(row):
        return False
    headings = [read_heading(text) for text in row.cells.values()]
    roles = {heading.role for heading in headings}
    # "Player" is a heading, and "Player 1" an athlete.
    named = Role.PART_OF_NAME in roles or any(
        heading.role is Role.NAME and not heading.round for heading in headings
    )
    if counts_rounds(row):
        return named or roles.isdisjoint({Role.UNKNOWN, Role.NAME})
    rounds = {heading.round for heading in headings if heading.role is Role.THROW} - {None}
    return len(rounds) > 1 or (named and Role.THROW in roles)
