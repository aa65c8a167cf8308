"""The log: a JSON object a line, on standard error. Nothing secret is to be passed to it."""

import logging
import os
import re
import select
import time
import traceback
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

import gevent
import msgspec
from gevent.event import Event

from dicefield.findings import Finding
from dicefield.threads import Threads

_STANDARD_ERROR = 2
_MOST_WAITING_LINES = 20_000
_FLUSH_SECONDS = 0.05
_LONGEST_MESSAGE = 300
# Ids, tokens and seeds; a join code; a URL's password; the arguments that Redis may quote.
_SECRETS = re.compile(r"[A-Za-z0-9]{24,}|(?<=/join/).*|(?<=://)\S*(?=@)|with args .*", re.DOTALL)
_LEVELS = {"info": logging.INFO, "warning": logging.WARNING, "error": logging.ERROR}


class _Log(logging.Handler):
    """Silent until `start`."""

    def __init__(self) -> None:
        super().__init__(logging.CRITICAL)
        self._lines: deque[bytes] = deque(maxlen=_MOST_WAITING_LINES)
        self._unwritten: Event | None = None  # Tells the background writer, if there is one.

    def start(self, level: str) -> None:
        self.setLevel(_LEVELS[level])
        logging.getLogger("werkzeug").addFilter(_is_no_request_line)

    def take_over_logging(self) -> None:
        """Also write what libraries send through `logging`, in place of its other handlers."""
        logging.basicConfig(handlers=[self], level=logging.WARNING, force=True)
        logging.captureWarnings(True)

    def write(self, level: str, event: str, fields: dict[str, object]) -> None:
        if _LEVELS[level] >= self.level:
            line = {"time": datetime.now(UTC), "level": level, "event": event, **fields}
            self._lines.append(msgspec.json.encode(line) + b"\n")
            if self._unwritten is None:
                self._write_out()
            else:
                self._unwritten.set()

    def emit(self, record: logging.LogRecord) -> None:
        fields: dict[str, object] = {"logger": record.name, "message": scrub(record.getMessage())}
        if record.exc_info and record.exc_info[1]:
            fields |= describe_crash(record.exc_info[1])
        self.write("error" if record.levelno >= logging.ERROR else "warning", "message", fields)

    def write_in_background(self) -> None:
        """From now on, a reader that stalls loses the oldest lines instead of stalling us."""
        self._unwritten = Event()
        gevent.get_hub().print_exception = self._greenlet_crashed  # type: ignore[method-assign,assignment]
        gevent.spawn(self._keep_writing, self._unwritten, Threads(1))

    def wait_until_written(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._unwritten and self._unwritten.is_set() and time.monotonic() < deadline:
            gevent.sleep(0.01)

    def _greenlet_crashed(self, _where: object, _kind: object, error: object, _: object) -> None:
        if isinstance(error, BaseException):
            self.write("error", "crash", describe_crash(error))

    def _keep_writing(self, unwritten: Event, thread: Threads) -> None:
        while unwritten.wait():
            gevent.sleep(_FLUSH_SECONDS)  # For more lines to share the write.
            thread.run(self._write_out)
            unwritten.clear()
            if self._lines:
                unwritten.set()

    def _write_out(self) -> None:
        lines = self._lines
        while lines:
            batch = bytearray(lines.popleft())
            # A longer write to a pipe could be torn by another worker's.
            while lines and len(batch) + len(lines[0]) <= select.PIPE_BUF:
                batch += lines.popleft()
            with suppress(OSError):  # A full disk or a closed pipe must not fail a request.
                os.write(_STANDARD_ERROR, batch)


log = _Log()


def _is_no_request_line(record: logging.LogRecord) -> bool:
    """`flask run` would log each whole address, with any id, join code or name in it."""
    return " - - [" not in str(record.msg)


def warn_of(finding: Finding) -> None:
    log.write("warning", "store_warning", {"topic": finding.topic, "message": finding.text})


def scrub(message: str) -> str:
    """A library's message, without whatever in it looks secret."""
    printable = message.encode(errors="backslashreplace").decode()
    return _SECRETS.sub("[hidden]", printable)[:_LONGEST_MESSAGE]


def describe_cause(error: BaseException) -> str:
    """Why the store failed."""
    cause = error.__cause__ or error
    return f"{type(cause).__name__}: {scrub(str(cause)).rstrip('.')}"


def describe_crash(error: BaseException) -> dict[str, object]:
    """What went wrong and where. The message is left out, as it may quote any value."""
    frames = traceback.walk_tb(error.__traceback__)
    stack = [
        f"{frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}" for frame, line in frames
    ]
    return {"error": type(error).__name__, "stack": stack[-20:]}
