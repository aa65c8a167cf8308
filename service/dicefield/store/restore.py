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
_MOST_CLOCK_SKEW_SECONDS = 60


class Conflicts(Exception):
    """The store has other records under some of the backup's keys. Nothing was written."""

    def __init__(self, count: int, first_key: str) -> None:
        self.count, self.first_key = count, first_key


class Dropped(Exception):
    """The store took every record, but no longer has them all, as when it evicts."""

    def __init__(self, count: int) -> None:
        self.count = count


def restore(entries: Iterable[Entry], store: Store, on_conflict: OnConflict) -> Counter[Outcome]:
    """Write nothing until `entries` has been read to its end. Safe to repeat."""
    outcomes: Counter[Outcome] = Counter()
    with tempfile.TemporaryFile() as spool, ThreadPoolExecutor(_WRITES_AT_ONCE) as writers:
        spool.writelines(msgspec.json.encode(entry) + b"\n" for entry in entries)
        if on_conflict == "refuse":
            _refuse_conflicts(spool, store)
        for batch in _batches(spool):
            outcomes.update(writers.map(lambda entry: _put(entry, store, on_conflict), batch))
        lasting = time.time() + _MOST_CLOCK_SKEW_SECONDS
        pairs = _beside_stored(spool, store)
        if missing := sum(stored is None and each.expires_at > lasting for each, stored in pairs):
            raise Dropped(missing)
    return outcomes


def _batches(spool: IO[bytes]) -> Iterator[list[Entry]]:
    spool.seek(0)
    entries = map(msgspec.json.Decoder(Entry).decode, spool)
    while batch := list(islice(entries, _BATCH)):
        yield batch


def _beside_stored(spool: IO[bytes], store: Store) -> Iterator[tuple[Entry, bytes | None]]:
    """Each entry that has not expired, and what the store has under its key."""
    for batch in _batches(spool):
        pairs = zip(batch, store.read_many([entry.key for entry in batch]), strict=True)
        yield from ((entry, stored) for entry, stored in pairs if entry.expires_at > time.time())


def _refuse_conflicts(spool: IO[bytes], store: Store) -> None:
    pairs = _beside_stored(spool, store)
    keys = (entry.key for entry, stored in pairs if stored not in (None, entry.data))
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
