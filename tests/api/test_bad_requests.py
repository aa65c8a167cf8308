import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.playing import Table, bearer, refusal

JSON = "application/json"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"game": ', "line 1, column 10"),
        (b'{"game": "\xff"}', "byte 10 is not UTF-8"),
        (b"[" * 15_000, "line 1|nested too deeply"),
        (b'{"turns": ' + b"9" * 5000 + b"}", "too long"),
        (b'{"turns": NaN}', "not a number"),
    ],
    ids=["broken", "not-utf-8", "deep", "huge", "nan"],
)
def test_a_body_that_is_not_json_is_refused_with_the_cause(api, body, cause):
    response = api.post("/roll", data=body, content_type=JSON)
    assert refusal(response) == (400, "malformed_json")
    assert any(words in response.json["detail"] for words in cause.split("|"))


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ("[]", "body"),
        ("null", "body"),
        (r'{"names": ["\ud800"]}', "names.0"),
        (r'{"names": ["Ann"], "\udfff": 1}', r"\udfff"),
        ('{"names": [1e999]}', "names.0"),
        ('{"names": ' + "[" * 500 + "]" * 500 + "}", "names.0"),
    ],
    ids=["list", "null", "surrogate", "surrogate-key", "infinite", "nested"],
)
def test_odd_json_is_refused_by_field(api, body, field):
    assert refusal(api.post("/draw", data=body, content_type=JSON)) == (422, "invalid_input", field)


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_wrong_content_type_is_refused(api, content_type):
    response = api.post("/roll", data='{"game": "discus"}', content_type=content_type)
    assert refusal(response) == (415, "unsupported_media_type")


def test_a_body_is_read_up_to_the_limit_and_no_further(api):
    body = '{"game": "discus"}'.ljust(16 * 1024)
    assert api.post("/roll", data=body, content_type=JSON).status_code == 200
    assert refusal(api.post("/roll", data=body + " ", content_type=JSON)) == (413, "body_too_large")


def test_an_unknown_parameter_is_named_and_a_cache_buster_is_ignored(api):
    table = Table(api)
    assert refusal(table.post("throws?turns=3", turns=3)) == (422, "invalid_input", "turns")
    assert api.get(f"{table.url}?_=1&_=2").json["version"] == 1


def test_unknown_addresses_and_methods_are_problems_too(api):
    assert refusal(api.post("/nowhere")) == (404, "not_found")
    assert refusal(api.get("/../pyproject.toml")) == (404, "not_found")
    response = api.get("/roll")
    assert refusal(response) == (405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_a_crash_is_a_problem_that_gives_nothing_away(api, store, monkeypatch):
    table = Table(api)
    monkeypatch.setattr(store, "read", lambda key: {}["a secret"])
    response = api.get(table.url)
    assert refusal(response) == (500, "internal_error")
    assert "secret" not in response.text


def test_any_origin_may_call_and_read_refusals(api):
    preflight = api.options("/contests/x/throws", headers={"Origin": "null"})
    allowed = preflight.headers["Access-Control-Allow-Headers"]
    assert all(name in allowed for name in ("Authorization", "Content-Type", "Idempotency-Key"))
    for response in [preflight, api.get("/nowhere"), api.get("/embed.js")]:
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Set-Cookie" not in response.headers


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=5)
    | st.sampled_from(["hammer", "safe", "perfect", "\ud800", 3, 4]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("name"), inner),
    max_leaves=5,
)
FIELDS = "game variations athletes order dice seed release turns spin wind number athlete version"


@given(st.dictionaries(st.sampled_from(FIELDS.split()), JUNK, min_size=1, max_size=2))
def test_no_body_gives_a_500_and_a_refused_one_changes_nothing(api, junk):
    table = Table(api, dice="physical")
    for url, body in [
        ("/contests", {"game": "hammer", "athletes": ["Ann", "Bob"]}),
        ("/score", {"game": "discus", "dice": [1, 2], "release": 3}),
        (f"{table.url}/throws", {"turns": 3}),
        (f"{table.url}/retire", {}),
        (f"{table.url}/undo", {}),
    ]:
        before = table.read()
        response = api.post(
            url, data=json.dumps(body | junk), content_type=JSON, headers=bearer(table.host)
        )
        if response.status_code >= 300:
            assert refusal(response)[0] in (400, 409, 422)
            assert table.read() == before
