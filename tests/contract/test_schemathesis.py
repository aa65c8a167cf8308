"""Generated requests, valid and not, against a real service."""

import subprocess
import sys
from pathlib import Path

import requests

from tests.support.playing import bearer

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
# By its specification, for a format that it does not have.
OEMBED_MAY_ANSWER_501 = """
[[operations]]
include-operation-id = "getOembed"
checks.not_a_server_error.expected-statuses = ["2xx", "3xx", "4xx", "501"]
"""


def run_schemathesis(service, folder, paths, parameters="", token=None):
    config = folder / "schemathesis.toml"
    config.write_text(f"{OEMBED_MAY_ANSWER_501}\n[parameters]\n{parameters}")
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "--config-file", config),
        *("run", f"{service.url}/openapi.yaml", "--url", service.url),
        *("--seed", "1", "--max-examples", "25", "--generation-database", "none"),
        *("--checks", ",".join(CHECKS), "--phases", "examples,coverage,fuzzing"),
        *("--suppress-health-check", "all", "--request-timeout", "60"),
        *("--include-path-regex", paths),
        # A stream has no end, and a deleted record would leave nothing to test.
        *("--exclude-operation-id", "watchContest"),
        *("--exclude-operation-id", "deleteContest", "--exclude-operation-id", "deleteClass"),
        *(f"--header={name}:{value}" for name, value in (bearer(token) if token else {}).items()),
    ]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=1200)
    assert result.returncode == 0, result.stdout + result.stderr


def test_routes_without_a_record(service, tmp_path):
    run_schemathesis(service, tmp_path, r"^(?!.*\{(id|code)\})")


def test_a_contests_routes_with_its_token(service, tmp_path):
    setup = {"game": "hammer", "athletes": list("ABCDEF"), "dice": "physical", "seed": "1"}
    contest = requests.post(f"{service.url}/contests", json=setup, timeout=30).json()
    parameters = f'"path.id" = "{contest["id"]}"'
    run_schemathesis(service, tmp_path, r"^/contests/", parameters, contest["tokens"]["host"])


def test_a_classs_routes_with_its_token(service, tmp_path):
    opened = requests.post(f"{service.url}/classes", json={"game": "hammer"}, timeout=30).json()
    requests.post(f"{service.url}/join/{opened['code']}", json={"names": ["Ann"]}, timeout=30)
    parameters = f'"path.id" = "{opened["id"]}"\n"path.code" = "{opened["code"]}"\n"path.pupil" = 1'
    run_schemathesis(service, tmp_path, r"^/(classes|join)/", parameters, opened["token"])
