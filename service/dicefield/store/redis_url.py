"""Reading REDIS_URL. No message quotes any of it, as a stray password could be anywhere."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import parse_qsl, unquote

from dicefield.settings import StartupError

Layout = Literal["single", "socket", "sentinel", "cluster"]

_LAYOUTS: dict[str, Layout] = {
    "redis": "single",
    "rediss": "single",
    "redis+sentinel": "sentinel",
    "rediss+sentinel": "sentinel",
    "redis+cluster": "cluster",
    "rediss+cluster": "cluster",
    "unix": "socket",
}
_EXAMPLES: dict[Layout, str] = {
    "single": "redis://host:6379/0",
    "socket": "unix:///run/redis.sock?db=0",
    "sentinel": "redis+sentinel://host:26379,host:26379/service/0",
    "cluster": "redis+cluster://host:6379,host:6379",
}
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_TLS_OPTIONS = (*_TLS_FILES, "ssl_cert_reqs")
_NODE = re.compile(r"(?:\[(?P<ipv6>[0-9a-fA-F:.]+)\]|(?P<name>[^:]*))(?::(?P<port>.*))?")
_HOST_NAME = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?", re.ASCII)


class _Flaw(Exception):
    """What is wrong, in words that follow "REDIS_URL"."""


@dataclass(frozen=True)
class RedisAddress:
    layout: Layout
    nodes: tuple[tuple[str, int], ...]
    name: str
    """The Sentinel service's name, or the socket's path."""
    database: int
    username: str | None
    password: str | None = field(repr=False)
    tls: dict[str, str] | None

    @property
    def description(self) -> str:
        nodes = ",".join(
            f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self.nodes
        )
        return {
            "single": f"Redis at {nodes}",
            "socket": f"Redis at {self.name}",
            "sentinel": f"Redis Sentinel's {self.name} at {nodes}",
            "cluster": f"Redis Cluster at {nodes}",
        }[self.layout]


def parse_redis_url(url: str) -> RedisAddress:
    scheme, separator, rest = url.strip().partition("://")
    layout = _LAYOUTS.get(scheme.lower()) if separator else None
    if layout is None:
        schemes = ", ".join(f"{scheme}://" for scheme in _LAYOUTS)
        raise StartupError(f"REDIS_URL must start with one of {schemes}.")
    try:
        return _address(layout, scheme.lower().startswith("rediss"), rest)
    except _Flaw as flaw:
        raise StartupError(f"REDIS_URL {flaw}. It should look like {_EXAMPLES[layout]}.") from None


def _address(layout: Layout, is_tls: bool, text: str) -> RedisAddress:
    credentials, _, text = text.rpartition("@")
    if re.search(r"[/?#]", credentials):
        raise _Flaw("has a /, ? or # before its @; in a password, write %2F, %3F or %23")
    username, _, password = map(unquote, credentials.partition(":"))
    if username and not password:
        raise _Flaw("has a user but no password; a password alone follows a colon, as :password@")
    text, _, query = text.partition("?")
    options = _options(query, is_tls)
    hosts, _, path = text.partition("/")
    name, in_path = _split_path(layout, unquote(path).strip("/"))
    database = _database(layout, options.pop("db", in_path))
    nodes = _nodes(layout, hosts)
    tls = options if is_tls else None
    return RedisAddress(layout, nodes, name, database, username or None, password or None, tls)


def _options(query: str, is_tls: bool) -> dict[str, str]:
    options = dict(parse_qsl(query, keep_blank_values=True))
    if not options.keys() <= {"db", *(_TLS_OPTIONS if is_tls else ())}:
        raise _Flaw(f"has an unknown option; it takes db and, with TLS, {', '.join(_TLS_OPTIONS)}")
    for option in options.keys() & _TLS_FILES:
        if not Path(options[option]).is_file():
            raise _Flaw(f"has an {option} that is not a file")
    if options.get("ssl_cert_reqs", "required") not in {"required", "none"}:
        raise _Flaw("has an ssl_cert_reqs that is neither required nor none")
    return options


def _split_path(layout: Layout, path: str) -> tuple[str, str]:
    """The name in the path, and the database."""
    if layout in {"single", "cluster"}:
        return "", path
    if not path or not path.isprintable():
        raise _Flaw("names no socket" if layout == "socket" else "names no Sentinel service")
    if layout == "socket":
        return f"/{path}", ""
    service, _, database = path.partition("/")
    return service, database


def _database(layout: Layout, text: str) -> int:
    if not re.fullmatch(r"[0-9]{0,9}", text):
        raise _Flaw("has a database that is not a number")
    database = int(text or 0)
    if database and layout == "cluster":
        raise _Flaw("names a database, but a cluster has only database 0")
    return database


def _nodes(layout: Layout, hosts: str) -> tuple[tuple[str, int], ...]:
    if layout == "socket":
        if hosts:
            raise _Flaw("has a host, but a socket's path follows three slashes")
        return ()
    if layout == "single" and "," in hosts:
        raise _Flaw("has several hosts, which only redis+sentinel:// and redis+cluster:// take")
    default_port = 26379 if layout == "sentinel" else 6379
    return tuple(_node(text.strip(), default_port) for text in hosts.split(","))


def _node(text: str, default_port: int) -> tuple[str, int]:
    node = _NODE.fullmatch(text)
    if not node or not (node["ipv6"] or _HOST_NAME.fullmatch(node["name"])):
        raise _Flaw("has a missing or malformed host")
    port = str(default_port) if node["port"] is None else node["port"]
    if not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 2**16):
        raise _Flaw("has a port that is not a number from 1 to 65535")
    return node["ipv6"] or node["name"], int(port)
