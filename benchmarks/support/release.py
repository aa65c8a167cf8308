"""The first release, installed from this repository's history, to measure against."""

import subprocess
import sys
import tempfile
from pathlib import Path

RELEASE = "f0f1bd4"
ROOT = Path(__file__).parents[2]


def released_program() -> str:
    """The path of the release's `dicefield` command, for `Service(program=...)`.

    The first call installs it under `.venv`, with the library versions that it was locked to.
    That needs a clone whose history reaches the release.
    """
    venv = ROOT / ".venv" / f"release-{RELEASE}"
    program = venv / "bin" / "dicefield"
    if not program.exists():
        with tempfile.TemporaryDirectory() as source:
            for command in (
                ["git", "-C", ROOT, "archive", "--output", f"{source}/release.tar", RELEASE],
                ["tar", "-xf", "release.tar"],
                [sys.executable, "-m", "venv", "--clear", venv],
                [venv / "bin" / "pip", "install", "-qq", "--constraint", "requirements.lock", "."],
            ):
                subprocess.run(command, cwd=source, check=True)
    return str(program)
