"""How a widget arrives: what shows meanwhile, and what happens when it cannot come."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.contests import FAILED_REQUEST, button, heading, start, visit

FALLBACK = "Throw at our own site"
THROW = f"<dice-throw><p>{FALLBACK}</p></dice-throw>"
HASH = re.compile(r"-([0-9a-f]{8}\.js)")
ANY_FAILED_DOWNLOAD = f"{FAILED_REQUEST}|Failed to load module script"


class OlderRelease:
    """Serves a page today's scripts under other names, until an upgrade takes those away."""

    def __init__(self, page):
        self.is_installed = True
        page.route(re.compile(r"/embed\.js$|/assets/"), self._serve)

    def _serve(self, route):
        if not self.is_installed:
            return route.continue_()
        answer = route.fetch(url=route.request.url.replace("-older", "-"))
        return route.fulfill(response=answer, body=HASH.sub(r"-older\1", answer.text()))


@pytest.mark.parametrize("slow", ["**/assets/throw-*", "**/games/hammer"])
def test_what_is_inside_a_tag_shows_until_the_widget_replaces_it(host_page, page, slow):
    held = []
    page.route(slow, lambda route: held.append(route))
    with page.expect_request(slow):
        page.goto(host_page(THROW), wait_until="commit")
    expect(page.get_by_text(FALLBACK)).to_be_visible()
    expect(page.locator(".widget")).to_be_hidden()

    held[0].continue_()
    expect(button(page, "Four turns")).to_be_visible()
    expect(page.get_by_text(FALLBACK)).to_be_hidden()


@pytest.mark.parametrize(
    ("lost", "message"),
    [
        ("**/throw-*.js", "did not load"),
        ("**/core-*.js", "did not load"),
        ("**/games/hammer", "cannot be reached"),
    ],
)
def test_it_stays_when_a_download_fails_and_a_retry_mends_that(
    host_page, page, page_faults, lost, message
):
    page_faults.allow(FAILED_REQUEST)
    page.route(lost, lambda route: route.abort())
    page.goto(host_page(THROW))
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_text(FALLBACK)).to_be_visible()

    page.unroute_all()
    button(page, "Try again").click()
    expect(button(page, "Four turns")).to_be_visible()
    expect(page.get_by_text(FALLBACK)).to_be_hidden()
    expect(page.get_by_text(message)).to_have_count(0)


@pytest.mark.parametrize(
    "make_old",
    [
        "delete Document.prototype.adoptedStyleSheets",
        "CSS.supports = () => false",
        "delete Intl.Segmenter",
    ],
    ids=["Safari 16.3", "Chrome 110", "Firefox 124"],
)
def test_an_older_browser_keeps_it_and_is_told_why(host_page, page, make_old):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(make_old)
    page.goto(host_page(THROW))
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(page.get_by_text(FALLBACK)).to_be_visible()
    assert not any("/assets/" in url for url in asked)


def test_a_tag_added_after_an_upgrade_loads_the_new_release(host_page, page, page_faults):
    page_faults.allow(ANY_FAILED_DOWNLOAD)
    older = OlderRelease(page)
    page.goto(host_page("<dice-picker></dice-picker>"))
    expect(button(page, "Draw all")).to_be_visible()

    older.is_installed = False
    page.evaluate("document.querySelector('main').append(document.createElement('dice-throw'))")
    button(page, "Four turns").click()
    expect(page.locator(".working")).to_be_visible()


def test_a_part_that_an_upgrade_took_away_is_found_without_losing_the_contest(
    host_page, page, page_faults
):
    page_faults.allow(ANY_FAILED_DOWNLOAD)
    older = OlderRelease(page)
    visit(page, host_page('<dice-contest athletes="Ann,Bob"></dice-contest>'))
    contest = start(page)
    first, second = (athlete["name"] for athlete in contest["athletes"])
    expect(heading(page)).to_contain_text(first)
    button(page, "Four turns").click()
    expect(heading(page)).to_contain_text(second)

    older.is_installed = False
    button(page, "Share").click()
    expect(page.locator(".error")).to_contain_text("did not load")
    button(page, "Try again").click()
    expect(page.locator(".error")).to_have_count(0)
    expect(heading(page)).to_contain_text(second)
    button(page, "Share").click()
    expect(page.locator(".qr").first).to_be_attached()


@pytest.mark.parametrize(
    ("tag", "first_request", "drawn"),
    [
        ("<dice-contest></dice-contest>", r"/games$", "input"),
        ('<dice-contest game="discus" variations="wind"></dice-contest>', r"/games", "input"),
        ('<dice-odds game="discus" compare></dice-odds>', r"/table\?", "table"),
    ],
)
def test_a_widgets_first_request_travels_beside_its_code_and_is_made_once(
    host_page, page, tag, first_request, drawn
):
    asked, held = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/core-*.js", lambda route: held.append(route))
    with page.expect_response(re.compile(first_request)):
        page.goto(host_page(tag), wait_until="commit")

    held[0].continue_()
    expect(page.locator(drawn).first).to_be_visible()
    assert len([url for url in asked if re.search(first_request, url)]) == 1
