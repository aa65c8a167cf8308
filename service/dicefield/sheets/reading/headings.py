"""What a column's heading says that it holds."""

import re
from functools import lru_cache
from typing import Literal
from unicodedata import combining, normalize

from msgspec import Struct

Kind = Literal[
    "name", "part", "throw", "throw_off", "best", "place", "number", "note", "other", "unknown"
]


class Heading(Struct, frozen=True):
    kind: Kind
    """A `part` is part of a name, and a `number` a bib or the like."""
    round: int | None = None
    stem: str = ""
    """Its words without the round, which the headings of one series share."""


# The first that matches decides: "Best throw" is a best, and "Throw no. 1" a throw.
_WORDS: list[tuple[Kind, str]] = [
    ("throw_off", "throw ?off|tie ?break(?:er)?|play ?off|stechen"),
    ("other", "(?:second|next|personal|season|season s) (?:best|longest)|pb|sb|record"),
    ("best", "best|longest|furthest|farthest|max|beste[rs]?|meilleure?|mejor"),
    ("place", "place|placing|rank|ranking|pos|position|platz|rang"),
    ("number", "bib|order|id"),
    ("note", "note|comment|remark|status"),
    ("other", "total|sum|summe|gesamt|average|avg|mean|point|pts|foul|turn|spin|wind|dice|release"),
    ("other", "age|year|class|grade|group|team|club|school|house|country|nation|gender|sex"),
    ("other", "date|time|event|game|teacher"),
    ("throw", "throw|round|rd|rnd|attempt|try|trie|trial|mark|distance|score|result"),
    ("throw", "wurf|versuch|runde|essai|lancer|intento|lanzamiento|lancio|worp|poging|rzut|kast"),
    ("number", "no|nr|num|number|pl"),
    ("part", "(?:first|last|given|family|fore|sur|vor|nach) ?name|prenom|apellido"),
    ("name", "name|athlete|pupil|student|player|thrower|competitor|participant|child|who"),
    ("name", "nom|nombre|nome|naam|navn|namn|nimi|imie|zawodnik|athlet|atleta|имя|姓名|名前|이름"),
]
_KINDS = [(kind, re.compile(rf"\b(?:{words})s?\b")) for kind, words in _WORDS]
_COUNTING = [
    "first second third fourth fifth sixth",
    "one two three four five six",
    "i ii iii iv v vi",
]
_ORDINALS = {word: at for words in _COUNTING for at, word in enumerate(words.split(), start=1)}
_FILLERS = {"st", "nd", "rd", "th", "m", "metres", "meters", "in", *_ORDINALS}
_LONGEST_HEADING = 60


def read_heading(text: str) -> Heading:
    return _read_short(text) if len(text) <= _LONGEST_HEADING else Heading("unknown")


@lru_cache(maxsize=1 << 10)
def _read_short(text: str) -> Heading:
    letters = (each for each in normalize("NFKD", text) if not combining(each))
    plain = normalize("NFC", "".join(letters)).casefold()
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"\b2nd(?=.(?:best|longest))", "second", plain))
    numbers = (int(word) if word.isdecimal() else _ORDINALS.get(word) for word in words)
    number = next(filter(None, numbers), None)
    stem = " ".join(word for word in words if not word.isdecimal() and word not in _FILLERS)
    kinds: list[Kind] = [kind for kind, pattern in _KINDS if pattern.search(" ".join(words))]
    if not kinds and number and stem in {"", "t", "r"}:
        return Heading("throw", number, stem)
    return Heading(
        "number" if plain in {"#", "n°"} else kinds[0] if kinds else "unknown", number, stem
    )
