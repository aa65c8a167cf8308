"""Reading the odds, beside bare Flask and FastAPI returning the same bytes."""

from functools import partial

import requests

from benchmarks.support import report
from benchmarks.support.servers import WORKERS, Servers
from benchmarks.support.wrk import interleaved, requests_a_second

PATH = "/odds/hammer?turns=4"


def read(server) -> bytes:
    response = requests.get(server.url + PATH, headers={"Accept-Encoding": "identity"})
    response.raise_for_status()
    return response.content


def main() -> None:
    with Servers() as start:
        service = start.service()
        body = read(service)
        report.heading(f"GET {PATH} ({len(body):,} bytes, {WORKERS} workers)")
        servers = {
            "Dicefield": service,
            "Bare Flask": start.baseline("fixed_bytes", body=body),
            "FastAPI on uvicorn": start.fastapi(body),
        }
        assert all(read(server) == body for server in servers.values())
        rates = interleaved(
            {name: partial(requests_a_second, each.url + PATH) for name, each in servers.items()}
        )
    for name, rate in rates.items():
        report.figure(name, f"{rate:,.0f} a second")
    report.at_least("Odds, against bare Flask", rates["Dicefield"] / rates["Bare Flask"], 0.8)


if __name__ == "__main__":
    main()
