"""The worksheets of an xlsx file, as rows of text.

Only the cells' saved values are read. So no formula is parsed, no flaw in a style or a print
setting matters, and Strict Open XML, which differs in its namespaces, reads like any other.
"""

import io
import re
import zipfile
from collections.abc import Callable
from typing import NoReturn, TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import coordinate_to_tuple
from openpyxl.utils.datetime import from_excel

from dicefield.refusals import Refusal, TooLarge
from dicefield.sheets.limits import MAX_CELL_CHARACTERS, MAX_UNPACKED_BYTES, MAX_XML_TAGS, too_large
from dicefield.sheets.reading.grid import Row, filled_rows
from dicefield.sheets.reading.remarks import Spot, Unreadable, Warnings, quoted
from dicefield.sheets.reading.text import not_a_sheet

T = TypeVar("T")

_LAST_DAY = 2_958_465
_SAVE_THE_TABLE = "Copy the score table into a new file, or save it as CSV."


def read_worksheet(data: bytes, warnings: Warnings) -> list[Row]:
    """The worksheet that was open, or if that is a cover, the first visible one with marks."""
    try:
        sheets = _Workbook(_unpacked(data)).worksheets()
    except Refusal:
        raise
    except Exception as error:  # A damaged file can make zipfile and expat raise anything.
        cause = "This xlsx file is damaged. Open it, and save it again as xlsx or CSV."
        raise Unreadable((Spot(), cause)) from error
    scored = [title for title, rows in sheets.items() if any(map(Row.holds_throws, rows))]
    if len(scored) > 1:
        text = f"Only the worksheet {quoted(scored[0])} was read, and not {quoted(scored[1])}."
        warnings.add("other_worksheets", Spot(), f"{text} Save with the one to rank open.")
    return sheets[scored[0]] if scored else next(filter(None, sheets.values()), [])


def _unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts, unpacked = package.infolist(), {}
        if not any(part.filename.startswith("xl/") for part in parts):
            raise not_a_sheet("a zip file other than xlsx (such as ods, numbers or docx)")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 2**20} MiB"
            raise too_large(f"This xlsx file unpacks to more than {limit}. {_SAVE_THE_TABLE}")
        for part in parts:
            is_usual = part.compress_type in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
            if not is_usual or part.compress_size > part.file_size + 1024:
                raise zipfile.BadZipFile("A part could hold far more than it claims.")
            with package.open(part) as content:  # A read with a size unpacks no more than that.
                unpacked[part.filename] = content.read(part.file_size + 1)
    if sum(xml.count(b"<") for xml in unpacked.values()) > MAX_XML_TAGS:
        raise too_large(f"This xlsx file has over {MAX_XML_TAGS:,} XML tags. {_SAVE_THE_TABLE}")
    return unpacked


def _each(xml: bytes, tag: str, read: Callable[[Element], T]) -> list[T]:
    """Read each element with this tag, and then let it go. Namespaces are ignored."""
    parser, builder, results = expat.ParserCreate(), TreeBuilder(), []

    def end(name: str) -> None:
        if (element := builder.end(name.rpartition(":")[2])).tag == tag:
            results.append(read(element))
            element.clear()

    def refuse_entities(*_: object) -> NoReturn:
        raise ValueError("An xlsx file has no document type.")

    parser.StartElementHandler = lambda name, given: builder.start(name.rpartition(":")[2], given)
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = refuse_entities
    parser.buffer_text = True
    parser.Parse(xml or b"<none/>", True)
    return results


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition(":")[2]: value for name, value in element.items()}


def _string(element: Element) -> str:
    """Plain or rich text, without its phonetic guide."""
    texts = [*element.findall("t"), *element.findall("r/t")]
    return re.sub("_x000[9AD]_", " ", "".join(each.text or "" for each in texts)).strip()


class _Workbook:
    def __init__(self, parts: dict[str, bytes]) -> None:
        self._parts = parts
        self._name = next(name for name in parts if re.fullmatch(r"xl/workbook\d*\.xml", name))
        links = _each(parts[f"xl/_rels/{self._name[3:]}.rels"], "Relationship", _attributes)
        self._paths = {link["Id"]: "xl/" + link["Target"].removeprefix("/xl/") for link in links}
        by_type = {link["Type"].rpartition("/")[2]: self._paths[link["Id"]] for link in links}
        self._strings = _each(parts.get(by_type.get("sharedStrings", ""), b""), "si", _string)
        self._date_styles = _date_styles(parts.get(by_type.get("styles", ""), b""))
        self._characters = self._row_number = 0

    def worksheets(self) -> dict[str, list[Row]]:
        sheets = _each(self._parts[self._name], "sheet", _attributes)
        views = _each(self._parts[self._name], "workbookView", _attributes)
        active = int(views[0].get("activeTab", 0)) if views else 0
        grids = {}
        for sheet in sheets[active : active + 1] + sheets[:active] + sheets[active + 1 :]:
            if sheet.get("state", "visible") == "visible" and sheet.get("id"):
                title, self._row_number = sheet["name"], 0
                # Taken out, so that a part is read once, however many worksheets claim it.
                rows = _each(self._parts.pop(self._paths[sheet["id"]]), "row", self._row)
                try:
                    grids[title] = filled_rows(filter(None, rows))
                except TooLarge as refusal:
                    raise too_large(f"Worksheet {quoted(title)}: {refusal.detail}") from None
        return grids

    def _row(self, row: Element) -> Row | None:
        self._row_number = int(float(row.get("r", self._row_number + 1)))
        cells, column = {}, 0
        for cell in row.findall("c"):
            column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
            if text := self._text(cell):
                cells[column - 1] = text
                self._characters += len(text)
        if self._characters > MAX_CELL_CHARACTERS:
            limit = f"{MAX_CELL_CHARACTERS:,} characters"
            raise too_large(f"The cells of this xlsx file hold over {limit}. {_SAVE_THE_TABLE}")
        return Row(self._row_number, cells) if cells else None

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return _string(inline)
        if not value:  # A formula with no saved result must not pass for a blank.
            is_unsaved = cell.find("f") is not None and (kind != "str" or value is None)
            return f"={cell.findtext('f')}" if is_unsaved else ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "n" and int(cell.get("s") or 0) in self._date_styles:
            return str(from_excel(min(abs(float(value)), _LAST_DAY))).removesuffix(" 00:00:00")
        if kind == "n":
            return f"{float(value):.15g}"  # As it is shown: 21.15, not 21.149999999999999.
        return str(value == "1").upper() if kind == "b" else value


def _date_styles(xml: bytes) -> set[int]:
    formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
    formats |= {each["numFmtId"]: each["formatCode"] for each in _each(xml, "numFmt", _attributes)}
    dates = {number for number, code in formats.items() if is_date_format(code[:255])}
    styles = _each(xml, "cellXfs", lambda styles: [each.get("numFmtId") for each in styles])
    return {index for index, number in enumerate(styles[0] if styles else []) if number in dates}
