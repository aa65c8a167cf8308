"""Real answers, held against the contract."""

import json
import re

import pytest
from jsonschema import ValidationError

from tests.contract.document import CONTRACT, OPERATIONS, check_answer, operation_of, validate
from tests.contract.examples import abridged
from tests.contract.tour import Tour
from tests.support.wire import new_contest, open_stream

EXAMPLES = {name: each["value"] for name, each in CONTRACT["components"]["examples"].items()}
LEFT_TO_CHANCE = {"Roll", "Draw", "Rematch", "ThrowsCsv"}
# Times, ids and tokens, join codes, and the port of the service.
DIFFERS_EACH_RUN = re.compile(r"[\d-]{10}T[\d:]{8}Z|\b[a-z2-7]{24,32}\b|^[A-Z]{6}$|(?<=\.1:)\d+")


@pytest.fixture(scope="module")
def tour(service):
    return Tour(service.url)


def steady(value):
    if isinstance(value, dict):
        return {key: steady(part) for key, part in value.items()}
    if isinstance(value, list):
        return [steady(item) for item in value]
    if isinstance(value, float):
        return round(value, 9)
    return DIFFERS_EACH_RUN.sub("…", value) if isinstance(value, str) else value


def test_every_answer_of_whole_contests_and_a_class_is_as_described(tour):
    for response in tour.responses:
        check_answer(response)


def test_the_tour_meets_every_described_success(tour):
    met = {(*operation_of(each.request), str(each.status_code)) for each in tour.responses}
    described = {
        (*key, status)
        for key, operation in OPERATIONS.items()
        for status in operation["responses"]
        if status < "400"
    }
    assert described - met == set()


def test_the_examples_are_todays_answers(tour):
    """If this fails after a deliberate change, run `make examples`."""
    assert EXAMPLES.keys() == tour.examples.keys()
    for name, example in EXAMPLES.items():
        real = abridged(tour.examples[name])
        if name not in LEFT_TO_CHANCE:
            assert steady(example) == steady(real), name
        elif isinstance(real, dict):
            assert example.keys() == real.keys(), name
        else:
            assert example.splitlines()[0] == real.splitlines()[0], name


def test_no_example_request_fixes_the_dice():
    assert [name for name, example in EXAMPLES.items() if "seed" in list(example)] == []


def test_a_streams_message_is_as_described(service):
    described = OPERATIONS["GET", "/contests/{id}/events"]["responses"]["200"]
    schema = described["content"]["text/event-stream"]["x-itemSchema"]
    with open_stream(service, new_contest(service)) as stream:
        lines = iter(lambda: stream.readline().decode().rstrip("\n"), "")
        message = dict(line.split(": ", 1) for line in lines)
    validate(message, schema)
    validate(json.loads(message["data"]), schema["properties"]["data"]["contentSchema"])


def test_a_field_that_is_not_described_is_noticed():
    contest = EXAMPLES["Thrown"]
    drifted = contest | {"next": contest["next"] | {"seed": "leaked"}}
    validate(contest, {"$ref": "#/components/schemas/Contest"})
    with pytest.raises(ValidationError):
        validate(drifted, {"$ref": "#/components/schemas/Contest"})
