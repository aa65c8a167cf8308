"""The answer accounts for every cell, and corrections outrank each guess."""

from hypothesis import given
from hypothesis import strategies as st

from dicefield.sheets.reading.remarks import Unreadable
from tests.support.sheets import as_text, marks, places, read, read_whole, refused, warned

SHEET = "Sports day\n\nName,1,2,Best,Club\nAnn,51,X,51,Hill\nBob,60,58,60\nTotal,111,58"


def roles(reading, of):
    return [each["role"] for each in reading[of]]


def test_the_reading_has_each_role_and_each_reason():
    reading = read_whole(SHEET)["reading"]
    assert roles(reading, "columns") == ["name", "throw", "throw", "best", "other"]
    assert [tuple(row.values()) for row in reading["rows"]] == [
        (1, "left_out", ["Sports day"], "it is above the table"),
        (3, "heading", ["Name", "1", "2", "Best", "Club"], None),
        (4, "athlete", ["Ann", "51", "X", "51", "Hill"], None),
        (5, "athlete", ["Bob", "60", "58", "60"], None),
        (6, "left_out", ["Total", "111", "58"], "it seems to be the sum of other rows"),
    ]


def test_a_refused_sheet_has_its_reading_with_the_cells_at_fault():
    reading = refused("Name,1,2\nAnn,5l,X\nBob,60,6O").reading
    assert [column.role for column in reading.columns] == ["name", "throw", "throw"]
    assert [(fault.row, fault.column) for fault in reading.faults] == [(2, 2), (3, 3)]


def test_a_row_can_be_dropped_or_kept_and_is_then_not_doubted():
    ranked = read(SHEET, rows={5: "left_out", 6: "left_out"})
    assert (marks(ranked), warned(ranked)) == ({"Ann": [51, None]}, [])
    ranked = read("Name,1,2\nAnn,51,52\nBest,60,X\nCy,,", rows={3: "athlete", 4: "athlete"})
    assert (places(ranked), warned(ranked)) == ({"Best": 1, "Ann": 2, "Cy": 3}, [])


def test_a_row_can_be_made_the_headings_or_an_athlete():
    sheet = "Ida,1,2,3\nAnn,4,6,5"
    assert warned(read(sheet)) == [("row_guessed", 1, None)]
    assert read(sheet, rows={1: "heading"}) == read("Name,1,2,3\nAnn,4,6,5")
    assert list(marks(read("Cy,ill,ill\nAnn,51,X", rows={1: "athlete"}))) == ["Ann", "Cy"]


def test_a_column_can_be_given_a_role_and_is_then_not_doubted():
    sheet = "Ann,Lee,51,X,64,64\nBob,Roy,60,58,X,60"
    ranked = read(sheet, columns={1: "name", 5: "throw"})
    assert marks(ranked) == {"Ann Lee": [51, None, 64, 64], "Bob Roy": [60, 58, None, 60]}
    assert warned(read(sheet, columns={1: "other", 5: "best"})) == warned(ranked) == []


def test_roles_lift_the_refusal_of_a_sheet_whose_columns_cannot_be_told():
    assert marks(read("101,51,X\n102,60,58", columns={0: "name"}))["102"] == [60, 58]
    fixed = "1 Ann Lee   Hill   28.00   29.50\n2 Bo Roy    Dale   30.00   27.00"
    assert places(read(fixed, columns={2: "other"})) == {"1 Ann Lee": 1, "2 Bo Roy": 2}


def test_a_cell_can_be_mended_emptied_or_added():
    cells = {(2, 1): "51", (2, 2): "", (4, 0): "Cy", (4, 1): "55", (4, 2): "X"}
    ranked = read("Name,1,2\nAnn,5l,99\nBob,60,X", cells=cells)
    assert marks(ranked) == {"Bob": [60, None], "Cy": [55, None], "Ann": [51]}


TEXTS = ["", "", "Ann", "Bob", "Name", "Throw 1", "Throws", "Best", "Place", "Total", "Throw-off"]
TEXTS += ["1", "2", "51", "60", "55.5", "0", "X", "-", "DQ", "Winner", "First", "Notes", "9-06"]
rows, columns = st.integers(1, 7), st.integers(0, 5)


@given(
    st.lists(st.lists(st.sampled_from(TEXTS), min_size=1, max_size=5), max_size=6),
    st.dictionaries(rows, st.sampled_from(["athlete", "heading", "left_out"]), max_size=2),
    st.dictionaries(columns, st.sampled_from(["name", "throw", "throw_off", "best", "other"])),
)
def test_any_grid_is_accounted_for_and_any_correction_is_kept(grid, row_roles, column_roles):
    sheet = "sep=;" + as_text([[], *grid], ";")
    shift = {number + 1: role for number, role in row_roles.items()}
    try:
        ranked = read_whole(sheet, rows=shift, columns=column_roles)
    except Unreadable as refusal:
        assert (bool(refusal.reading.faults), len(refusal.reading.rows)) == (  # noqa: PT017
            True,
            sum(map(any, grid)),
        )
        return
    reading = ranked["reading"]
    written = [[text for text in line if text] for line in grid if any(line)]
    assert [" ".join(" ".join(row["cells"]).split()) for row in reading["rows"]] == [
        " ".join(line) for line in written
    ]
    assert roles(reading, "rows").count("athlete") == len(ranked["standings"])
    for row in reading["rows"]:
        assert row["role"] == shift.get(row["row"], row["role"])
        assert bool(row["reason"]) == (row["role"] == "left_out")
    assert {at: roles(reading, "columns")[at] for at in column_roles} == column_roles
