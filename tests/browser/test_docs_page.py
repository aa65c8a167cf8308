from playwright.sync_api import expect

from tests.browser.contests import Contest


def try_out(page, service, summary):
    page.goto(f"{service.url}/docs")
    page.get_by_text(summary, exact=True).click()
    page.get_by_role("button", name="Try it out").click()


def test_the_contract_is_browsed_and_tried_without_another_host(page, service):
    try_out(page, service, "Score one throw of real dice")
    with page.expect_response(f"{service.url}/score") as answer:
        page.get_by_role("button", name="Execute").click()
    assert answer.value.json()["distance"] == 51


def test_executing_the_stream_shows_its_first_message_and_says_so(page, service):
    contest = Contest(service)
    try_out(page, service, "Watch a contest")
    page.get_by_placeholder("id", exact=True).fill(contest.id)
    page.get_by_role("button", name="Execute").click()
    shown = page.locator(".live-responses-table")
    expect(shown).to_contain_text("shows its first message and hangs up")
    expect(shown).to_contain_text(f'"id":"{contest.id}"')
