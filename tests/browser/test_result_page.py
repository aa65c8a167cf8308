from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_sound
from tests.support.playing import OverHttp, Table


def test_a_result_reads_well_on_a_phone_and_leads_to_the_same_game(service, page):
    athletes = ["Ann", "Wolfeschlegelsteinhausen", "ليلى", {"name": "Robo", "computer": "advised"}]
    table = Table(OverHttp(service), "discus", athletes, variations=["wind", "six-rounds"])
    table.finish()
    table.url = table.post("rematch").headers["Location"]
    contest = table.finish()
    page.set_viewport_size(PHONE)
    page.goto(f"{service.url}/{contest['result_path']}")

    rows = page.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(rows.get_by_role("heading")).to_have_text(
        [each["name"] for each in contest["standings"]]
    )
    winner = contest["standings"][0]
    expect(rows.first.locator(".marks span")).to_have_text(
        [str(mark or "Foul") for mark in winner["marks"]]
    )
    expect(rows.first).to_contain_text("of all series of six throws")
    expect(rows.first).to_contain_text(
        f"Wins in the series: {contest['series']['wins'][winner['athlete']]}"
    )
    assert_sound(page)
    page.get_by_role("link", name="Play it yourself").click()
    expect(page.locator("dice-contest")).to_contain_text("a head wind adds 2")
