import pytest
import requests

from dicefield.limits.proxies import Proxies
from dicefield.settings import read_settings

FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "games.example",
    "X-Forwarded-Prefix": "/dice/",
}


def as_seen(peer, trusted="10.0.0.0/8, ::1", **forwarded):
    environ = {
        "REMOTE_ADDR": peer,
        "wsgi.url_scheme": "http",
        "HTTP_HOST": "api",
        "SCRIPT_NAME": "",
    }
    environ |= {f"HTTP_X_FORWARDED_{name.upper()}": value for name, value in forwarded.items()}
    Proxies(read_settings({"DICEFIELD_TRUSTED_PROXIES": trusted}).trusted_proxies).apply(environ)
    root = f"{environ['wsgi.url_scheme']}://{environ['HTTP_HOST']}{environ['SCRIPT_NAME']}"
    return environ["REMOTE_ADDR"], root


def location(service, headers):
    body = {"game": "hammer", "athletes": ["Ann", "Bob"]}
    response = requests.post(f"{service.url}/contests", json=body, headers=headers)
    return response.headers["Location"].removesuffix(response.json()["id"])


@pytest.mark.parametrize(
    ("peer", "chain", "client"),
    [
        ("10.0.0.1", "203.0.113.7", "203.0.113.7"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        ("10.0.0.1", "10.0.0.9, 10.0.0.2", "10.0.0.9"),
        ("10.0.0.1", "203.0.113.7:4711", "203.0.113.7"),
        ("10.0.0.1", "203.0.113.7, unknown", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("::ffff:10.0.0.1", "203.0.113.7", "203.0.113.7"),
        ("::1", "[2001:DB8::7]:4711", "2001:db8::7"),
        ("198.51.100.1", "203.0.113.7", "198.51.100.1"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_a_trusted_proxy(peer, chain, client):
    assert as_seen(peer, **{"for": chain})[0] == client


def test_only_a_trusted_proxy_sets_the_public_address():
    public = {"proto": "https", "host": "games.example:8443", "prefix": "/dice/"}
    assert as_seen("10.0.0.1", **public)[1] == "https://games.example:8443/dice"
    assert as_seen("198.51.100.1", **public)[1] == "http://api"
    assert as_seen("127.0.0.1", trusted="", **public)[1] == "http://api"


def test_a_malformed_public_address_is_ignored():
    forged = {"proto": "javascript", "host": 'x"><b>', "prefix": "//elsewhere.example"}
    assert as_seen("10.0.0.1", **forged)[1] == "http://api"


def test_by_default_not_even_loopback_sets_a_prefix(service):
    assert location(service, FORWARDED | {"SCRIPT_NAME": "/con"}) == "/contests/"


def test_a_new_contest_is_located_under_the_proxys_prefix(launch):
    service = launch(workers=1, DICEFIELD_TRUSTED_PROXIES="127.0.0.1")
    assert location(service, FORWARDED) == "/dice/contests/"
