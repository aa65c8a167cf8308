import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.processes import DICEFIELD, clean_environment

EXAMPLE = Path(__file__).parents[2] / "examples" / "play.py"


def run(*command, **settings):
    return subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=clean_environment(**settings)
    )


@pytest.fixture(scope="module", params=["hammer", "discus"])
def finished_url(service, request):
    lines = run(sys.executable, EXAMPLE, service.url, request.param).stdout.splitlines()
    assert len(lines) >= 10
    return re.fullmatch(r"(?:Ann|Bob|Cleo) wins\. .* dicefield verify (\S+)", lines[-1])[1]


def test_the_example_clients_contest_is_verified_from_its_url(finished_url):
    result = run(DICEFIELD, "verify", finished_url)
    assert (result.returncode, result.stdout[:8]) == (0, "Verified")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_saved_file_is_checked_in_any_usual_encoding(finished_url, tmp_path, encoding):
    contest = requests.get(finished_url, timeout=30).json()
    contest["athletes"][0]["name"] = "Zoë"
    contest["throws"][3]["release"] = contest["throws"][3]["release"] % 6 + 1
    saved = tmp_path / "contest.json"
    saved.write_text(json.dumps(contest, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    result = run(DICEFIELD, "verify", saved)
    assert result.returncode == 1
    assert "Throw 4 does not match: release is" in result.stderr


def test_what_cannot_be_checked_gets_one_line_and_exit_code_2(service, tmp_path):
    body = {"game": "hammer", "athletes": ["Ann", "Bob"]}
    unfinished = requests.post(f"{service.url}/contests", json=body, timeout=30).headers["Location"]
    for source, cause in [
        (service.url + unfinished, "not finished"),
        (f"{service.url}/contests/gone", "answered 404"),
        (f"{service.url}/games", "not a contest"),
        (f"{service.url}/", "not a contest's JSON"),
        (tmp_path / "missing.json", "No such file"),
    ]:
        result = run(DICEFIELD, "verify", source)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert cause in result.stderr


def test_serve_prints_its_address_and_its_store(each_service, store_settings):
    [line] = re.findall("^Dicefield is at .*", each_service.log.read_text(), re.MULTILINE)
    assert each_service.url in line
    assert ("Redis" if store_settings else str(each_service.data_dir)) in line


def test_serve_explains_in_one_line_why_it_cannot_start(tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for port, settings, cause in [
            (busy.getsockname()[1], {}, "is in use"),
            (0, {"DICEFIELD_DATA_DIR": tmp_path / "file" / "data"}, "DICEFIELD_DATA_DIR"),
            (0, {"REDIS_URL": "localhost:6379"}, "REDIS_URL"),
            (0, {"DICEFIELD_EXPIRY_DAYS": "soon"}, "DICEFIELD_EXPIRY_DAYS"),
        ]:
            settings = {"DICEFIELD_DATA_DIR": tmp_path} | settings
            result = run(DICEFIELD, "serve", "--port", str(port), **settings)
            assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
            assert cause in result.stderr
