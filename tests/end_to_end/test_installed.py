"""Installed outside the checkout, the package does the main job."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import requests

from dicefield.bundled import asset
from tests.support.processes import Service
from tests.support.programs import require

ROOT = Path(__file__).parents[2]


def run(*command, cwd=ROOT):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def as_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder)  # By way of the source archive.
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git = require("git")
    for name in ["service", "frontend"]:
        shutil.copytree(ROOT / name, folder / name)
    for name in ["pyproject.toml", "openapi.yaml", "README.md", ".gitignore"]:
        shutil.copy(ROOT / name, folder)
    run(git, "init", cwd=folder)
    run(git, "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(git, *author, "-c", "commit.gpgsign=false", "commit", "-m", "Test", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_package_serves_the_site_and_plays_a_contest(package, tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    venv.create(home / "venv", with_pip=True)
    programs = home / "venv" / "bin"
    source = package(tmp_path_factory.mktemp("package"))
    run(programs / "pip", "install", "--constraint", ROOT / "requirements.lock", source, cwd=home)

    with Service(home, program=programs / "dicefield") as service:
        played = run(programs / "python", ROOT / "examples" / "play.py", service.url, cwd=home)
        assert run(programs / "dicefield", "verify", played.split()[-1]).startswith("Verified")
        odds = requests.get(f"{service.url}/odds/hammer?turns=4", timeout=30).json()
        assert odds["throw"]["foul"]["fraction"] == "239/864"
        for address, file in [
            ("/embed.js", "frontend/dist/embed.js"),
            (f"/{asset('pages/play.js')}", f"frontend/dist/{asset('pages/play.js')}"),
            ("/docs", "frontend/dist/docs.html"),
            ("/openapi.yaml", "openapi.yaml"),
        ]:
            served = requests.get(service.url + address, timeout=30).content
            assert served == (ROOT / file).read_bytes()
