"""Bytes as text."""

import codecs
import re

import chardet

from dicefield.refusals import Unsupported
from dicefield.sheets.limits import MAX_BYTES
from dicefield.sheets.reading.remarks import NO_MARK, Spot, Unreadable, Warnings, quoted

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old xls file, or a workbook with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
# What browsers mean by these names, where Python means less or does not know them.
_WEB_NAMES = {"iso-8859-1": "cp1252", "latin1": "cp1252", "windows-874": "cp874"}
_WEB_NAMES |= {"shift_jis": "cp932", "euc-kr": "cp949", "big5": "cp950"}
_CODE_PAGE = re.compile(r"cp\d|iso8859|koi8|mac-|gb|big5|euc|shift|utf-(?:8|16|32)")
_IN_USE = chardet.EncodingEra.MODERN_WEB
_SETTLE = "Save the file as “CSV UTF-8”, or name its encoding."


def not_a_sheet(kind: str) -> Unsupported:
    detail = f"This is {kind}, which cannot be read. Save the sheet as xlsx or CSV, or paste it."
    return Unsupported("unsupported_media_type", detail, {"sheet": [detail]})


def codec_named(name: str) -> str | None:
    """Python's codec for an encoding's name, or None if a sheet cannot be in it."""
    name = name.strip().lower()
    try:
        codec = codecs.lookup(_WEB_NAMES.get(name, name)).name
    except (LookupError, ValueError):
        return None
    return codec if _CODE_PAGE.match(codec) else None


def decode(data: bytes, stated: str | None, warnings: Warnings) -> str:
    """The text of a file: as Unicode if it is that, or else in the `stated` codec or chardet's."""
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise not_a_sheet(kind)
    found = chardet.detect(data, encoding_era=_IN_USE, max_bytes=MAX_BYTES, prefer_superset=True)
    codec = (found["encoding"] or "utf-8").lower()
    is_unicode = codec.startswith("utf")
    codec = codec if is_unicode else stated or codec
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        if not found["encoding"]:
            raise not_a_sheet("a picture, or another binary file") from None
        spot = Spot(data.count(b"\n", 0, error.start) + 1)
        raise Unreadable((spot, f"The text stops being {codec} here. {_SETTLE}")) from None
    if not (is_unicode or stated) and (letter := re.search(r"[^\0-\x7f]", text)):
        lines = text[: letter.end()].splitlines()
        spot = Spot(len(lines), max(map(lines[-1].count, "\t;,")))
        guess = f"The file does not state its encoding, so {quoted(letter[0])} was read as {codec}."
        warnings.add("encoding_guessed", spot, f"{guess} {_SETTLE}", NO_MARK)
    return text.lstrip("\ufeff")
