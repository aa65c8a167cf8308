"""What a trusted proxy says about a request: who sent it, and to which public address."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from wsgiref.types import WSGIEnvironment

from dicefield.settings import Network

Address = IPv4Address | IPv6Address

# Each header, the WSGI key that it replaces, and the values that are believed.
_FORWARDED = (
    ("HTTP_X_FORWARDED_PROTO", "wsgi.url_scheme", re.compile(r"https?")),
    ("HTTP_X_FORWARDED_HOST", "HTTP_HOST", re.compile(r"[\w.:\[\]-]+", re.ASCII)),
    ("HTTP_X_FORWARDED_PREFIX", "SCRIPT_NAME", re.compile(r"(/[\w.~-]+)+", re.ASCII)),
)
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


class Proxies:
    def __init__(self, trusted: Sequence[Network]) -> None:
        self._trusted = trusted

    def apply(self, environ: WSGIEnvironment) -> None:
        """Rewrite a request from a trusted proxy as its client made it. Leave any other alone."""
        if not (self._trusted and self.trusts(environ.get("REMOTE_ADDR", ""))):
            return
        # Each proxy appends its own peer, so whatever stands left of a stranger may be forged.
        for hop in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            if address := parse_address(hop.strip()):
                environ["REMOTE_ADDR"] = str(address)
            if not self.trusts(hop.strip()):
                break
        for header, key, believed in _FORWARDED:
            value = environ.get(header, "").rpartition(",")[2].strip().rstrip("/")
            if believed.fullmatch(value):
                environ[key] = value

    def trusts(self, peer: str) -> bool:
        address = parse_address(peer)
        return address is not None and any(address in network for network in self._trusted)


@lru_cache(maxsize=1024)
def parse_address(text: str) -> Address | None:
    """The address in `text`, without the port, zone or IPv6 wrapping that it may come in."""
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
