"""Bounds on what a worker holds at once, and on one client's share of that."""

import resource
from collections import Counter
from functools import lru_cache
from ipaddress import IPv6Address, ip_network

from dicefield.limits.proxies import parse_address

Client = str | None
"""Whom a limit counts against; None when limits are off."""

MOST_CONNECTIONS = 12_000
SPARE_FILES = 200
"""For the store, the metrics and the frontend's files."""


@lru_cache(maxsize=4096)
def client_at(address: str) -> str:
    """An IPv4 address, or an IPv6 /64, as a subscriber can use any address in theirs."""
    parsed = parse_address(address)
    if isinstance(parsed, IPv6Address):
        return str(ip_network((parsed, 64), strict=False))
    return str(parsed)


def most_connections() -> int:
    """How many connections a worker can hold, given how many files it may open."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        return MOST_CONNECTIONS
    return min(MOST_CONNECTIONS, max(files - SPARE_FILES, files // 2))


class Quota:
    def __init__(self, total: int, each: int) -> None:
        self.taken = 0
        self._total, self._each = total, each
        self._held: Counter[Client] = Counter()

    def take(self, client: Client, amount: int = 1) -> bool:
        """Take `amount`, unless that would pass the total or the client's share."""
        share = self._total if client is None else self._each
        if self.taken + amount > self._total or self._held[client] + amount > share:
            return False
        self.taken += amount
        self._held[client] += amount
        return True

    def give_back(self, client: Client, amount: int = 1) -> None:
        self.taken -= amount
        self._held[client] -= amount
        if not self._held[client]:
            del self._held[client]
