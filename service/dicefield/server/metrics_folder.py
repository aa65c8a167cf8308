"""The folder in which prometheus_client keeps each worker's figures for the others to read."""

import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dicefield.settings import StartupError

_PREFIX = "dicefield-metrics-"
_SHARED_MEMORY = "/dev/shm"  # On a full disk, a write to a mapped file would kill the worker.
_SECONDS_TO_TAKE_THE_LOCK = 60


@contextmanager
def metrics_folder() -> Iterator[None]:
    """Enter this before prometheus_client is imported, as that is when it looks."""
    try:
        parent = _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    except OSError as error:
        raise StartupError(f"Cannot make a temporary folder: {error.strerror}.") from None
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    owner = os.getpid()
    with _locked(folder):
        _remove_abandoned(folder.parent)
        try:
            yield
        finally:
            if os.getpid() == owner:  # Each worker leaves through here too.
                shutil.rmtree(folder, ignore_errors=True)


def _remove_abandoned(parent: Path) -> None:
    """A service that was killed left its folder behind, but lost its lock."""
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _SECONDS_TO_TAKE_THE_LOCK:
                with _locked(folder):
                    shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
