"""Telling a repeated write from a new one."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from typing import Protocol

import msgspec
from flask import request
from msgspec import Struct

from dicefield.refusals import Invalid, invalid_field

HEADER = "Idempotency-Key"
_KEY = "HTTP_IDEMPOTENCY_KEY"
_KEY_PATTERN = re.compile(r"[ -~]{16,255}")


class Receipt(Protocol):
    """What a record keeps of a request."""

    @property
    def request(self) -> str: ...

    @property
    def content(self) -> str: ...


class Intent(Struct, frozen=True):
    """One request to write. Its `key` is a secret; only the two digests are stored."""

    key: str
    request: str
    content: str

    def find_in(self, receipts: Sequence[Receipt]) -> int | None:
        """The index of this request's receipt, if it has been carried out before."""
        for index, receipt in enumerate(receipts):
            if receipt.request == self.request:
                if receipt.content != self.content:
                    message = "This key was used for another request. Make a new one for each."
                    raise Invalid("idempotency_key_reused", message, {HEADER: [message]})
                return index
        return None


def read_intent(body: object) -> Intent:
    """The present request, whose validated body is `body`.

    One without a key gets a random one, so that even a retry inside the service writes once.
    """
    environ = request.environ
    if _KEY not in environ:
        environ[_KEY] = secrets.token_hex(16)
    key = environ[_KEY]
    if not _KEY_PATTERN.fullmatch(key):
        raise invalid_field(HEADER, "Give 16 to 255 random ASCII characters, such as a UUID.")
    content = msgspec.json.encode([request.method, request.path, body], order="sorted")
    return Intent(key, _digest(key.encode()), _digest(key.encode() + content))


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()
