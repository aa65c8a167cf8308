"""Reading and changing stored records of any kind, without losing a concurrent write."""

import time
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

import msgspec

from dicefield.api.plumbing.context import context
from dicefield.api.plumbing.tokens import ID_PATTERN
from dicefield.refusals import Conflict, NotFound, Unavailable
from dicefield.store.interface import Store

# Each lost race means that another request has been served, so this is also how many
# writes to one record can arrive at once.
_MOST_TRIES = 200


class Record(Protocol):
    @property
    def format(self) -> int: ...

    @property
    def id(self) -> str: ...

    @property
    def expires_at(self) -> int: ...


R = TypeVar("R", bound=Record)
T = TypeVar("T")


class _Format(msgspec.Struct):
    format: int


def new_expiry() -> int:
    """When a record that is written now expires."""
    return int(time.time()) + context().settings.expiry_seconds


class Records(Generic[R]):
    """The records of one kind, which this release writes in format `newest_format`."""

    def __init__(
        self, kind: str, shape: type[R], newest_format: int, missing: Callable[[], NotFound]
    ) -> None:
        self._kind = kind
        self._decoder = msgspec.json.Decoder(shape)
        self._newest_format = newest_format
        self._missing = missing

    def key(self, record_id: str) -> str:
        return f"{self._kind}:{record_id}"

    def read(self, record_id: str, store: Store | None = None) -> R:
        """Pass `store` outside a request."""
        return self._decode(self._fetch(store or context().store, record_id))

    def create(self, record: R) -> R:
        """Store `record`, unless its id is taken. Return whichever record has the id."""
        store, key = context().store, self.key(record.id)
        for _ in range(_MOST_TRIES):
            if store.swap(key, None, msgspec.json.encode(record), record.expires_at):
                return record
            if existing := store.read(key):
                return self._decode(existing)
        raise _busy()

    def update(self, record_id: str, decide: Callable[[R], tuple[R | None, T]]) -> T:
        """Store the record that `decide` gives, if any, and return its answer.

        If another write gets in between, `decide` runs again on the new record.
        """
        store, key = context().store, self.key(record_id)
        for _ in range(_MOST_TRIES):
            old = self._fetch(store, record_id)
            new, answer = decide(self._decode(old))
            if new is None or store.swap(key, old, msgspec.json.encode(new), new.expires_at):
                return answer
        raise _busy()

    def delete(self, record_id: str) -> None:
        context().store.delete(self.key(record_id))

    def _fetch(self, store: Store, record_id: str) -> bytes:
        data = store.read(self.key(record_id)) if ID_PATTERN.fullmatch(record_id) else None
        if data is None:
            raise self._missing()
        return data

    def _decode(self, data: bytes) -> R:
        try:
            record = self._decoder.decode(data)
        except msgspec.ValidationError:
            self._check_format(msgspec.json.decode(data, type=_Format).format)
            raise
        self._check_format(record.format)
        return record

    def _check_format(self, found: int) -> None:
        if found > self._newest_format:
            raise Conflict(
                "record_too_new",
                f"A newer Dicefield stored this {self._kind} (format {found}; this one reads up "
                f"to {self._newest_format}). It is untouched. Upgrade the service to open it.",
            )


def _busy() -> Unavailable:
    return Unavailable("busy", "Too many writes arrived at once. Try again in a moment.")
