"""The backup format: JSON Lines, with a header, a line for each record, and a closing checksum.

    {"dicefield_backup":1}
    {"key":"contest:…","expires_at":1800000000,"data":"<the record, in Base64>"}
    {"records":1,"sha256":"…"}

The checksum covers the values, not the text, so a change of line ending or encoding is harmless.
"""

import hashlib
import io
from collections.abc import Iterable, Iterator
from typing import IO, TypeVar

import chardet
import msgspec
from msgspec import Struct

from dicefield.store.interface import Entry

T = TypeVar("T")

BACKUP_FORMAT = 1

_LONGEST_LINE = 64 * 2**20
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


class BadBackup(Exception):
    """The message says what is wrong, and where."""


class _Header(Struct):
    dicefield_backup: int


class _Trailer(Struct):
    records: int
    sha256: str


class _Tally:
    def __init__(self) -> None:
        self.records = 0
        self._digest = hashlib.sha256()

    def add(self, entry: Entry) -> None:
        self.records += 1
        self._digest.update(f"{entry.key}\n{entry.expires_at}\n{len(entry.data)}\n".encode())
        self._digest.update(entry.data)

    def trailer(self) -> _Trailer:
        return _Trailer(self.records, self._digest.hexdigest())


def write_backup(entries: Iterable[Entry], file: IO[bytes]) -> int:
    """Return how many records were written."""
    tally = _Tally()
    file.write(_line(_Header(BACKUP_FORMAT)))
    for entry in entries:
        tally.add(entry)
        file.write(_line(entry))
    file.write(_line(tally.trailer()))
    return tally.records


def read_backup(file: io.BufferedReader) -> Iterator[Entry]:
    """The records. Trust none of them until the end is reached without `BadBackup`."""
    lines = _numbered_lines(file)
    _check_header(next(lines, (0, ""))[1])
    tally = _Tally()
    for number, line in lines:
        if entry := _parse(line, Entry):
            tally.add(entry)
            yield entry
        elif trailer := _parse(line, _Trailer):
            _check_trailer(trailer, tally.trailer())
            if extra := next(lines, None):
                raise BadBackup(f"The backup ends at line {number}, but line {extra[0]} follows.")
            return
        elif next(lines, None) or line.endswith("\n"):
            raise BadBackup(f"The backup is damaged at line {number}.")
    raise BadBackup(f"The backup is cut short after {tally.records:,} of its records.")


def _line(value: Struct) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def _parse(line: str, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, RecursionError):
        return None


def _numbered_lines(file: io.BufferedReader) -> Iterator[tuple[int, str]]:
    start = file.peek()
    if start.startswith(b"\x1f\x8b"):
        raise BadBackup("This file is compressed. Try: gunzip < FILE | dicefield import -")
    found = chardet.detect(start, include_encodings=_UNICODE, no_match_encoding="utf-8")
    with io.TextIOWrapper(file, found["encoding"], errors="replace") as text:
        for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
            if line.strip():
                yield number, line


def _check_header(line: str) -> None:
    header = _parse(line, _Header)
    if header is None or header.dicefield_backup < 1:
        raise BadBackup(
            'This is not a Dicefield backup: its first line is not like {"dicefield_backup":1}. '
            "Give a file just as `dicefield export` wrote it."
        )
    if header.dicefield_backup > BACKUP_FORMAT:
        raise BadBackup(
            f"A newer Dicefield wrote this backup (format {header.dicefield_backup}; this one "
            f"reads up to {BACKUP_FORMAT}). Upgrade to import it."
        )


def _check_trailer(stated: _Trailer, found: _Trailer) -> None:
    if stated.records != found.records:
        raise BadBackup(
            f"The backup is damaged: its last line counts {stated.records:,} records, "
            f"and it has {found.records:,}."
        )
    if stated.sha256 != found.sha256:
        raise BadBackup("The backup is damaged: its records do not match its checksum.")
