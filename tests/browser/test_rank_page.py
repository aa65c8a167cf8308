import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, assert_sound
from tests.support.sheets import as_text, as_xlsx

IN_ORDER = ["Jürgen Maß", "Inés", "Françoise", "O'Neill"]
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.csv"));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def open_ranker(page, service):
    page.goto(f"{service.url}/rank.html")
    expect(page.get_by_role("button", name="No check")).to_be_visible()
    return page


@pytest.fixture
def ranker(page, service):
    return open_ranker(page, service)


def upload(page, content, name="sheet.csv"):
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def paste(page, text):
    page.get_by_label("Or type or paste the sheet").fill(text)
    page.get_by_role("button", name="Rank the sheet").click()


def names(page):
    return page.locator("tbody bdi")


@pytest.mark.parametrize("content", [as_xlsx(), as_text().encode("utf-16")], ids=["xlsx", "text"])
def test_a_chosen_file_is_ranked_at_once(ranker, content):
    upload(ranker, content)
    expect(names(ranker)).to_have_text(IN_ORDER)
    expect(ranker.get_by_role("status")).to_have_text(
        "Jürgen Maß wins with 66 m. 4 athletes ranked."
    )
    expect(ranker.locator("tbody tr").nth(1).locator("td, small")).to_have_text(
        ["2", "48 · 66 · X", "66", "48"]
    )
    expect(ranker.get_by_role("heading", name="Standings")).to_be_focused()


def test_a_dropped_file_is_ranked(ranker):
    ranker.evaluate(DROP, as_text())
    expect(names(ranker)).to_have_text(IN_ORDER)
    expect(ranker.get_by_text("dropped.csv")).to_be_visible()


def test_pasted_text_takes_the_place_of_a_file_and_stays_text(ranker):
    upload(ranker, as_xlsx())
    paste(ranker, "<b>Bob</b>\t50 m\tfoul\nAnn\tX\t50 m")
    expect(names(ranker)).to_have_text(["<b>Bob</b>", "Ann"])
    expect(ranker.get_by_role("status")).to_contain_text("<b>Bob</b> and Ann are level for first")


def test_the_example_is_ranked(ranker):
    ranker.get_by_role("button", name="Try an example").click()
    expect(names(ranker)).to_have_text(["Tom", "Maya", "Priya", "Kofi"])


def test_picking_a_game_and_a_variation_checks_the_marks(ranker):
    paste(ranker, "Ann,68,X,50")
    ranker.get_by_role("button", name="Discus").click()
    expect(ranker.locator(".notice")).to_contain_text("Ann’s 68 m cannot be thrown in discus")
    ranker.get_by_text("Variations").click()
    ranker.get_by_label("Wind").check()
    expect(ranker.locator(".notice")).to_have_count(0)
    expect(names(ranker)).to_have_text(["Ann"])


def test_a_guessed_encoding_can_be_put_right(ranker):
    upload(ranker, "Győző;51".encode("cp1250"))
    ranker.get_by_label("If names look wrong").select_option(label="Central European")
    expect(names(ranker)).to_have_text(["Győző"])


def test_a_refusal_lists_every_fault_and_clears_the_old_standings(ranker, page_faults):
    page_faults.allow("422")
    paste(ranker, "Ann,51,X,60")
    expect(names(ranker)).to_have_count(1)
    paste(ranker, "Ann,5l,X,60\nBob,50,52,6O")
    faults = ranker.get_by_role("alert").locator("p")
    expect(faults).to_contain_text(["Row 1, column 2: “5l”", "Row 2, column 4: “6O”"])
    expect(names(ranker)).to_have_count(0)
    assert_accessible(ranker)


def test_a_file_past_the_limit_is_said_to_be_too_large(ranker, page_faults):
    page_faults.allow("Failed to load")
    upload(ranker, b"a" * (2 * 2**20 + 1))
    expect(ranker.get_by_role("alert")).to_contain_text("too large")


def test_a_lost_connection_offers_another_try(ranker, page_faults):
    page_faults.allow("Failed to load")
    ranker.route("**/score/sheet*", lambda route: route.abort(), times=1)
    paste(ranker, "Ann,51,X,60")
    ranker.get_by_role("button", name="Try again").click()
    expect(names(ranker)).to_have_text(["Ann"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_fits_a_phone_and_is_accessible(new_page, service, scheme):
    page = open_ranker(new_page(viewport=PHONE, color_scheme=scheme), service)
    paste(page, f"{'W' * 40},51.25,0,64.75,60,61,62\nBob,60,58,X\nCy,50\nDi,X")
    expect(names(page)).to_have_count(4)
    assert_sound(page)
