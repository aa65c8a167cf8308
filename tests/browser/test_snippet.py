"""The snippet in an article, under the two-source CSP: before the widget, without it, and after."""

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.contests import (
    FAILED_REQUEST,
    button,
    expect_sheet_to_match,
    visit,
    wait_for_throws,
)
from tests.browser.support import PHONE, assert_no_sideways_scroll, assert_sound
from tests.support.markup import ARTICLE_TAGS, article_query

CONTEST = {"game": "hammer", "athletes": "Ann,Bob"}
TABLES = [article_query(*key) for key in ARTICLE_TAGS]
OTHERS = [
    CONTEST,
    {"athletes": "A,B,C,D,E,F"},
    {"widget": "throw"},
    {"widget": "picker", "names": "Ann,Bob"},
]
# A shift of this much on a phone scores under 0.05, were it to move two thirds of the screen.
MOST_SHIFT_PIXELS = 60


@pytest.fixture
def article(service, host_page):
    def with_snippets(*queries):
        snippets = (requests.get(f"{service.url}/snippet", each, timeout=30) for each in queries)
        return host_page("".join(f"<div>{each.text}</div>" for each in snippets), script=False)

    return with_snippets


def heights(page):
    return page.locator("main > div").evaluate_all("(all) => all.map((each) => each.offsetHeight)")


@pytest.mark.parametrize(
    ("width", "queries"), [(390, TABLES + OTHERS), (660, TABLES)], ids=["phone", "column"]
)
def test_each_snippet_holds_the_space_that_its_widget_takes(article, new_page, width, queries):
    page, held = new_page(viewport={"width": width, "height": 844}), []
    page.route("**/embed.js", lambda route: held.append(route))
    with page.expect_request("**/embed.js"):
        page.goto(article(*queries), wait_until="commit")
    page.wait_for_function("() => document.readyState !== 'loading'")
    before = heights(page)

    page.unroute("**/embed.js")
    expect(page.locator(".widget:visible")).to_have_count(len(queries))
    assert before == pytest.approx(heights(page), abs=MOST_SHIFT_PIXELS)


def test_without_scripts_a_phone_shows_every_table(article, new_page):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto(article(*TABLES))
    expect(page.get_by_role("table")).to_have_count(len(TABLES))
    expect(page.get_by_role("row", name="Foul 22.8% 37/162 27.7% 239/864")).to_be_visible()
    assert_no_sideways_scroll(page)


@pytest.mark.parametrize("lost", ["**/embed.js", "**/table?*"])
def test_with_the_service_down_the_table_stays(article, page, page_faults, lost):
    page_faults.allow(FAILED_REQUEST)
    page.route(lost, lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.goto(article({"widget": "odds", "game": "discus"}, CONTEST))
    expect(page.get_by_role("row", name="Foul 19.0% 41/216")).to_be_visible()
    assert_sound(page)


def test_a_reader_in_dark_mode_gets_a_light_widget_in_a_light_article(article, new_page):
    page = new_page(color_scheme="dark")
    page.goto(article({"widget": "odds"}))
    expect(page.locator(".widget")).to_have_css("color-scheme", "light")


def test_a_pasted_contest_is_resumed_after_a_reload(article, page):
    visit(page, article(CONTEST))
    button(page, "Start").click()
    button(page, "Four turns").click()
    contest = wait_for_throws(page, 1)
    page.reload()
    expect(button(page, "Four turns")).to_be_visible()
    expect_sheet_to_match(page, contest)
