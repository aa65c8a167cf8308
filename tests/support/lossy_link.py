"""A TCP link that can lose the reply to a write."""

import queue
import select
import threading

from tests.support.relay import Relay


class LossyLink(Relay):
    """Passes everything on to `port`, but for the replies that `lose_a_reply` asks it to drop.

    It drops only a reply that starts with `wrote`.
    """

    def __init__(self, port, wrote):
        super().__init__(port)
        self._wrote, self._mark = wrote, None
        self._to_lose, self._lost = threading.Semaphore(0), queue.SimpleQueue()

    def lose_a_reply(self, mark):
        """Returns once the reply to a request with `mark` in it has been lost."""
        self._mark = mark
        self._to_lose.release()
        self._lost.get(timeout=60)

    def relay(self, client, server):
        request = b""
        while True:
            source = select.select([client, server], [], [])[0][0]
            if not (data := source.recv(1 << 16)):
                return
            if source is client:
                request += data
                server.sendall(data)
            elif self._is_to_be_lost(request, data):
                self._lost.put(None)
                return
            else:
                request = b""
                client.sendall(data)

    def _is_to_be_lost(self, request, reply):
        wanted = self._mark and self._mark in request and reply.startswith(self._wrote)
        return wanted and self._to_lose.acquire(blocking=False)
