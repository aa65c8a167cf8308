"""Reading REDIS_URL. No message quotes any of it, as a stray password could be anywhere."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote, unquote

from redis import ConnectionPool, RedisError
from redis.connection import parse_url

from dicefield.settings import StartupError

Layout = Literal["single", "socket", "sentinel", "cluster"]
Node = tuple[str, int]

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
# Accepted, but without effect: the bounds on time and connections rest on our own values.
_IGNORED_OPTIONS = {
    *("socket_timeout", "socket_connect_timeout", "timeout", "retry_on_timeout", "retry_on_error"),
    *("max_connections", "protocol", "legacy_responses", "decode_responses", "encoding"),
}
_TLS_FILES = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}
# redis-py converts numbers and switches. Any other option needs an object, which no URL can give.
_TEXT_OPTIONS = {
    *("username", "password", "path", "client_name", "lib_name", "lib_version", "encoding_errors"),
    *("ssl_cert_reqs", "ssl_ca_data", "ssl_ca_path", "ssl_password", "ssl_ciphers", *_TLS_FILES),
}
_UNKNOWN_OPTION = "has an unknown option; those that start with ssl_ need rediss://"
_PARTS = re.compile(r"([^/?#]*@)?([^/?#@]*)(/[^?@]*)?(\?[^=@]*(?:=.*)?)?", re.DOTALL)
_NODE = re.compile(r"(?:\[(?P<ipv6>[0-9a-fA-F:.]+)\]|(?P<name>[^:]*))(?::(?P<port>.*))?")
_HOST_NAME = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?", re.ASCII)


class _Flaw(Exception):
    """What is wrong, in words that follow "REDIS_URL"."""


@dataclass(frozen=True)
class RedisAddress:
    layout: Layout
    nodes: tuple[Node, ...]
    """The server, the Sentinels or the cluster's first nodes. Empty for a socket."""
    service: str
    """The name by which Sentinels know the primary."""
    options: dict[str, Any] = field(repr=False)
    """The keywords for redis-py's connections, without the host and port."""

    @property
    def description(self) -> str:
        nodes = ",".join(
            f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self.nodes
        )
        return {
            "single": f"Redis at {nodes}",
            "socket": f"Redis at {self.options.get('path')}",
            "sentinel": f"Redis Sentinel's {self.service} at {nodes}",
            "cluster": f"Redis Cluster at {nodes}",
        }[self.layout]


def parse_redis_url(url: str) -> RedisAddress:
    """Raises `StartupError` with the flaw. Nothing is looked up or connected to."""
    scheme, separator, rest = url.strip().partition("://")
    layout = _LAYOUTS.get(scheme.lower()) if separator else None
    if layout is None:
        schemes = ", ".join(f"{scheme}://" for scheme in _LAYOUTS)
        raise StartupError(f"REDIS_URL must start with one of {schemes}.")
    try:
        return _address(layout, scheme.partition("+")[0], rest)
    except _Flaw as flaw:
        raise StartupError(f"REDIS_URL {flaw}. It should look like {_EXAMPLES[layout]}.") from None


def _address(layout: Layout, scheme: str, text: str) -> RedisAddress:
    """Take out the hosts and the Sentinel service, and leave the rest to redis-py."""
    parts = _PARTS.fullmatch(text)
    if parts is None:
        raise _Flaw("has a /, ? or # before its @; in a password, write %2F, %3F or %23")
    credentials, hosts, path, query = parts.groups("")
    service, path = _split_path(layout, unquote(path).strip("/"))
    options = _options(f"{scheme}://{quote(credentials, safe='%:@')}/{quote(path)}{query}")
    if layout == "cluster" and options.pop("db", 0):
        raise _Flaw("names a database, but a cluster has only database 0")
    return RedisAddress(layout, _nodes(layout, hosts), service, options)


def _split_path(layout: Layout, path: str) -> tuple[str, str]:
    """The Sentinel service, and the path without it."""
    service = ""
    if layout in {"socket", "sentinel"} and not (path and path.isprintable()):
        raise _Flaw("names no socket" if layout == "socket" else "names no Sentinel service")
    if layout == "sentinel":
        service, _, path = path.partition("/")
    # redis-py would take any other path for database 0.
    if layout != "socket" and not re.fullmatch(r"[0-9]{0,9}", path):
        raise _Flaw("has a database that is not a number")
    return service, path


def _options(url: str) -> dict[str, Any]:
    try:
        parsed = parse_url(url)  # type: ignore[no-untyped-call]
        options = {name: value for name, value in parsed.items() if name not in _IGNORED_OPTIONS}
        if any(isinstance(options[name], str) for name in options.keys() - _TEXT_OPTIONS):
            raise _Flaw(_UNKNOWN_OPTION)
        ConnectionPool(**options).make_connection()
    except TypeError:
        raise _Flaw(_UNKNOWN_OPTION) from None
    except ValueError as error:  # It names the option, and not the value.
        raise _Flaw(f"has a wrong option ({str(error).rstrip('.')})") from None
    except RedisError:
        raise _Flaw("has an ssl_cert_reqs that is not required, optional or none") from None
    for option in options.keys() & _TLS_FILES:
        if not Path(options[option]).is_file():
            raise _Flaw(f"has an {option} that is not a file")
    if "password" in options:
        # Named, because a server with no password accepts the default user with any. That
        # lets one URL serve Sentinels that have the data's password and those that have none.
        options.setdefault("username", "default")
    elif "username" in options:
        raise _Flaw("has a user but no password; a password alone follows a colon, as :password@")
    return options


def _nodes(layout: Layout, hosts: str) -> tuple[Node, ...]:
    if layout == "socket":
        if hosts:
            raise _Flaw("has a host, but a socket's path follows three slashes")
        return ()
    if layout == "single" and "," in hosts:
        raise _Flaw("has several hosts, which only redis+sentinel:// and redis+cluster:// take")
    default_port = 26379 if layout == "sentinel" else 6379
    return tuple(_node(text.strip(), default_port) for text in hosts.split(","))


def _node(text: str, default_port: int) -> Node:
    node = _NODE.fullmatch(text)
    if not node or not (node["ipv6"] or _HOST_NAME.fullmatch(node["name"])):
        raise _Flaw("has a missing or malformed host")
    port = str(default_port) if node["port"] is None else node["port"]
    if not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 2**16):
        raise _Flaw("has a port that is not a number from 1 to 65535")
    return node["ipv6"] or node["name"], int(port)
