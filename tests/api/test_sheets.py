import io

import pytest
import requests

from tests.support.playing import Table, refusal
from tests.support.sheets import CLEAN, ROWS, as_text, as_xlsx, marks, places, result, warned

pytestmark = pytest.mark.one_store

URL = "/score/sheet"
ATHLETES = [{"name": name, "marks": throws} for name, *throws in ROWS]
TYPES = [None, "text/csv", "application/x-www-form-urlencoded", "application/json", "image/png"]


def field_of(count):
    return as_text([f"Athlete {number}", 40 + number % 40, "X", 50] for number in range(count))


@pytest.mark.parametrize("content_type", TYPES)
@pytest.mark.parametrize("body", [as_text().encode(), as_xlsx()], ids=["csv", "xlsx"])
def test_a_file_is_read_whatever_its_content_type(api, body, content_type):
    assert result(api.post(URL, data=body, content_type=content_type).json) == CLEAN


def test_json_is_ranked_with_or_without_its_content_type(api):
    assert result(api.post(URL, json={"athletes": ATHLETES}).json) == CLEAN
    body = '{"athletes": [{"name": "Ann", "marks": [21.15, null, "P", "20,5 m"]}]}'
    assert marks(api.post(URL, data=body).json) == {"Ann": [21.15, None, 20.5]}


def test_level_athletes_share_a_place_and_those_without_a_mark_share_last(api):
    field = {"A": [20.1, 19], "B": [19, 20.10, 5], "C": [20.1], "D": [None], "E": [], "F": [20.11]}
    athletes = [{"name": name, "marks": throws} for name, throws in field.items()]
    ranked = api.post(URL, json={"athletes": athletes}).json
    assert places(ranked) == {"F": 1, "A": 2, "B": 2, "C": 4, "D": 5, "E": 5}


def test_the_game_may_be_in_the_body_the_query_or_a_form(api):
    athletes = [{"name": "Ann", "marks": [68, 55]}]
    rules = {"game": "discus", "variations": ["wind"]}
    in_body = api.post(URL, json={"athletes": athletes, **rules}).json
    assert [each["message"][:30] for each in in_body["warnings"]] == [
        "athletes.0.marks.1: Ann’s 55 m"
    ]
    assert api.post(URL, json={"athletes": athletes}, query_string=rules).json == in_body
    in_query = api.post(URL, data="Ann,68,55", query_string=rules).json
    assert warned(in_query) == [("impossible_mark", 1, 3)]
    assert (
        api.post(URL, data={"file": (io.BytesIO(b"Ann,68,55"), "a.csv"), **rules}).json == in_query
    )


@pytest.mark.parametrize(
    "options",
    [{"query_string": "encoding=Windows-1250"}, {"content_type": "text/csv; charset=cp1250"}],
)
def test_a_code_page_can_be_named(api, options):
    ranked = api.post(URL, data="Győző,51".encode("cp1250"), **options).json
    assert (marks(ranked), warned(ranked)) == ({"Győző": [51]}, [])


