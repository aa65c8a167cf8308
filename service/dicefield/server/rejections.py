"""Problems for the requests that never reach the application."""

from contextlib import suppress
from http import HTTPStatus

from flask import Response
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException

from dicefield.http.gateway import common_headers
from dicefield.http.problems import INTERNAL_ERROR, problem
from dicefield.logs import describe_crash
from dicefield.monitoring.exchange import Exchange
from dicefield.server.connection import Connection

LONGEST_REQUEST_LINE = 4094
LONGEST_HEADER = 8190
MOST_HEADERS = 100
MOST_HEAD_BYTES = 32 * 1024

Problem = tuple[HTTPStatus, str, str]

BUSY = (
    HTTPStatus.SERVICE_UNAVAILABLE,
    "busy",
    "Too many connections are open from this address. Close some, and try again.",
)
_BY_ERROR: dict[type[Exception], Problem] = {
    LimitRequestLine: (
        HTTPStatus.REQUEST_URI_TOO_LONG,
        "uri_too_long",
        f"Keep the request line within {LONGEST_REQUEST_LINE:,} bytes.",
    ),
    LimitRequestHeaders: (
        HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
        "headers_too_large",
        f"Send {MOST_HEADERS} headers at most, within {LONGEST_HEADER:,} bytes each "
        f"and {MOST_HEAD_BYTES:,} in all.",
    ),
    ParseException: (
        HTTPStatus.BAD_REQUEST,
        "malformed_request",
        "The request line or a header is not valid HTTP/1.1.",
    ),
}


def reject_error(connection: Connection, address: str, error: Exception) -> None:
    """gunicorn's own page and log line would quote the request, secrets and all."""
    for kind, known in _BY_ERROR.items():
        if isinstance(error, kind):
            return reject(connection, address, known)
    return reject(connection, address, INTERNAL_ERROR, **describe_crash(error))


def reject(connection: Connection, address: str, why: Problem, **notes: object) -> None:
    exchange = Exchange({"REMOTE_ADDR": address})
    exchange.notes.update(code=why[1], **notes)
    response = problem(*why)
    exchange.finish(response.status_code)
    response.headers.extend([*common_headers(exchange), ("Connection", "close")])
    with suppress(OSError):
        connection.sendall(_on_the_wire(response))


def _on_the_wire(response: Response) -> bytes:
    return f"HTTP/1.1 {response.status}\r\n{response.headers}".encode() + response.get_data()
