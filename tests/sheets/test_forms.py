"""A sheet as people save it gives the same result as a clean one."""

import codecs
import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicefield.refusals import Refusal
from tests.support.sheets import CLEAN, HEADINGS, ROWS, as_text, marks, read

TEXT = as_text()
BESTS, TOTALS, PLACES = [66, "NM", 66, 54], [114, 0, 178, 104], [2, 4, 1, 3]


def respelt(distance="{}", foul="X"):
    return [
        [name, *(foul if mark == "X" else distance.format(mark) for mark in throws)]
        for name, *throws in ROWS
    ]


def with_columns(before=(), after=()):
    """Each added column is its heading and then its values."""
    return as_text(zip(*before, *zip(HEADINGS, *ROWS, strict=True), *after, strict=True))


FORMS = {
    "commas": TEXT,
    "semicolons": as_text(separator=";"),
    "tabs": as_text(separator="\t"),
    "spaces after commas": as_text(separator=", "),
    "spaces alone": as_text(separator=" "),
    "a sep= line": "sep=;\r\n" + as_text(separator=";"),
    "a sep= line with a rare separator": "sep=:\n" + as_text(separator=":"),
    "a Markdown table": "```\n" + as_text([HEADINGS, ["---"] * 4, *ROWS], " | ") + "```",
    "quotes": as_text([[f'"{cell}"' for cell in row] for row in [HEADINGS, *ROWS]]),
    "CRLF": as_text(ending="\r\n"),
    "CR": as_text(ending="\r"),
    "CR CR LF": as_text(ending="\r\r\n"),
    "no last line ending": TEXT.rstrip(),
    "empty rows": as_text(ending="\n,,,\n \n"),
    "thousands of empty rows at the end": TEXT + ",,,\n" * 6000,
    "empty columns": as_text([["", *row, "", ""] for row in [HEADINGS, *ROWS]]),
    "title rows": "Sports day; 2027\nClass,5\nName:,Mr Okoro\n\n" + TEXT,
    "no headings": as_text(ROWS),
    "no headings below a title": "Sports day\n\n" + as_text(ROWS),
    "no headings, with numbered rows": as_text([[n, *row] for n, row in enumerate(ROWS, 1)]),
    "bare rounds as headings": as_text([["", 1, 2, 3], *ROWS]),
    "ordinals as headings": as_text([["PUPIL", "1st", "2nd try", "Third (m)"], *ROWS]),
    "letters as headings": as_text([["Name", "A", "B", "C"], *ROWS]),
    "headings in Finnish": as_text([["Urheilija", "Heitto 1", "Heitto 2", "Heitto 3"], *ROWS]),
    "a merged heading": as_text([["Name", "Throws", "", ""], *ROWS]),
    "two rows of headings": as_text([["Name", "Throws", "", ""], ["", 1, 2, 3], *ROWS]),
    "columns in reverse": as_text([row[::-1] for row in [HEADINGS, *ROWS]]),
    "decimal commas": as_text(respelt("{},00"), ";"),
    "decimal commas and spaces": as_text(respelt("{},00"), " "),
    "quoted decimal commas": as_text(respelt('"{},0"')),
    "metres": as_text(respelt("{} m", "foul"), "\t"),
    "metres without a space": as_text(respelt("{}.0M", "f")),
    "a no-break space": as_text(respelt("{}\u00a0m", "×")),
    "fouls in any case": as_text(respelt(foul="FOUL")),
    "a number, a best, a total and a place": with_columns(
        [["No.", 71, 72, 73, 74]], [["Best of 3", *BESTS], ["Total", *TOTALS], ["Place", *PLACES]]
    ),
    "a result beside the throws": with_columns(after=[["Result", *BESTS]]),
    "places with leading zeros": with_columns(after=[["Pos", "02", "04", "01", "03"]]),
    "an age and a note": with_columns([["Age", 9, 10, 9, 9]], [["Kit", "red", "", "", "blue"]]),
    "accents as separate characters": unicodedata.normalize("NFD", TEXT),
    "UTF-8 with a BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 without a BOM": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "a title that starts like a bitmap": "BMX club\n" + TEXT,
    "headings in Chinese": as_text([["选手", "第一次", "第二次", "第三次"], *ROWS]),
    "ordinals in French": as_text([["Élève", "1er jet", "2e jet", "3e jet"], *ROWS]),
    "Spanish headings and a best": as_text(
        zip(
            *zip(["Alumno", "Primero", "Segundo", "Tercero"], *ROWS, strict=True),
            ["Mayor", *BESTS],
            strict=True,
        )
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_reads_the_same_with(form):
    assert read(FORMS[form]) == CLEAN


@pytest.mark.parametrize("nothing", ["-", "–", "P", "p", "", " ", "NT", "absent"])
def test_a_throw_that_was_not_taken_is_no_foul(nothing):
    sheet = as_text([HEADINGS, ["Ann", 50, nothing, "X"], ["Bob", *[nothing] * 3]])
    assert marks(read(sheet)) == {"Ann": [50, None], "Bob": []}


def test_first_and_last_names_are_joined():
    assert marks(read("First name,Surname,R1,R2\nAnn,Lee,50,X")) == {"Ann Lee": [50, None]}


def test_athletes_may_be_named_like_headings_and_marks():
    ranked = read("Name,51,X,40\nX,60,58,X\n42,50,54,50\nMax,X,X,44")
    assert list(marks(ranked)) == ["X", "42", "Name", "Max"]


def test_a_first_athlete_with_marks_of_1_2_and_3_is_not_taken_for_headings():
    assert marks(read("Player 1,1,2,3\nPlayer 2,4,6,5"))["Player 1"] == [1, 2, 3]


def test_a_name_that_wraps_in_its_cell_is_one_line():
    assert marks(read('"Ann\nLee",50,X')) == {"Ann Lee": [50, None]}


centimetres = st.none() | st.integers(3000, 9000)


@given(
    st.lists(st.lists(centimetres, min_size=3, max_size=3), min_size=1, max_size=8),
    st.sampled_from(",;\t"),
    st.sampled_from(".,"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.booleans(),
)
def test_any_sheet_is_ranked_by_best_and_second_best(field, separator, point, codec, headed):
    names = [f"Zoé; {index}, Jr" for index in range(len(field))]
    rows = [
        [name, *(f"{mark // 100}{point}{mark % 100:02}" if mark else "X" for mark in throws)]
        for name, throws in zip(names, field, strict=True)
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([HEADINGS] * headed + rows)
    records = [sorted((mark or 0 for mark in throws), reverse=True)[:2] for throws in field]
    expected = {
        name: (1 + sum(other > record for other in records), [m and m / 100 for m in throws])
        for name, record, throws in zip(names, records, field, strict=True)
    }
    standings = read(text.getvalue().encode(codec))["standings"]
    assert {each["name"]: (each["place"], each["marks"]) for each in standings} == expected


PIECES = [*',,,;\t\n\n\n" ', *["Name", "Throw 1", "Throws", "Best", "Throw-off", "Total", "Ann"]]
PIECES += ["1", "2", "51", "05", "0", "X", "-", "é", "sep=", "\0", "²", "٣", "No"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.binary(max_size=40))
def test_anything_at_all_is_ranked_or_refused_with_a_reason(sheet):
    try:
        outcome = read(sheet)["standings"]
    except Refusal as refusal:
        outcome = refusal.errors["sheet"]
    assert outcome
