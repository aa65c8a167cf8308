"""The long fault run: `python -m benchmarks.faults [--rounds N] [--seed N]`."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.support.report import figure, goal, heading
from tests.support.fault_run import FaultRun


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="times that each fault strikes")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for store, name in [("sqlite", "SQLite"), ("redis", "Redis")]:
        heading(f"Throws under faults, on {name} (seed {options.seed})")
        with (
            tempfile.TemporaryDirectory() as folder,
            FaultRun(Path(folder), store, options.seed) as run,
        ):
            harm = run.play(options.rounds)
        for fault, times in sorted(run.inflicted.items()):
            figure(fault, f"{times} times")
        counts = ", ".join(f"{harm[kind]} {kind}" for kind in ("lost", "changed", "doubled"))
        goal(f"Of {run.throws:,} acknowledged throws on {name}", counts, "none", not harm)


if __name__ == "__main__":
    main()
