"""A TCP link that can lose the reply to a write."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class LossyLink(socketserver.ThreadingTCPServer):
    """Passes everything on to `port`, but for the replies that `lose_a_reply` asks it to drop.

    It drops one only if the request has `asks_to_write` in it and the reply starts with `wrote`.
    """

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, port, asks_to_write, wrote):
        super().__init__(("127.0.0.1", 0), None)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self._port, self._asks_to_write, self._wrote = port, asks_to_write, wrote
        self._to_lose, self._lost = threading.Semaphore(0), threading.Semaphore(0)

    def lose_a_reply(self):
        """Returns once one has been lost."""
        self._to_lose.release()
        assert self._lost.acquire(timeout=60), "No write came by"

    def finish_request(self, request, client_address):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as server:
            for end in (request, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._relay(request, server)

    def _relay(self, client, server):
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

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
