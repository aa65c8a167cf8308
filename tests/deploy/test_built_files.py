"""What nginx and the service must do for frontend/dist, beyond sending its bytes."""

import pytest
import requests

from dicefield.bundled import FRONTEND, asset


@pytest.fixture(params=["front", "behind"])
def server(request):
    return request.getfixturevalue(request.param)


def test_a_page_names_the_address_that_a_trusted_proxy_gives(server):
    forwarded = {"Proto": "https", "Host": "example.org", "Prefix": "/dice"}
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    page = requests.get(f"{server.url}/rules.html", headers=headers).text
    assert '"og:url" content="https://example.org/dice/rules.html"' in page


def test_a_host_name_cannot_become_markup(server):
    page = requests.get(f"{server.url}/rules.html", headers={"Host": 'a"><xmp>'}).text
    assert "<xmp>" not in page


def test_a_retry_finds_a_script_under_a_new_address(server):
    address = asset("pages/shell.js")
    again = requests.get(f"{server.url}/{address.replace('/', '/1700000000000/')}")
    assert again.content == (FRONTEND / address).read_bytes()
