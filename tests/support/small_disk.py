"""A real filesystem of a few megabytes, seen only by the servers that are put on it."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.programs import require

# The mount lasts until this shell's input ends, and needs no privilege.
HOLD = 'mount -t tmpfs -o size="$1" tmpfs "$2" && echo mounted && read -r line'


class SmallDisk:
    def __init__(self, path, size):
        if sys.platform != "linux":
            pytest.skip("A small filesystem needs Linux's user namespaces.")
        self.path = path
        path.mkdir()
        command = [require("unshare"), "--map-root-user", "--mount", "sh", "-c", HOLD, "sh"]
        self._holder = subprocess.Popen(
            [*command, size, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        if not self._holder.stdout.readline():
            pytest.skip("A small filesystem needs user namespaces, which are switched off here.")
        self._filler = Path(f"/proc/{self._holder.pid}/root{path}/filler")

    def shown_to(self, server):
        enter = [require("nsenter"), f"--target={self._holder.pid}", "--user", "--mount"]
        server.command = [*enter, "--preserve-credentials", *server.command]
        return server

    def fill(self, leaving=0):
        with self._filler.open("wb", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(4096))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
            filler.truncate(filler.tell() - leaving)

    def make_room(self):
        self._filler.unlink()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._holder.communicate()
