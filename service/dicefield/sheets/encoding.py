"""Bytes as text: exactly where they are Unicode, and by a stated guess where they are not."""

import codecs
from contextlib import suppress

from dicefield.sheets.code_pages import CODE_PAGES, in_one_language, oddness, words_beyond_ascii
from dicefield.sheets.remarks import Spot, Warnings, quoted, unreadable
from dicefield.sheets.workbook import not_a_sheet

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NAMED = {name: codec for codec, name in CODE_PAGES.items()} | {
    codec: codec for codec in CODE_PAGES
}
_NAMED |= {"iso-8859-1": "cp1252", "latin1": "cp1252", "windows-1258": "cp1258"}
_NAMED |= {name: name for name in ["utf-8", "utf-16", "iso-8859-2", "iso-8859-15", "koi8-r"]}
_SAMPLE_LINES = 200
_SAMPLE_BYTES = 20_000
_CLOSE = 0.1
_SETTLE = "Save the file as “CSV UTF-8”, or name its encoding."


def codec_named(name: str) -> str | None:
    """Python's codec for an encoding that a sheet may be in."""
    return _NAMED.get(name.strip().lower())


def decode(data: bytes, codec: str | None, warnings: Warnings) -> str:
    """`codec` counts only where the bytes do not speak for themselves, as Unicode's do."""
    if unicode := _unicode_form(data):
        return _strictly(data, unicode).lstrip("\ufeff")
    if sum(byte < 9 or 13 < byte < 26 for byte in data[:1000].rstrip(b"\0")) > 20:
        raise not_a_sheet("a binary file")
    with suppress(UnicodeDecodeError):
        return data.decode()
    if codec or _is_mostly_utf8(data):
        return _strictly(data, codec or "utf-8")
    return _guess(data, warnings)


def _unicode_form(data: bytes) -> str | None:
    if marked := next((codec for bom, codec in _BOMS.items() if data.startswith(bom)), None):
        return marked
    # Without a BOM, UTF-16 shows in the zero half of each digit and separator.
    start = data[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8 and max(even, odd) > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _strictly(data: bytes, codec: str) -> str:
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        name = CODE_PAGES.get(codec, codec.removesuffix("-sig").upper())
        cause = f"The text stops being {name} here, so the encoding is mixed or wrong. {_SETTLE}"
        raise unreadable(_spot_after(before), cause) from None


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether some lines are whole and sensible UTF-8, which is not so by chance."""
    lines = [line.decode(errors="replace") for line in _telling_lines(data)]
    whole = [line for line in lines if "\ufffd" not in line]
    return 2 * len(whole) >= len(lines) and oddness(" ".join(whole), "gbk") < 0.5


def _telling_lines(data: bytes) -> list[bytes]:
    return [line for line in data.splitlines() if not line.isascii()][:_SAMPLE_LINES]


def _guess(data: bytes, warnings: Warnings) -> str:
    sample = b"\n".join(_telling_lines(data))[:_SAMPLE_BYTES]
    readings: dict[str, str] = {}
    for codec in CODE_PAGES:
        with suppress(UnicodeDecodeError):
            data.decode(codec)
            readings[codec] = sample.decode(codec, "ignore")
    odd = {codec: oddness(text, codec) for codec, text in readings.items()}
    best, *others = sorted(readings, key=odd.__getitem__)
    rivals = [
        codec
        for codec in others
        if odd[codec] - odd[best] < _CLOSE
        and readings[codec] != readings[best]
        and (best != "cp1252" or in_one_language(readings[codec]))
    ]
    text = data.decode(best)
    if rivals or odd[best] > _CLOSE:
        _doubt(text, best, rivals[0] if rivals else None, warnings)
    return text


def _doubt(text: str, codec: str, rival: str | None, warnings: Warnings) -> None:
    def as_rival(word: str) -> str:
        return word.encode(codec, "replace").decode(rival or codec, "replace")

    words = words_beyond_ascii(text) or [""]
    word = next((word for word in words if as_rival(word) != word), words[0])
    other = f", but in {CODE_PAGES[rival]} it is {quoted(as_rival(word))}" if rival else ""
    warnings.add(
        "encoding_guessed",
        _spot_after(text[: text.find(word)]),
        f"The file does not state its encoding. {quoted(word)} was read as "
        f"{CODE_PAGES[codec]}{other}. {_SETTLE}",
    )


def _spot_after(text: str) -> Spot:
    lines = (text + ".").splitlines()
    return Spot(len(lines), max(map(lines[-1].count, "\t;,")))
