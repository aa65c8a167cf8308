import datetime
import io
import zipfile

import pytest

from tests.support.sheets import (
    CLEAN,
    HEADINGS,
    ROWS,
    STANDINGS,
    as_xlsx,
    marks,
    read,
    refused,
    warned,
)

SHEET = "xl/worksheets/sheet1.xml"


def edited(workbook, old, new, part=SHEET):
    """The workbook as another program might have written it."""
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as before,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert old in before.read(part)
        for name in before.namelist():
            content = before.read(name)
            after.writestr(name, content.replace(old, new) if name == part else content)
    return saved.getvalue()


def test_a_workbook_reads_like_a_clean_sheet():
    assert read(as_xlsx()) == CLEAN


def test_the_table_may_start_anywhere_below_a_title():
    rows = [["Sports day"], [], *([None, None, *row] for row in [HEADINGS, *ROWS])]
    assert read(as_xlsx(rows)) == CLEAN


def test_wrongly_stated_dimensions_cut_nothing_off():
    assert read(edited(as_xlsx(), b'ref="A1:D5"', b'ref="A1"')) == CLEAN


def test_a_number_is_read_as_the_spreadsheet_shows_it():
    workbook = edited(as_xlsx([["Ann", 21.15]]), b"21.15", b"21.150000000000002")
    assert marks(read(workbook)) == {"Ann": [21.15]}


def test_a_cover_and_hidden_worksheets_are_passed_over():
    def add_sheets(book):
        old = book.create_sheet("Last year", 0)
        old.append(["Cy", 50, 52, 54])
        old.sheet_state = "hidden"
        book.create_sheet("Cover", 0).append(["Sports day"])

    assert read(as_xlsx(adjust=add_sheets)) == CLEAN


def test_of_two_tables_the_open_one_is_read_with_a_warning():
    def add_sheet(book):
        book.create_sheet("Class 6", 0).append(["Cy", 50, 52, 54])
        book.active = 1

    ranked = read(as_xlsx(adjust=add_sheet))
    assert ranked["standings"] == STANDINGS
    assert warned(ranked) == [("other_worksheets", None, None)]


def test_a_formula_counts_as_its_saved_result():
    workbook = as_xlsx([HEADINGS, ["Ann", 50, "=30+22", "=T(1)"]])
    workbook = edited(workbook, b"<f>30+22</f><v />", b"<f>30+22</f><v>52</v>")
    workbook = edited(workbook, b'<c r="D2">', b'<c r="D2" t="str">')
    assert marks(read(workbook)) == {"Ann": [50, 52]}


@pytest.mark.parametrize(
    ("value", "cause"),
    [("=30+22", "formula"), (datetime.date(2027, 5, 21), "date"), ("#N/A", "not a mark")],
)
def test_a_cell_that_hides_its_mark_is_refused_by_its_place(value, cause):
    detail = refused(as_xlsx([[], HEADINGS, ["Ann", 50, value]])).detail
    assert detail.startswith("Row 3, column 3")
    assert cause in detail


def test_a_workbook_that_breaks_off_is_refused():
    assert "damaged" in refused(as_xlsx()[:-100]).detail


def test_entities_are_not_expanded():
    workbook = edited(as_xlsx(), b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet')
    assert "damaged" in refused(workbook).detail


@pytest.mark.parametrize(
    ("padding", "limit"),
    [(b" " * 11 * 2**20, "10 MiB"), (b"<a/>" * 500_000, "500,000 XML tags")],
    ids=["bytes", "tags"],
)
def test_a_small_file_that_unpacks_to_too_much_is_refused(padding, limit):
    refusal = refused(edited(as_xlsx(), b"<sheetData>", b"<sheetData>" + padding))
    assert refusal.code == "sheet_too_large"
    assert limit in refusal.detail


@pytest.mark.parametrize(("cell", "limit"), [("A5001", "row 5,000"), ("XFD2", "column 50")])
def test_a_stray_cell_past_the_limits_is_refused(cell, limit):
    def add_cell(book):
        book.active[cell] = "stray"

    detail = refused(as_xlsx(adjust=add_cell)).detail
    assert detail.startswith("Worksheet “Sheet”")
    assert limit in detail


def test_formatting_past_the_limits_is_no_obstacle():
    def add_format(book):
        book.active["ZZ9000"].number_format = "0.0"

    assert read(as_xlsx(adjust=add_format)) == CLEAN
