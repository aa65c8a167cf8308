"""A person at a wrong address gets a page, and a program gets a problem."""

import pytest

from tests.support.markup import tags_in

pytestmark = pytest.mark.one_store
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


def test_a_mistyped_address_gets_a_page_whose_links_work_at_any_depth(api):
    site = "http://localhost/dice"
    page = api.get("/some/odd.html", headers=BROWSER, base_url=site)
    assert (page.status_code, page.mimetype) == (404, "text/html")
    assert "<h1>Page not found</h1>" in page.text
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    addresses = {each.get("href") or each.get("src") for _, each in tags_in(page.text)}
    for address in addresses - {None, "#main"}:
        assert address.startswith("/dice/")
        assert api.get(address.removeprefix("/dice"), base_url=site).status_code == 200


@pytest.mark.parametrize("route", ["/embed", "/snippet"])
def test_a_wrong_attribute_is_named_as_text_on_a_page_that_may_be_framed(api, route):
    page = api.get(f"{route}?<b>colour</b>=red", headers=BROWSER)
    assert (page.status_code, page.mimetype) == (422, "text/html")
    assert "&lt;b&gt;colour&lt;/b&gt;: This is unknown here." in page.text
    assert "frame-ancestors *" in page.headers["Content-Security-Policy"]
    assert "X-Frame-Options" not in page.headers


@pytest.mark.parametrize("path", ["/nothing", "/embed?theme=pink"])
@pytest.mark.parametrize("accept", [None, "*/*", "application/json", "application/json, text/html"])
def test_a_program_still_gets_the_problem(api, path, accept):
    answer = api.get(path, headers={"Accept": accept} if accept else {})
    assert answer.mimetype == "application/problem+json"
    assert "Accept" in answer.vary


@pytest.mark.parametrize("path", ["/odds/javelin", "/table?band=0", "/oembed", "/roll"])
def test_a_json_route_refuses_in_json_whatever_is_asked_for(api, path):
    assert api.get(path, headers=BROWSER).mimetype == "application/problem+json"
