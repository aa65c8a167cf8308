"""What an action needs to know of the request that asks for it."""

from msgspec import Struct

from dicefield.actions.idempotency import Fingerprint
from dicefield.limits.quotas import Client


class Caller(Struct, frozen=True):
    token: str | None
    """The bearer token, if one was sent."""
    key: str
    """The Idempotency-Key, or a random one. It is a secret, as ids and tokens derive from it."""
    method: str
    path: str
    client: Client
    """Whose share of the service a long computation counts against."""

    def fingerprint(self, body: object) -> Fingerprint:
        return Fingerprint.of(self.key, self.method, self.path, body)
