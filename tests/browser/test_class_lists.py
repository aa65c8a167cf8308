"""Add pupils, with class lists as teachers type and paste them."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import Class
from tests.browser.contests import FAILED_REQUEST, button
from tests.browser.support import PHONE, assert_sound

THREE = ["Mirela", "Tobiah", "Ines"]
IN_FULL = ["Mirela Voss", "Tobiah Renn"]
LISTS = {
    "Mirela\r\n\r\n  Tobiah\u00a0\r\nInes": THREE,
    "1. Mirela\n2. Tobiah\n3) Ines\n": THREE,
    "• Mirela\n- Tobiah\n(3) Ines\n---": THREE,
    "1\tMirela\n2\tTobiah\n3\tInes": THREE,
    "Mirela\tTobiah\tInes\n": THREE,
    "Mirela; Tobiah; Ines": THREE,
    "Mirela,\nTobiah,\nInes": THREE,
    "Mirela, Tobiah, Ines,\nOlu": [*THREE, "Olu"],
    "Names:\nMirela\nTobiah\nInes": THREE,
    "سارا، نیما، پریسا": ["سارا", "نیما", "پریسا"],
    "李雷、韩梅梅": ["李雷", "韩梅梅"],
    "Ines\n\u202bנועה לוי\u202c\nOlu": ["Ines", "נועה לוי", "Olu"],
    "Forename\tSurname\nMirela\tVoss\nTobiah\tRenn": IN_FULL,
    "Year 7\nLast name,First name,Form\nVoss,Mirela,Oak\nRenn,Tobiah,Elm": IN_FULL,
    'Name;"Vorname"\nVoss;Mirela\nRenn;Tobiah': IN_FULL,
    '"First\nname"\tSurname\nMirela\tVoss\nTobiah\tRenn': IN_FULL,
    "Mirela\tVoss\t7B\tmv@school.example\nTobiah\tRenn\t7C\ttr@school.example": IN_FULL,
    "Voss, Mirela\nRenn, Tobiah": ["Voss, Mirela", "Renn, Tobiah"],
    "1\n2\nAnn 2\nJean-Luc\n<b>Bob": ["1", "2", "Ann 2", "Jean-Luc", "<b>Bob"],
}


@pytest.fixture
def room(service):
    return Class(service)


@pytest.fixture
def box(page, room):
    page.set_viewport_size(PHONE)
    page.goto(room.teacher_link)
    button(page, "Add pupils").click()
    return page.get_by_label("Names, one to a line")


def understood(page):
    return page.locator(".understood li:has(:checked) bdi").all_text_contents()


def add(page):
    button(page, "Add").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_each_list_is_understood_before_anybody_is_added(page, room, box):
    for text, names in LISTS.items():
        box.fill(text)
        assert understood(page) == names, text
    assert room.pupils() == {}
    assert_sound(page)
    add(page)
    assert list(room.pupils()) == names


def test_the_teacher_says_whether_a_comma_parts_two_pupils(page, room, box):
    box.fill("Voss, Mirela")
    assert understood(page) == ["Voss", "Mirela"]
    expect(page.locator(".understood")).to_contain_text("2 pupils to add")
    button(page, "One pupil to a line").click()
    add(page)
    assert list(room.pupils()) == ["Voss, Mirela"]


def test_the_teacher_has_the_last_word_on_what_is_a_heading(page, room, box):
    box.fill("Student\nOppilaat\nInes")
    assert understood(page) == ["Oppilaat", "Ines"]
    page.get_by_role("checkbox", name="Student").check()
    page.get_by_role("checkbox", name="Oppilaat").uncheck()
    add(page)
    assert list(room.pupils()) == ["Student", "Ines"]


def test_a_long_list_stays_where_the_teacher_is_ticking(page, box):
    box.fill(", ".join(f"Pupil {number}" for number in range(40)))
    last = page.get_by_role("checkbox", name="Pupil 39")
    last.uncheck()
    expect(page.locator(".understood")).to_contain_text("39 pupils to add")
    expect(last).to_be_in_viewport()


def test_a_refusal_names_the_line_and_goes_when_the_list_is_mended(page, room, box, page_faults):
    page_faults.allow(FAILED_REQUEST)
    room.join("D'Arlo")
    long_name = "Mirela Anastasia Wilhelmina Voss-Dunmore Renn"
    refusal = page.locator("form .error")
    for text, message in {
        f"Ines\n{long_name}\nOlu": f"Line 2, “{long_name}”: Shorten this name to 40",
        "Name\n\nInes\nOlu\nines": "Line 5, “ines”: “ines” is the same name as “Ines”",
        "Ines\nD\u2019Arlo": "Line 2, “D\u2019Arlo”: Someone in the class is already called",
        "\n".join(f"P{number}" for number in range(101)): "101 names, which is more than",
        "Ines " * 5000: "over 20,000 characters",
        "Name": "at least one name",
    }.items():
        box.fill(text)
        expect(refusal).to_have_count(0)
        button(page, "Add").click()
        expect(refusal).to_contain_text(message)
    assert list(room.pupils()) == ["D'Arlo"]
