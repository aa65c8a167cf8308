"""Which old code page a text is in, judged by whether its words could be words.

General detectors need running prose. A score sheet offers a few names.
"""

import re
import unicodedata
from functools import cache

CODE_PAGES = {
    "cp1252": "windows-1252",
    "cp1250": "windows-1250",
    "cp1254": "windows-1254",
    "cp1257": "windows-1257",
    "cp1251": "windows-1251",
    "cp1253": "windows-1253",
    "cp1255": "windows-1255",
    "cp1256": "windows-1256",
    "cp932": "shift_jis",
    "cp949": "euc-kr",
    "gbk": "gbk",
    "cp950": "big5",
    "cp874": "windows-874",
    "mac-roman": "macintosh",
    "cp850": "ibm850",
}
"""Python's name for each, and the web's. Of equally good readings, the first is taken."""

# The letters beyond ASCII of French, German, Spanish, Portuguese, Italian, Dutch, the Nordic
# languages and Estonian; then Polish, Czech and Slovak, Hungarian, Romanian, Croatian, Turkish,
# Lithuanian and Latvian.
_ALPHABETS = [
    frozenset(letters + letters.upper() + "İ" * ("ı" in letters))
    for letters in [
        *["àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "éèëïö"],
        *["æøåé", "åäöé", "áðéíóúýþæö", "äöõüšž"],
        *["ąćęłńóśźż", "áäčďéěíľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "çğıöşüâ"],
        *["ąčęėįšųūž", "āčēģīķļņšūž"],
    ]
]
_VOWELS = {"CYRILLIC": set("аеиоуыэюяієъ"), "GREEK": set("αεηιουω")}
_WORD = re.compile(r"[^\0-@\[-`{-\x7f\s–—“”„«»…、，・]+")
_MISPLACED = re.compile(r"[\u05da\u05dd\u05df\u05e3\u05e5\u0629\u0649].|\u0621..")
"""Hebrew and Arabic letters that belong at the end of a word."""
_SYMBOLS = set("°№×€£§·’‘")
_EVERYDAY = {"cp932": 0x9872, "cp949": 0xC8FE, "gbk": 0xD7F9, "cp950": 0xC67E}
"""The last of each East Asian code page's everyday characters, which come before the rare."""


def words_beyond_ascii(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not word.isascii()]


def oddness(text: str, codec: str) -> float:
    """The share of the words that no language would spell so."""
    words = words_beyond_ascii(text)
    return sum(_oddness(word, codec) for word in words) / max(len(words), 1)


def in_one_language(text: str) -> bool:
    letters = {each for each in text if not each.isascii() and _script(each) == "LATIN"}
    return any(letters <= alphabet for alphabet in _ALPHABETS)


def _oddness(word: str, codec: str) -> float:
    if word in _SYMBOLS or word.lower() in {"n°", "nº", "º", "ª"}:
        return 0
    return max(_oddness_of_letters(part, codec) for part in word.lstrip("‘").split("’"))


def _oddness_of_letters(word: str, codec: str) -> float:
    if word.isascii():
        return 0
    scripts = set(map(_script, word))
    if scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HANGUL", "IDEOGRAPHIC"}:
        return sum(not _is_everyday(each, codec) for each in word) / len(word) + (len(word) < 2) / 2
    if len(scripts) > 1 or not all(unicodedata.category(each)[0] in "LM" for each in word):
        return 1
    [script] = scripts
    if script == "LATIN":
        plain = sum(map(str.isascii, word))
        # One language to a word is usual, but it is no proof.
        return (
            1
            if _is_miscased(word) or 3 * plain < len(word) - 1
            else (not in_one_language(word)) / 2
        )
    if script in _VOWELS:
        bare = unicodedata.normalize("NFD", word.lower())
        if _is_miscased(word) or (len(word) > 1 and not _VOWELS[script] & set(bare)):
            return 1
        return _oddness_of_cased(word, bare, script)
    return script not in {"HEBREW", "ARABIC", "THAI"} or bool(_MISPLACED.search(word))


def _oddness_of_cased(word: str, bare: str, script: str) -> float:
    """Names have capitals, and Greek in lower case has an accent."""
    unaccented = script == "GREEK" and len(word) > 3 and not word.isupper() and "\u0301" not in bare
    return 1 if unaccented or "ς" in word[:-1] else (word.islower() or word.isupper()) / 4


def _is_miscased(word: str) -> bool:
    rest = re.sub(r"^Ma?c|ß", "", word)
    return not (rest.isupper() or rest[1:] == rest[1:].lower())


def _is_everyday(character: str, codec: str) -> bool:
    encoded = character.encode(codec, "replace")
    added_later = codec in {"cp949", "gbk"} and min(encoded) < 0xA1
    return int.from_bytes(encoded) <= _EVERYDAY.get(codec, 0) and not added_later


@cache  # Bounded by the characters of the code pages.
def _script(character: str) -> str:
    return unicodedata.name(character, "?").split()[0]
