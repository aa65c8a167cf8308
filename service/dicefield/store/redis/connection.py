"""One connection to one server, kept because borrowing from the pool costs more than a command."""

import time
from contextlib import suppress
from typing import Any

import hiredis
from redis import Redis, RedisError, ResponseError

Words = tuple[str | bytes | int, ...]

_STILL_WARM_SECONDS = 0.005  # Too short for Redis to have been restarted.
_REPLICA_MILLISECONDS = 500
_DEMOTED = "read only replica"


class KeptConnection:
    """For one caller at a time. It connects on use, and again after any failure."""

    def __init__(self, client: Redis) -> None:
        self.client = client
        self._connection: Any = client.connection_pool.make_connection()
        self._answered_at = 0.0
        self._missed_offset = 0  # Of the last write that a replica did not confirm in time.

    def ask(self, commands: list[Words]) -> list[Any]:
        """An answer or a `ResponseError` for each command. Other `RedisError`s are raised."""
        if time.monotonic() - self._answered_at > _STILL_WARM_SECONDS and not self._is_open():
            self.close()
        try:
            packed = b"".join(map(hiredis.pack_command, commands))  # type: ignore[arg-type]
            self._connection.send_packed_command([packed])
            results = [self._read() for _ in commands]
        except BaseException:
            self.close()  # A late answer must not be taken for another command's.
            raise
        self._answered_at = time.monotonic()
        if any(isinstance(each, ResponseError) and _DEMOTED in str(each) for each in results):
            self.close()  # The host's name may lead to a new primary by now.
        return results

    def ask_and_replicate(self, commands: list[Words]) -> list[Any]:
        """As `ask`, but return only once every replica has the writes, or has had its time.

        One that runs out of time is not waited for again until it has caught up. None is, if
        the user may not ask for them.
        """
        *results, role = self.ask([*commands, ("ROLE",)])
        match role:
            case [b"master", offset, replicas]:
                keeping_up = sum(int(reached) >= self._missed_offset for *_, reached in replicas)
                if keeping_up:
                    [confirmed] = self.ask([("WAIT", keeping_up, _REPLICA_MILLISECONDS)])
                    if isinstance(confirmed, int) and confirmed < keeping_up:
                        self._missed_offset = offset
        return results

    def close(self) -> None:
        self._connection.disconnect()

    def _is_open(self) -> bool:
        """Redis may have closed it since its last use, as in a restart."""
        with suppress(RedisError):
            return self._connection.is_connected and not self._connection.can_read()
        return False

    def _read(self) -> Any:
        try:
            return self._connection.read_response()
        except ResponseError as error:
            return error
