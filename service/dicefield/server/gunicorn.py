"""gunicorn with gevent workers. Import this only once gevent has patched the process."""

import gc
import logging
import resource
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger
from prometheus_client.multiprocess import mark_process_dead

from dicefield.app import create_app
from dicefield.limits.quotas import MOST_CONNECTIONS, SPARE_FILES, most_connections
from dicefield.logs import log
from dicefield.server.connection import PATIENCE_SECONDS
from dicefield.server.listener import addresses_of, listen
from dicefield.server.rejections import LONGEST_HEADER, LONGEST_REQUEST_LINE, MOST_HEADERS
from dicefield.server.worker import Worker
from dicefield.settings import Settings


class _Logger(Logger):  # type: ignore[misc]
    """Sends gunicorn's messages to our log."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = []
        self.error_log.propagate = True
        self.error_log.setLevel(logging.WARNING)


class _Master(Arbiter):  # type: ignore[misc]
    def __init__(self, server: "Server") -> None:
        self._under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(server)

    def handle_hup(self) -> None:
        """Stop when the terminal closes. gunicorn would reload, and go on holding the port."""
        if not self._under_nohup:
            self.handle_term()


def _forget_worker(_arbiter: object, worker: Worker) -> None:
    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


class Server(BaseApplication):  # type: ignore[misc]
    """Any WSGI application, under our workers and options."""

    def __init__(
        self,
        application: WSGIApplication,
        settings: Settings,
        listener: socket.socket,
        workers: int,
        end_streams: Callable[[], None] = lambda: None,
    ) -> None:
        self.settings, self.end_streams = settings, end_streams
        self._application = application
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": most_connections(),
            "keepalive": PATIENCE_SECONDS,
            "graceful_timeout": 4,
            "limit_request_line": LONGEST_REQUEST_LINE,
            "limit_request_field_size": LONGEST_HEADER,
            "limit_request_fields": MOST_HEADERS,
            "forwarded_allow_ips": "",  # By default, it believes loopback about scheme and prefix.
            "logger_class": _Logger,
            "child_exit": _forget_worker,
            "control_socket_disable": True,  # Its one default path would be shared by all.
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._application

    def run(self) -> None:
        log.start(self.settings.log_level)
        log.take_over_logging()
        gc.freeze()  # The workers need not scan, and so copy, what was built before the fork.
        gc.enable()
        _Master(self).run()


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    allow_many_files()
    listener = listen(host, port)
    app = create_app(settings)
    context = app.extensions["dicefield"]
    addresses = " and ".join(addresses_of(listener))
    print(f"Dicefield is at {addresses} (store: {context.store.description})", flush=True)
    Server(app, settings, listener, workers, context.streams.close).run()


def allow_many_files() -> None:
    """A process usually starts with leave to open 1,024 files, and each connection is one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + SPARE_FILES
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):  # macOS has a further limit of its own.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
