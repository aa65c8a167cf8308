"""Writes the examples at the end of openapi.yaml from a real service's answers."""

import tempfile
import textwrap
from pathlib import Path

import yaml

from tests.contract.document import PATH
from tests.contract.tour import Tour
from tests.support.processes import Service

MARKER = "  # Everything below is written by `make examples`.\n"
LONGEST_LIST, KEPT = 6, 3


def abridged(value):
    if isinstance(value, dict):
        return {key: abridged(part) for key, part in value.items()}
    if isinstance(value, list):
        return [abridged(item) for item in (value[:KEPT] if len(value) > LONGEST_LIST else value)]
    if isinstance(value, str):
        return "".join(value.splitlines(keepends=True)[: KEPT + 1])
    return value


def write_examples():
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        examples = Tour(service.url).examples
    section = yaml.safe_dump(
        {"examples": {name: {"value": abridged(value)} for name, value in examples.items()}},
        allow_unicode=True,
        default_flow_style=None,
        sort_keys=False,
        width=120,
    )
    by_hand, _ = PATH.read_text(encoding="utf-8").split(MARKER)
    PATH.write_text(by_hand + MARKER + textwrap.indent(section, "  "), encoding="utf-8")


if __name__ == "__main__":
    write_examples()