@pytest.mark.parametrize("mark", [True, -1, 1e9, 10**30, "far", "\ud800", [50], {}])
def test_a_wrong_mark_in_json_is_refused_by_its_field(api, mark):
    response = api.post(URL, json={"athletes": [{"name": "Ann", "marks": [50, mark]}]})
    assert refusal(response) == (422, "invalid_input", "athletes.0.marks.1")


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ({"json": {"athletes": []}}, (422, "invalid_input", "athletes")),
        ({"json": {"athletes": ATHLETES, "gmae": "x"}}, (422, "invalid_input", "gmae")),
        ({"json": [1]}, (422, "invalid_input", "body")),
        ({"data": '{"athletes": [\n{'}, (400, "malformed_json")),
        ({"data": "Ann,50", "query_string": "game=golf"}, (422, "invalid_input", "game")),
        ({"data": "Ann,50", "query_string": "variations=wind"}, (422, "invalid_input", "game")),
        ({"data": "Ann,50", "query_string": "encoding=zip"}, (422, "invalid_input", "encoding")),
        (
            {"json": {"athletes": ATHLETES, "game": "hammer"}, "query_string": "game=discus"},
            (422, "invalid_input", "game"),
        ),
        ({"data": "Ann,50", "query_string": "column=0:name"}, (422, "invalid_input", "column.0")),
        ({"data": "Ann,50", "query_string": "column=51:name"}, (422, "invalid_input", "column.0")),
        ({"data": "Ann,50", "query_string": "row=1:throw"}, (422, "invalid_input", "row.0")),
        ({"data": "Ann,50", "query_string": "cell=1:50"}, (422, "invalid_input", "cell.0")),
        (
            {"json": {"athletes": ATHLETES}, "query_string": "row=1:left_out"},
            (422, "invalid_input", "row"),
        ),
        ({"data": "x", "content_type": "multipart/form-data"}, (422, "invalid_input", "sheet")),
        ({}, (422, "unreadable_sheet", "sheet")),
        ({"data": b"%PDF-1.7"}, (415, "unsupported_media_type", "sheet")),
        ({"data": b"\xd0\xcf\x11\xe0\xa1\xb1"}, (415, "unsupported_media_type", "sheet")),
        ({"data": b"a" * (2 * 2**20 + 1)}, (413, "body_too_large")),
        ({"data": field_of(2001)}, (413, "sheet_too_large", "sheet")),
        ({"json": {"athletes": ATHLETES[:1] * 2001}}, (413, "sheet_too_large", "sheet")),
        ({"data": "\n" * 5000 + "Ann,50"}, (413, "sheet_too_large", "sheet")),
        ({"data": "Ann" + ",50" * 50}, (413, "sheet_too_large", "sheet")),
        ({"data": "a" * 20_001}, (413, "sheet_too_large", "sheet")),
    ],
)
def test_a_bad_request_is_refused(api, request_, expected):
    assert refusal(api.post(URL, **request_)) == expected


def test_a_refusal_holds_the_reading_and_corrections_in_the_query_or_a_form_lift_it(api):
    sheet = b"Ann;5l;60;70\nBob;61;X;50\nCy;80;80;80"
    reading = api.post(URL, data=sheet).json["reading"]
    assert [(fault["row"], fault["column"]) for fault in reading["faults"]] == [(1, 2)]
    corrections = {"cell": ["1:2:51,5", "2:1:Bob: B"], "column": "4:other", "row": "3:left_out"}
    ranked = api.post(URL, data=sheet, query_string=corrections).json
    assert (marks(ranked), warned(ranked)) == ({"Bob: B": [61, None], "Ann": [51.5, 60]}, [])
    assert api.post(URL, data={"sheet": (io.BytesIO(sheet), "a"), **corrections}).json == ranked


def test_two_thousand_athletes_are_ranked_from_a_chunked_upload(service):
    chunks = (line.encode() for line in field_of(2000).splitlines(keepends=True))
    standings = requests.post(service.url + URL, data=chunks, timeout=60).json()["standings"]
    assert len(standings) == 2000
    assert [each["place"] for each in standings[49:51]] == [1, 51]


def test_a_contests_sheet_opens_in_a_spreadsheet_and_reads_back(api):
    table = Table(api, "discus", ["=1+1", "Zoë", "Cy"], dice="physical")
    for release in [6, 6, 5, 1, 1]:
        table.throw(dice=[3, 4], release=release)
    table.post("retire", athlete=2)
    for _ in range(2):
        table.throw(dice=[3, 4], release=2)
    table.throw(dice=[1, 1])
    table.throw(dice=[4, 5])
    response = api.get(f"{table.url}/sheet.csv")
    assert response.content_type == "text/csv; charset=utf-8"
    assert response.headers["Content-Disposition"] == "attachment; filename=discus.csv"
    assert response.data.decode().split("\r\n") == [
        "\ufeffPlace,Name,Throw 1,Throw 2,Throw 3,Best,Second best,Throw-off 1,Throw-off,Note",
        "1,Zoë,56,X,48,56,48,9,Won,",
        "2,'=1+1,56,X,48,56,48,2,Lost,",
        "3,Cy,54,,,54,,,,Retired",
        "",
    ]
    assert places(api.post(URL, data=response.data).json) == {"Zoë": 1, "=1+1": 2, "Cy": 3}


def test_an_unknown_contest_has_no_sheet(api):
    assert refusal(api.get("/contests/nothing/sheet.csv")) == (404, "contest_not_found")
