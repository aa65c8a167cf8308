"""Putting a backup's records into a store."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import IO, Literal

import msgspec

from dicefield.store.interface import Entry, Store

OnConflict = Literal["refuse", "keep", "replace"]
Outcome = Literal["added", "replaced", "already there", "kept as stored", "expired"]

_WRITES_AT_ONCE = 16  # They share an fsync.
_BATCH = 256


class Conflicts(Exception):
    """The store has other records under some of the backup's keys. Nothing was written."""

    def __init__(self, count: int, first_key: str) -> None:
        self.count, self.first_key = count, first_key


def restore(entries: Iterable[Entry], store: Store, on_conflict: OnConflict) -> Counter[Outcome]:
    """Write nothing until `entries` has been read to its end. Safe to repeat."""
    outcomes: Counter[Outcome] = Counter()
    with tempfile.TemporaryFile() as spool, ThreadPoolExecutor(_WRITES_AT_ONCE) as writers:
        spool.writelines(msgspec.json.encode(entry) + b"\n" for entry in entries)
        if on_conflict == "refuse":
            _refuse_conflicts(_spooled(spool), store)
        remaining = _spooled(spool)
        while batch := list(islice(remaining, _BATCH)):
            outcomes.update(writers.map(lambda entry: _put(entry, store, on_conflict), batch))
    return outcomes


def _spooled(spool: IO[bytes]) -> Iterator[Entry]:
    spool.seek(0)
    return map(msgspec.json.Decoder(Entry).decode, spool)


def _refuse_conflicts(entries: Iterable[Entry], store: Store) -> None:
    keys = (
        entry.key
        for entry in entries
        if entry.expires_at > time.time() and store.read(entry.key) not in (None, entry.data)
    )
    if (first := next(keys, None)) is not None:
        raise Conflicts(1 + sum(1 for _ in keys), first)


def _put(entry: Entry, store: Store, on_conflict: OnConflict) -> Outcome:
    while entry.expires_at > time.time():
        stored = store.read(entry.key)
        if stored == entry.data:
            return "already there"
        if stored is not None and on_conflict != "replace":
            return "kept as stored"
        if store.swap(entry.key, stored, entry.data, entry.expires_at):
            return "added" if stored is None else "replaced"
    return "expired"
