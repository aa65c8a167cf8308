"""Records in one SQLite file, which every worker on the host shares."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from dicefield.settings import StartupError
from dicefield.store.interface import store_unavailable
from dicefield.threads import Threads

T = TypeVar("T")

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY, data BLOB NOT NULL, expires_at INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS records_by_expiry ON records (expires_at);
CREATE TABLE IF NOT EXISTS changes (number INTEGER PRIMARY KEY, key TEXT NOT NULL);
"""
_LOCK_WAIT_SECONDS = 1.5
_POLL_SECONDS = 0.05
_CHANGES_KEPT = 1000
_EXPIRED_SWEPT_A_WRITE = 10


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "dicefield.sqlite3"
        self.description = f"SQLite at {self._path}"
        self._idle: list[sqlite3.Connection] = []
        self._readers = Threads(2)
        self._writer = Threads(1)
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            # Closed again, because a connection must not be carried across a fork.
            with closing(self._connect()) as database:
                database.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise StartupError(
                f"Cannot keep data in {folder} ({reason}). "
                "Set DICEFIELD_DATA_DIR to a folder that you can write to."
            ) from None

    def read(self, key: str) -> bytes | None:
        return self._run(self._readers, lambda database: _live(database, key))

    def swap(self, key: str, old: bytes | None, new: bytes, expires_at: int) -> bool:
        def swap(database: sqlite3.Connection) -> bool:
            if _live(database, key) != old:
                return False
            database.execute("REPLACE INTO records VALUES (?, ?, ?)", (key, new, expires_at))
            _note_change(database, key)
            return True

        return self._transact(swap)

    def delete(self, key: str) -> None:
        def delete(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM records WHERE key = ?", (key,))
            _note_change(database, key)

        self._transact(delete)

    def changes(self) -> Iterator[str | None]:
        [(seen,)] = self._select("SELECT coalesce(max(number), 0) FROM changes")
        yield None
        while True:
            time.sleep(_POLL_SECONDS)
            for number, key in self._select("SELECT * FROM changes WHERE number > ?", seen):
                yield key if number == seen + 1 else None
                seen = number

    def ping(self) -> None:
        self._transact(lambda database: None)

    def _select(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._run(self._readers, lambda database: database.execute(query, values).fetchall())

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def transaction(database: sqlite3.Connection) -> T:
            database.execute("BEGIN IMMEDIATE")
            with database:
                return work(database)

        return self._run(self._writer, transaction)

    def _run(self, threads: Threads, work: Callable[[sqlite3.Connection], T]) -> T:
        deadline = time.monotonic() + _LOCK_WAIT_SECONDS  # The wait for a thread counts too.

        def with_connection() -> T:
            try:
                database = self._idle.pop()
            except IndexError:
                database = self._connect()
            try:
                wait = max(0, int((deadline - time.monotonic()) * 1000))
                database.execute(f"PRAGMA busy_timeout = {wait}")
                return work(database)
            finally:
                self._idle.append(database)

        try:
            return threads.run(with_connection)
        except sqlite3.OperationalError as error:
            raise store_unavailable() from error

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(
            self._path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA secure_delete = ON")
        return database


def _live(database: sqlite3.Connection, key: str) -> bytes | None:
    row = database.execute(
        "SELECT data FROM records WHERE key = ? AND expires_at > ?", (key, time.time())
    ).fetchone()
    return bytes(row[0]) if row else None


def _note_change(database: sqlite3.Connection, key: str) -> None:
    """Tell the other workers, and do a little housekeeping while the lock is held."""
    number = database.execute("INSERT INTO changes (key) VALUES (?)", (key,)).lastrowid
    database.execute("DELETE FROM changes WHERE number <= ? - ?", (number, _CHANGES_KEPT))
    database.execute(
        "DELETE FROM records WHERE key IN (SELECT key FROM records WHERE expires_at <= ? LIMIT ?)",
        (time.time(), _EXPIRED_SWEPT_A_WRITE),
    )
