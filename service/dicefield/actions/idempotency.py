"""Telling a repeated write from a new one."""

import hashlib
import re
from collections.abc import Sequence
from typing import Protocol

import msgspec
from msgspec import Struct

from dicefield.refusals import Invalid, invalid_field

HEADER = "Idempotency-Key"
_KEY_PATTERN = re.compile(r"[ -~]{16,255}")


class Fingerprinted(Protocol):
    """A stored write, which keeps the fingerprint of its request."""

    @property
    def request(self) -> str: ...

    @property
    def content(self) -> str: ...


class Fingerprint(Struct, frozen=True):
    """Two digests that are stored with a write: of its request's key, and of what that asked."""

    request: str
    content: str

    @classmethod
    def of(cls, key: str, method: str, path: str, body: object) -> "Fingerprint":
        """`body` is the validated one, so a new default in a schema would change the digest, and
        make an error of a retry across an upgrade."""
        if not _KEY_PATTERN.fullmatch(key):
            raise invalid_field(HEADER, "Give 16 to 255 random ASCII characters, such as a UUID.")
        content = msgspec.json.encode([method, path, body], order="sorted")
        return cls(_digest(key.encode()), _digest(key.encode() + content))

    def find_in(self, writes: Sequence[Fingerprinted]) -> int | None:
        """The index of this request's write, or None if it is new. Refuses a reused key."""
        for index, write in enumerate(writes):
            if write.request == self.request:
                if write.content != self.content:
                    message = "This key was used for another request. Make a new one for each."
                    raise Invalid("idempotency_key_reused", message, {HEADER: [message]})
                return index
        return None


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
