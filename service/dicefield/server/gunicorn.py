"""gunicorn with gevent workers. Import this only once gevent has patched the process."""

from types import FrameType
from typing import Any

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

from dicefield.api.streams import MOST_STREAMS
from dicefield.app import create_app
from dicefield.server.listener import addresses_of, listen
from dicefield.settings import Settings

_CONNECTIONS_BESIDE_STREAMS = 2000


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        gevent.spawn(self.wsgi.extensions["dicefield"].streams.close)

    def handle_request(self, *arguments: Any) -> None:
        super().handle_request(*arguments)
        gevent.sleep(0)  # Or one busy connection keeps the worker to itself.


class _Application(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, options: dict[str, Any]) -> None:
        self._app, self._options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    listener = listen(host, port)
    app = create_app(settings)
    store = app.extensions["dicefield"].store
    addresses = " and ".join(addresses_of(listener))
    print(f"Dicefield is at {addresses} (store: {store.description})", flush=True)
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        "worker_connections": MOST_STREAMS + _CONNECTIONS_BESIDE_STREAMS,
        "keepalive": 5,
        "graceful_timeout": 4,
        "forwarded_allow_ips": "",  # By default, it believes loopback about scheme and prefix.
        "loglevel": "warning",
        "control_socket_disable": True,  # Its one default path would be shared by all instances.
    }
    _Application(app, options).run()
