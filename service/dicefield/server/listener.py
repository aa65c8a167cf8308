"""The listening socket, and the addresses at which people can reach it."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from dicefield.settings import StartupError

_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """Bind here, where a failure can be explained; gunicorn would retry for five seconds."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=_is_every_ipv6(host)
        )
    except ValueError:
        raise StartupError("This machine has no IPv6. Use --host 0.0.0.0.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(f"Port {port} is in use. Choose another with --port.") from None
        raise StartupError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def addresses_of(listener: socket.socket) -> list[str]:
    """On every interface, the network's addresses come first: they are the ones phones need."""
    host, port = listener.getsockname()[:2]
    hosts = [*_network_addresses(), "localhost"] if ip_address(host).is_unspecified else [host]
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]


def _is_every_ipv6(host: str) -> bool:
    """`::`, in any spelling, which stands for every address of both families."""
    return ":" in host and not host.strip(":0")


def _network_addresses() -> list[str]:
    addresses = [
        ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4, which a person can type.
    ]
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
