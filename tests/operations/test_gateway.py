import gzip

import pytest

from dicefield.api import probes
from tests.support.playing import refusal

pytestmark = pytest.mark.one_store
ODDS = "/odds/hammer?turns=3&athletes=5"


def without_id(response):
    headers = [header for header in response.headers if header[0] != "X-Request-Id"]
    return response.status, headers, response.data


def test_remembered_odds_are_the_answer_that_flask_gave(api):
    etag = api.get(ODDS).headers["ETag"]
    ways = [
        ("GET", {}),
        ("GET", {"Accept-Encoding": "gzip"}),
        ("GET", {"If-None-Match": etag}),
        ("HEAD", {}),
        ("OPTIONS", {}),
        ("POST", {}),
    ]
    first, again = (
        [api.open(f"{ODDS}&_=1", method=method, headers=headers) for method, headers in ways]
        for _ in range(2)
    )
    assert list(map(without_id, again)) == list(map(without_id, first))
    assert [each.status_code for each in again] == [200, 200, 304, 200, 200, 405]
    assert gzip.decompress(again[1].data) == again[0].data != api.get("/odds/hammer").data
    assert again[3].data == b""
    assert len({each.headers["X-Request-Id"] for each in first + again}) == 12


@pytest.mark.parametrize("path", ["/healthz", "/nowhere", ODDS])
def test_every_answer_is_open_to_any_origin_exactly_once(api, path):
    for _ in range(2):
        assert api.get(path).headers.getlist("Access-Control-Allow-Origin") == ["*"]


def test_a_crash_is_a_problem_that_gives_nothing_away(api, monkeypatch):
    monkeypatch.setattr(probes, "read_query", lambda: {}["a hidden seed"])
    response = api.get("/healthz")
    assert refusal(response) == (500, "internal_error")
    assert "hidden seed" not in response.text
