"""Every record in Redis, for a backup: all of them, or an error.

A SCAN cursor means nothing to another server, or to the same one after a restart, yet either would
take it without complaint. So each primary is read over one connection, which is never reopened.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from typing import Any

from redis import ConnectionError as RedisConnectionError
from redis import Redis

from dicefield.store.interface import Entry
from dicefield.store.redis.checks import require_all_records
from dicefield.store.redis.client import primaries_of, refusing
from dicefield.store.redis.connection import Words
from dicefield.store.redis.keys import RECORD_PREFIX
from dicefield.store.redis.primary import Primary
from dicefield.store.redis.url import RedisAddress

_PATIENCE_SECONDS = 10
_PAGE = 500
_ENTRY = "return {redis.call('EXPIRETIME', KEYS[1]), redis.call('GET', KEYS[1])}"


def list_entries(address: RedisAddress) -> Iterator[Entry]:
    """Each record once.

    Raises `Unavailable` if Redis restarts, fails over or is resharded before the end, and
    `StartupError` if it is too old or does not hold them all.
    """
    with refusing(), ExitStack() as connections:
        primary = connections.enter_context(closing(Primary(address, _PATIENCE_SECONDS)))
        client = primary.client()
        servers = [_Server(each, address, connections) for each in primaries_of(client)]
        shards = servers if address.layout == "cluster" else []
        slots = [shard.slots() for shard in shards]
        for server in servers:
            yield from server.entries()
        primary.confirm(client)
        if slots != [shard.slots() for shard in shards]:
            raise _resharded()


class _Server:
    def __init__(self, client: Redis, address: RedisAddress, connections: ExitStack) -> None:
        require_all_records(client, address)
        self._connection: Any = client.connection_pool.get_connection()
        connections.callback(self._connection.disconnect)

    def entries(self) -> Iterator[Entry]:
        cursor, seen = b"", set[bytes]()  # SCAN may repeat itself.
        while cursor != b"0":
            scan = ("SCAN", cursor or 0, "MATCH", f"{RECORD_PREFIX}*", "COUNT", _PAGE)
            [(cursor, found)] = self._ask([scan])
            names = list(set(found) - seen)
            seen.update(names)
            records = self._ask([("EVAL", _ENTRY, 1, name) for name in names])
            for name, (expires_at, data) in zip(names, records, strict=True):
                if data is not None:
                    yield Entry(name.decode().removeprefix(RECORD_PREFIX), expires_at, data)

    def slots(self) -> list[bytes]:
        """The ranges of slots that this node of a cluster owns."""
        [nodes] = self._ask([("CLUSTER", "NODES")])
        [own] = [line.split() for line in nodes.splitlines() if b"myself" in line]
        ranges: list[bytes] = own[8:]
        if b"master" not in own[2] or any(each.startswith(b"[") for each in ranges):
            raise _resharded()
        return ranges

    def _ask(self, commands: Sequence[Words]) -> list[Any]:
        self._connection.send_packed_command(self._connection.pack_commands(commands))
        return [self._connection.read_response() for _ in commands]


def _resharded() -> Exception:
    return RedisConnectionError("Records are moving between the cluster's nodes")
