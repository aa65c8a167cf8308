"""A TCP relay on loopback, which stands for distance and for a host name that moves."""

import socket
import socketserver
import threading
import time
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """Passes each new connection on to `port`, which may be changed. Open ones stay as they are.

    Every answer is held back for `delay` seconds.
    """

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, port, delay=0):
        super().__init__(("127.0.0.1", 0), None)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.port, self._delay = port, delay

    def finish_request(self, request, client_address):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as server:
            for end in (request, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.relay(request, server)

    def relay(self, client, server):
        threading.Thread(target=_copy, args=(client, server, 0), daemon=True).start()
        _copy(server, client, self._delay)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def _copy(source, target, delay):
    with suppress(OSError):
        while data := source.recv(1 << 20):
            time.sleep(delay)
            target.sendall(data)
        target.shutdown(socket.SHUT_RDWR)
