"""What the API needs from a store."""

from collections.abc import Iterator
from typing import Protocol

from dicefield.refusals import Unavailable


class Store(Protocol):
    """Records by key, each with an expiry. Any call may raise `Unavailable`."""

    @property
    def description(self) -> str:
        """Which store this is, without any password."""

    def read(self, key: str) -> bytes | None:
        """The record, unless there is none or it has expired."""

    def swap(self, key: str, old: bytes | None, new: bytes, expires_at: int) -> bool:
        """Atomically and durably store `new`, if the record is still `old` (None: absent)."""

    def delete(self, key: str) -> None: ...

    def changes(self) -> Iterator[str | None]:
        """The keys that any process writes or deletes, as it happens.

        None comes first, once listening has begun, and whenever changes may have been missed.
        """

    def ping(self) -> None: ...


def store_unavailable() -> Unavailable:
    return Unavailable(
        "store_unavailable",
        "The store is not answering. Try again in a moment, with the same Idempotency-Key.",
    )
