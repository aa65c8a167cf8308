"""Whether the place of SQLite's file is fit to hold contests."""

import sqlite3
import timeit
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from dicefield.findings import Finding, Verdict
from dicefield.logs import describe_cause
from dicefield.refusals import Unavailable

_IN_MEMORY = "is in memory, so a restart of the machine loses everything"
_ON_A_NETWORK = "is on a network, where SQLite's locks cannot be relied on"
_RISKS: dict[str, tuple[Verdict, str]] = {
    "tmpfs": ("unfit", _IN_MEMORY),
    "ramfs": ("unfit", _IN_MEMORY),
    "nfs": ("unfit", _ON_A_NETWORK),
    "nfs4": ("unfit", _ON_A_NETWORK),
    "cifs": ("unfit", _ON_A_NETWORK),
    "overlay": ("warning", "seems to be inside a container, and to go when that is replaced"),
}


def check_sqlite(path: Path, ping: Callable[[], None]) -> list[Finding]:
    """`path` is a database that has been opened for writing, and `ping` takes its lock."""
    return [
        Finding("version", "ok", f"SQLite {sqlite3.sqlite_version}."),
        Finding("eviction", "ok", "A full disk refuses writes, and drops nothing."),
        _persistence(path),
        Finding("rights", "ok", "The file can be written."),
        _round_trip(ping),
    ]


def _round_trip(ping: Callable[[], None]) -> Finding:
    try:
        seconds = min(timeit.repeat(ping, number=1, repeat=3))
    except Unavailable as refusal:
        cure = "Stop whichever program holds the file's lock."
        return Finding("round trip", "unfit", f"No answer ({describe_cause(refusal)}). {cure}")
    return Finding("round trip", "ok", f"{1000 * seconds:.1f} ms.")


def _persistence(path: Path) -> Finding:
    if risk := _RISKS.get(_file_system(path.resolve())):
        verdict, trouble = risk
        cure = "Set DICEFIELD_DATA_DIR to a lasting local disk, or use Redis."
        return Finding("persistence", verdict, f"The folder {trouble}. {cure}")
    return Finding("persistence", "ok", "Each write is on disk before it is acknowledged.")


def _file_system(path: Path) -> str:
    """The kind of file system that holds `path`. Only Linux says."""
    kinds = {}
    with suppress(OSError):
        for line in Path("/proc/self/mounts").read_text(errors="replace").splitlines():
            _, mount_point, kind, *_ = line.split(" ")
            kinds[Path(mount_point.replace(r"\040", " "))] = kind
    return next((kinds[folder] for folder in path.parents if folder in kinds), "")
