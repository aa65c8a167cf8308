"""Small screens, keyboards and screen readers."""

import pytest
from playwright.sync_api import expect

from tests.browser.contests import (
    LEVEL_SEEDS,
    Contest,
    button,
    heading,
    start,
    visit,
    wait_for_throws,
    winner_of,
)
from tests.browser.support import PHONE, assert_sound

LONG_NAMES = [letter * 40 for letter in "WM龍ش"] + ["Maximiliana Featherstonehaugh-Cholmonde", "Al"]


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("(node) => node.matches(':focus')"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def test_a_small_phone_starts_and_throws_without_scrolling(service, new_page):
    page = visit(new_page(viewport=PHONE), service.url)
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    start(page)
    for number in range(1, 4):
        for part in (button(page, "Four turns"), page.locator(".pitch"), page.locator(".tray")):
            expect(part).to_be_in_viewport(ratio=0.99)
        button(page, "Four turns").click()
        wait_for_throws(page, number)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_six_rounds_of_long_names_fit_a_small_phone_and_pass_axe(service, new_page, scheme):
    page = visit(new_page(viewport=PHONE, color_scheme=scheme), service.url)
    button(page, "Add computer").click()
    page.get_by_text("Variations and real dice").click()
    expect(page.get_by_role("checkbox", name="Real dice")).to_be_visible()
    assert_sound(page)

    variations = ["six-rounds", "wind", "safe-spin"]
    contest = Contest(service, "discus", LONG_NAMES, variations=variations, seed="long")
    contest.throw(times=19)
    page.goto(contest.host_link)
    button(page, "Hint").click()
    expect(page.locator(".hint")).to_be_visible()
    for name in ("Retire", "Share"):
        button(page, name).click()
        expect(page.locator(".panel h3")).to_be_focused()
        assert_sound(page)

    contest.finish()
    page.reload()
    for name, shown in [("Check the dice", ".findings"), ("Review", ".graph")]:
        button(page, name).click()
        expect(page.locator(shown)).to_be_visible(timeout=60_000)
        assert_sound(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pad_for_real_dice_fits_a_small_phone_and_passes_axe(service, new_page, scheme):
    contest = Contest(service, "discus", dice="physical", variations=["wind", "safe-spin"])
    page = visit(new_page(viewport=PHONE, color_scheme=scheme), contest.host_link)
    button(page, "Spin die 1: 3").click()
    assert_sound(page)


def test_a_throw_off_passes_axe_on_a_desktop(service, page):
    contest = Contest(service, seed=LEVEL_SEEDS["hammer"])
    contest.throw(times=7)
    visit(page, contest.host_link)
    expect(page.locator(".bars")).to_contain_text("%")
    assert_sound(page)


def test_a_contest_is_played_by_keyboard_alone_and_each_throw_is_announced(service, page):
    visit(page, service.url)
    tab_to(page, page.get_by_label("Name of athlete 1"))
    page.keyboard.type("Ann\nBob")
    tab_to(page, button(page, "Start"))
    page.keyboard.press("Enter")
    expect(heading(page)).to_be_focused()
    tab_to(page, button(page, "Four turns"))

    number, contest = 0, None
    while not contest or contest["next"]:
        expect(button(page, "Four turns")).to_be_focused()
        expect(button(page, "Four turns")).to_be_enabled()
        page.keyboard.press("Space")
        number += 1
        contest = wait_for_throws(page, number)
        throw = contest["throws"][-1]
        name = contest["athletes"][throw["athlete"]]["name"]
        expect(page.get_by_role("status")).to_contain_text(f"{name}: {throw['working']}")

    assert {athlete["name"] for athlete in contest["athletes"]} == {"Ann", "Bob"}
    expect(page.get_by_role("status")).to_contain_text(f"{winner_of(contest)} wins!")
    tab_to(page, button(page, "Check the dice"))
    page.keyboard.press("Enter")
    expect(page.locator(".panel h3")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Check the dice")).to_be_focused()
    tab_to(page, button(page, "Rematch"))
    page.keyboard.press("Enter")
    expect(page.locator(".round")).to_have_text("Round 1 of 3")
    expect(heading(page)).to_be_focused()
