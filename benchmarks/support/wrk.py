"""Load from wrk."""

import re
import subprocess
from collections.abc import Callable, Mapping, Sequence
from statistics import median

from tests.support.programs import require

CONNECTIONS = 32


def requests_a_second(
    url: str, seconds: int = 2, headers: Mapping[str, str] | None = None, script: Sequence[str] = ()
) -> float:
    """The rate at which `url` answers. A run with any failed request is no measurement.

    `script` is a Lua file for wrk, and its arguments.
    """
    command = [require("wrk"), "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "10s"]
    for name, value in (headers or {}).items():
        command += ["-H", f"{name}: {value}"]
    command += ["-s", script[0], url, "--", *script[1:]] if script else [url]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate = re.search(r"Requests/sec:\s+([\d.]+)", output)
    if rate is None or "Non-2xx" in output or "Socket errors" in output:
        raise RuntimeError(f"Not every request to {url} succeeded:\n{output}")
    return float(rate[1])


def interleaved(runs: Mapping[str, Callable[[], float]], rounds: int = 5) -> dict[str, float]:
    """Each run's median. They take turns, so that a noisy spell falls on all of them alike."""
    results: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            results[name].append(run())
    return {name: median(values) for name, values in results.items()}
