"""A TCP link that can lose the reply to a write."""

import select
import threading

from tests.support.relay import Relay


class LossyLink(Relay):
    """Passes everything on to `port`, but for the replies that `lose_a_reply` asks it to drop.

    It drops one only if the request has `asks_to_write` in it and the reply starts with `wrote`.
    """

    def __init__(self, port, asks_to_write, wrote):
        super().__init__(port)
        self._asks_to_write, self._wrote = asks_to_write, wrote
        self._to_lose, self._lost = threading.Semaphore(0), threading.Semaphore(0)

    def lose_a_reply(self):
        """Returns once one has been lost."""
        self._to_lose.release()
        assert self._lost.acquire(timeout=60), "No write came by"

    def relay(self, client, server):
        writing = False
        while True:
            source = select.select([client, server], [], [])[0][0]
            if not (data := source.recv(1 << 16)):
                return
            if source is client:
                writing |= self._asks_to_write in data
                server.sendall(data)
            elif writing and data.startswith(self._wrote) and self._to_lose.acquire(False):
                self._lost.release()
                return
            else:
                writing = False
                client.sendall(data)
