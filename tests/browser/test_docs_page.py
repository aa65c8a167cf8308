import re
from pathlib import Path

from playwright.sync_api import expect

README = Path(__file__).parents[2] / "README.md"


def test_the_contract_is_browsed_and_tried_without_another_host(page, service):
    page.goto(f"{service.url}/docs")
    page.get_by_text("Score one throw of real dice").click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{service.url}/score") as answer:
        page.get_by_role("button", name="Execute").click()
    assert answer.value.json()["distance"] == 51


def test_the_readmes_tags_make_a_contest_and_a_table(page, service, host_page):
    tags = re.search(r"```html\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)[1]
    page.goto(host_page(tags.replace("http://127.0.0.1:8000", service.url), script=False))
    expect(page.get_by_text("239/864").first).to_be_visible()
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="Four turns")).to_be_visible()
