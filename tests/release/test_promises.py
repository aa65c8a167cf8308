"""Programs keep working and stored data keeps opening, as each release was recorded."""

import pytest

from tests.contract.document import CONTRACT
from tests.release.exchanges import ANY_TEXT, RECORDINGS, breaks, send
from tests.release.record import names_offered, read, serving
from tests.support.processes import DICEFIELD

pytestmark = pytest.mark.slow


@pytest.fixture(params=sorted(RECORDINGS.iterdir()), ids=lambda folder: folder.name)
def recording(request):
    return request.param


def broken_by(url, exchanges):
    return [
        f"{each['request']['method']} {each['request']['url']}: {line}"
        for each in exchanges
        for line in breaks(each["answer"], send(url, each["request"]))
    ]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_a_releases_store_and_requests_get_its_answers(recording, store, tmp_path):
    with serving(store, recording, tmp_path, workers=1) as service:
        assert broken_by(service.url, read(recording / "exchanges.json")) == []


def test_no_released_name_is_gone(recording):
    offered = names_offered(DICEFIELD, CONTRACT)
    for kind, names in read(recording / "names.json").items():
        assert names, kind
        assert set(names) - offered[kind] == set(), kind


def test_a_service_that_has_lost_the_stored_data_is_caught(recording, launch):
    creation, throw, *_ = read(recording / "exchanges.json")
    url = launch(workers=1).url
    assert "answer.status was 201, and is 404" in broken_by(url, [throw])[0]
    # It answers the repeated creation, but with a new contest.
    assert any("fairness.commitment was" in line for line in broken_by(url, [creation]))


THEN = {"place": 1, "marks": [51, None], "win": 0.5, "detail": ANY_TEXT}


@pytest.mark.parametrize(
    ("now", "found"),
    [
        (THEN | {"new": 1, "win": 0.5 + 1e-12, "detail": "Reworded."}, []),
        (THEN | {"place": 2}, ["answer.place was 1, and is 2"]),
        (THEN | {"place": 1.0}, ["answer.place was 1, and is 1.0"]),
        (THEN | {"marks": [51, 0]}, ["answer.marks.1 was None, and is 0"]),
        (THEN | {"marks": [51]}, ["answer.marks had 2 items, and has 1"]),
        (THEN | {"win": 0.5001}, ["answer.win was 0.5, and is 0.5001"]),
        (THEN | {"detail": None}, ["answer.detail was '<any text>', and is None"]),
        ({"rank": 1, "marks": [51, None], "win": 0.5, "detail": ""}, ["answer.place is missing"]),
    ],
)
def test_only_additions_and_new_wording_are_let_through(now, found):
    assert list(breaks(THEN, now)) == found
