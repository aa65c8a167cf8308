"""Short answers that a service's workers share, so that only one of them works each out."""

import fcntl
import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress

import msgspec

Figures = tuple[float, ...]

_SLOTS = 1024
_SLOT_BYTES = 256


class WorkerMemo:
    """Make it before the workers fork, and use it from one thread in each.

    It is a file with no name, in which a question's digest picks a slot. A newer answer takes
    the place of an older one.
    """

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115

    def figures(self, question: str, work: Callable[[], Figures]) -> Figures:
        """What `work` gives for `question`, here or in a worker that came to it first.

        This blocks while another worker is at the same slot. If that one dies, its lock goes too.
        """
        digest = hashlib.blake2b(question.encode(), digest_size=16).digest()
        start = int.from_bytes(digest) % _SLOTS * _SLOT_BYTES
        fcntl.lockf(self._file, fcntl.LOCK_EX, _SLOT_BYTES, start)
        try:
            slot = os.pread(self._file.fileno(), _SLOT_BYTES, start)
            if slot.startswith(digest):
                return msgspec.json.decode(slot.removeprefix(digest), type=Figures)
            figures = work()
            slot = (digest + msgspec.json.encode(figures)).ljust(_SLOT_BYTES)
            assert len(slot) == _SLOT_BYTES
            with suppress(OSError):  # On a full disk, each worker does its own work.
                os.pwrite(self._file.fileno(), slot, start)
            return figures
        finally:
            fcntl.lockf(self._file, fcntl.LOCK_UN, _SLOT_BYTES, start)
