"""The odds, match-up, rules, score sheet and editors' pages."""

import re

import pytest
from playwright.sync_api import expect

from dicefield.games import GAMES
from tests.browser.contests import FAILED_REQUEST, button
from tests.browser.support import (
    HOME_NETWORK_HOST,
    PHONE,
    assert_sound,
)
from tests.browser.tables import ARTICLE_TAGS, rows_of

# Each page at its fullest, with what is last to appear on it and how many of those.
PAGES = [
    ("odds.html?variations=two-turns", "table", 5),
    ("matchup.html?strategies=4,3,4,3,4,3", ".shares li", 6),
    ("rules.html", ".stage", 3),
    ("sheet.html?game=discus&variations=wind,six-rounds", "table", 1),
    ("widgets.html", ".pitch, textarea", 4),
]


def figures(page):
    return page.locator(".shares strong")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("path", "last", "count"), PAGES)
def test_a_page_fits_a_phone_and_passes_axe(service, new_page, path, last, count, scheme):
    page = new_page(viewport=PHONE, color_scheme=scheme)
    page.goto(f"{service.url}/{path}")
    expect(page.locator(last)).to_have_count(count)
    assert_sound(page)


def test_the_odds_follow_the_controls_and_survive_a_reload(service, page):
    page.goto(f"{service.url}/odds.html")
    foul = page.locator("[table=throw] tbody tr").first
    expect(foul).to_have_text("Foul22.8% 37/16227.7% 239/864")
    page.get_by_label("Choice").select_option("Three turns")
    expect(foul).to_have_text("Foul22.8% 37/162")

    button(page, "Discus").press("Enter")
    expect(foul).to_have_text("Foul19.0% 41/216")
    expect(button(page, "Discus")).to_be_focused()
    page.get_by_label("Safe spin").press("Space")
    expect(foul).to_have_text("Foul19.0% 41/21616.7% 36/216")
    page.reload()
    expect(foul).to_have_text("Foul19.0% 41/21616.7% 36/216")


def test_a_link_to_no_such_variation_has_a_way_on(service, page, page_faults):
    page_faults.allow(FAILED_REQUEST)
    page.goto(f"{service.url}/odds.html?variations=<b>gale</b>")
    expect(page.locator(".error")).to_contain_text("<b>gale</b>")
    page.get_by_role("link", name="Start afresh").click()
    expect(page.locator("table")).to_have_count(5)


def test_the_longer_best_throw_stands_beside_the_chance_to_win(service, page):
    page.goto(f"{service.url}/matchup.html")
    expect(figures(page)).to_have_text(["81.0%", "19.0%", "79.2%", "17.6%", "3.3%"])


def test_perfect_play_is_offered_only_where_it_is_worked_out(service, page):
    page.goto(f"{service.url}/matchup.html?strategies=perfect,4")
    page.get_by_label("Athlete 2").select_option("Perfect play")
    expect(page.locator("dt").first).to_have_text("Athlete 1: 49.9864%")

    page.get_by_label("Athletes").select_option("5")
    expect(figures(page)).to_have_text(["20.0%"] * 5)
    expect(page.locator("option[value=perfect]")).to_have_count(0)
    page.goto(f"{service.url}/matchup.html?strategies=perfect,4&variations=six-rounds")
    expect(figures(page).first).to_have_text("50.0%")
    expect(page.locator("option[value=perfect]")).to_have_count(0)


def test_the_rules_explain_every_variation_and_score_their_examples(service, page):
    page.goto(f"{service.url}/rules.html")
    names = {variation.name for game in GAMES.values() for variation in game.variations}
    assert names <= set(page.locator("dt").all_text_contents())
    expect(page.locator("dice-throw strong")).to_have_text(["53 m", "50 m"])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_fullest_score_sheet_prints_alone_on_one_page(service, page, paper):
    page.goto(f"{service.url}/sheet.html?game=discus&variations=safe-spin,wind,as-hammer")
    expect(page.get_by_role("columnheader", name="Round")).to_have_count(3)
    page.get_by_label("Six rounds").check()
    expect(page.get_by_role("columnheader", name="Round")).to_have_count(6)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("link")).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_each_preset_writes_the_tag_that_the_guide_gives(service, page):
    page.goto(f"{service.url}/widgets.html")
    page.get_by_text("Ready-made tables").click()
    expect(page.locator("#presets button")).to_have_count(len(ARTICLE_TAGS))
    script = f'<script type="module" src="{service.url}/embed.js"></script>'
    for (article, table), tag in ARTICLE_TAGS.items():
        button(page.get_by_role("group", name=f"{article} article"), table).click()
        expect(page.get_by_role("textbox", name="Tag")).to_have_value(f"{script}\n{tag}")
        expect(page.get_by_role("textbox", name="Iframe")).to_have_value(re.compile("widget=odds"))
        assert rows_of(page)


def test_a_tag_copied_on_plain_http_works_in_an_article(service, host_page, page):
    ours = service.url.replace("127.0.0.1", HOME_NETWORK_HOST)
    page.goto(f"{ours}/widgets.html")
    assert page.evaluate("navigator.clipboard") is None
    button(page, "Name picker").click()
    page.get_by_role("textbox", name="Names", exact=True).fill('<b>Bob</b>, "Al" &amp; Jo')
    button(page, "Copy the tag").click()

    page.goto(host_page("<textarea></textarea>", script=False))
    page.locator("textarea").press("Control+V")
    pasted = page.locator("textarea").input_value()
    page.goto(host_page(pasted, script=False, service_url=ours))
    expect(page.get_by_label("Names")).to_have_value('<b>Bob</b>\n"Al" &amp; Jo')
