import pytest

from tests.support.playing import Table, new_key, refusal

SETUP = {"game": "hammer", "athletes": ["Ann", "Bob"]}
REUSED = (422, "idempotency_key_reused", "Idempotency-Key")


def test_a_repeated_creation_gets_the_first_answer_with_its_tokens(api):
    key = new_key()
    first = api.post("/contests", json=SETUP, headers=key)
    host = {"Authorization": f"Bearer {first.json['tokens']['host']}"}
    api.post(f"{first.location}/throws", json={"turns": 3}, headers=host)
    again = api.post("/contests", json=dict(reversed(SETUP.items())), headers=key)
    assert (again.status_code, again.location, again.json) == (201, first.location, first.json)
    assert api.get(first.location).json["version"] == 2
    assert refusal(api.post("/contests", json=SETUP | {"game": "discus"}, headers=key)) == REUSED


def test_the_store_holds_neither_a_token_nor_the_key(api, store):
    key = new_key()
    contest = api.post("/contests", json=SETUP, headers=key).json
    stored = store.read(f"contest:{contest['id']}").decode()
    assert "Ann" in stored
    for secret in [*key.values(), contest["tokens"]["host"], *contest["tokens"]["athletes"]]:
        assert secret not in stored


def test_a_repeated_throw_gets_the_first_answer_even_after_an_undo(api):
    table, key = Table(api, dice="physical"), new_key()
    typed = {"dice": [4, 5, 1], "release": 3, "number": 1}
    first = table.throw(headers=key, **typed)
    undone = table.post("undo", version=2).json
    assert table.throw(headers=key, **typed) == first
    assert table.read() == undone


def test_a_key_does_not_stand_in_for_a_token(api):
    table, key = Table(api), new_key()
    table.throw(headers=key, turns=3)
    assert refusal(table.post("throws", "wrong", key, turns=3)) == (401, "token_invalid")


def test_every_other_write_is_repeated_safely(api):
    table = Table(api, dice="physical")
    table.throw(dice=[4, 5, 1], release=3)
    for action, body in [
        ("undo", {"version": 2}),
        ("retire", {"athlete": 0}),
        ("retire", {"athlete": 1}),
        ("rematch", {}),
    ]:
        key, version = new_key(), table.read()["version"]
        first, again = (table.post(action, headers=key, **body) for _ in range(2))
        assert (again.status_code, again.json) == (first.status_code, first.json)
        assert table.read()["version"] == version + 1


def test_a_key_with_another_body_or_route_is_refused(api):
    table, key = Table(api), new_key()
    table.throw(headers=key, turns=3)
    assert refusal(table.post("throws", headers=key, turns=4)) == REUSED
    assert refusal(table.post("retire", headers=key, athlete=0)) == REUSED
    assert table.read()["version"] == 2


def test_a_refused_request_does_not_use_up_its_key(api):
    table, key = Table(api), new_key()
    assert table.post("throws", headers=key, turns=5).status_code == 422
    assert table.throw(headers=key, turns=4)["version"] == 2


@pytest.mark.parametrize("key", ["", "fifteen-letters", "k" * 256, "é" * 16])
def test_an_unfit_key_is_refused(api, key):
    response = api.post("/contests", json=SETUP, headers={"Idempotency-Key": key})
    assert refusal(response) == (422, "invalid_input", "Idempotency-Key")
