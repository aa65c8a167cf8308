"""Several devices at one contest."""

import time

import pytest
from playwright.sync_api import expect

from dicefield.store.sqlite import SqliteStore
from tests.browser.contests import (
    Contest,
    button,
    expect_sheet_to_match,
    heading,
    read,
    start,
    visit,
    wait_for_throws,
    winner_of,
)
from tests.browser.support import HOME_NETWORK_HOST, PHONE


def shared_link(page, name):
    button(page, "Share").click()
    button(page, name).click()
    title = f"Link for {name.replace('Watchers', 'watchers')}"
    expect(page.get_by_role("img", name=f"QR code: {title}")).to_be_visible()
    return page.get_by_role("textbox", name=title).input_value()


@pytest.mark.parametrize(("game", "label"), [("Hammer throw", "Four turns"), ("Discus", "Throw")])
def test_two_phones_play_a_whole_contest_on_a_plain_http_network(
    each_service, new_page, game, label
):
    host = visit(new_page(), each_service.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    assert not host.evaluate("isSecureContext")
    button(host, game).click()
    contest = start(host, "Ann", "Bob")
    links = {name: shared_link(host, name) for name in ("Ann", "Bob")}
    expect(host.get_by_text("only on this computer")).to_have_count(0)
    button(host, "Copy link").click()
    expect(host.get_by_text("Copied.")).to_be_visible()
    phones = {name: visit(new_page(viewport=PHONE), link) for name, link in links.items()}
    for phone in phones.values():
        expect(heading(phone)).to_be_visible()

    while contest["next"]:
        thrower = contest["athletes"][contest["next"]["athlete"]]["name"]
        [other] = set(phones) - {thrower}
        expect(phones[other].locator(".moves")).to_have_text(f"Wait for your turn, {other}.")
        button(phones[thrower], label).click()
        contest = wait_for_throws(phones[other], contest["next"]["number"])

    for device in (host, *phones.values()):
        expect(heading(device)).to_have_text(f"{winner_of(contest)} wins!")
        expect_sheet_to_match(device, contest)
    button(phones["Ann"], "Check the dice").click()
    expect(phones["Ann"].get_by_role("heading", name="The dice check out")).to_be_visible()


def test_tokens_travel_only_in_the_fragment(service, new_page):
    host = visit(new_page(), service.url)
    tokens = start(host, "Ann", "Bob")["tokens"]
    link = shared_link(host, "Bob")
    address, fragment = link.split("#")
    assert address == f"{service.url}/"
    assert sum(token in fragment for token in tokens["athletes"]) == 1
    assert tokens["host"] not in link
    assert "token" not in shared_link(host, "Watchers")

    phone, asked = new_page(), []
    phone.on("request", lambda request: asked.append(request.url))
    visit(phone, link)
    button(phone, "Retire").click()
    button(phone, "Retire Bob").click()
    expect(phone.get_by_role("row", name="Bob")).to_contain_text("Retired")
    assert not [url for url in asked if any(token in url for token in tokens["athletes"])]


def test_links_on_loopback_come_with_the_way_to_reach_phones(service, page):
    visit(page, Contest(service).host_link)
    button(page, "Share").click()
    notice = page.locator(".panel .notice")
    expect(notice).to_contain_text("These links work only on this computer.")
    expect(notice).to_contain_text("dicefield serve --host 0.0.0.0")


def test_a_watcher_follows_but_cannot_play(service, page):
    contest = Contest(service)
    visit(page, contest.watch_link)
    expect(page.locator(".moves")).to_have_text("You are watching live.")
    contest.throw()
    expect(heading(page)).to_have_text("Bob to throw")
    expect(page.locator("dice-contest").get_by_role("button")).to_have_text(
        ["Share", "New contest"]
    )


def test_a_rematch_brings_every_device_along(service, new_page):
    contest = Contest(service)
    contest.finish()
    links = (contest.host_link, contest.athlete_link(0), contest.watch_link)
    host, ann, watcher = devices = [visit(new_page(), link) for link in links]
    for device in devices:
        expect(device.locator(".winner")).to_be_visible()
    expect(button(ann, "Rematch")).to_have_count(0)

    button(host, "Rematch").click()
    button(ann, "Four turns").click()

    for device in devices:
        expect(heading(device)).to_have_text("Bob to throw")
    assert len(read(f"{service.url}/contests/{contest.read()['rematch']}")["throws"]) == 1
    watcher.reload()
    expect(heading(watcher)).to_have_text("Bob to throw")


def test_an_athlete_who_closes_the_tab_gets_their_seat_back(service, page):
    contest = Contest(service)
    visit(page, contest.athlete_link(1))
    expect(heading(page)).to_be_visible()
    tab = visit(page.context.new_page(), service.url)
    expect(tab.locator(".moves")).to_have_text("Wait for your turn, Bob.")


def test_a_host_who_opens_an_athletes_link_stays_the_host(service, page):
    visit(page, service.url)
    start(page, "Ann", "Bob")
    tab = visit(page.context.new_page(), shared_link(page, "Bob"))
    expect(heading(tab)).to_be_visible()
    page.reload()
    assert "entry=0" in shared_link(page, "Ann")


def test_leaving_a_linked_contest_clears_the_link(service, page):
    visit(page, Contest(service).watch_link)
    button(page, "New contest").click()
    expect(button(page, "Start")).to_be_visible()
    assert page.url == f"{service.url}/"


def test_a_page_steps_back_when_the_store_has_lost_a_write(service, page):
    contest, store = Contest(service), SqliteStore(service.data_dir)
    key = f"contest:{contest.id}"
    before_the_throw = store.read(key)
    contest.throw()
    page.clock.install()
    visit(page, contest.athlete_link(0))
    expect(heading(page)).to_contain_text("Bob")

    page.clock.fast_forward(21_000)
    assert store.swap(key, store.read(key), before_the_throw, int(time.time()) + 600)
    button(page, "Four turns").click()
    assert len(wait_for_throws(page, 1)["throws"]) == 1
