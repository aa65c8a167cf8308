"""The thin WSGI layer that every request passes on its way to Flask."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Request

from dicefield.api.plumbing.exchange import Exchange, Headers
from dicefield.api.plumbing.proxies import Proxies
from dicefield.api.plumbing.quotas import CLIENT, client_at
from dicefield.api.plumbing.tokens import ID_PATTERN
from dicefield.settings import Settings

# Answers here change only with a release, and finding one again through Flask
# would take longer than sending it.
_CONSTANT_ROUTE = "/odds/<game>"
_MOST_REMEMBERED = 1024
_LONGEST_QUESTION = 400
_ID_CHARACTERS_LOGGED = 6


class _Answer(NamedTuple):
    status: str
    headers: Headers
    body: list[bytes]


class Gateway:
    """Settles who is asking, and sees to the headers, log line and metrics of every answer."""

    def __init__(self, flask: WSGIApplication, settings: Settings) -> None:
        self._flask = flask
        self._proxies = Proxies(settings.trusted_proxies)
        self._limited = settings.rate_limit
        self._remembered: dict[tuple[str, ...], _Answer] = {}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._proxies.apply(environ)
        exchange, question = Exchange(environ), _question(environ)
        answer = self._remembered.get(question)
        if answer:
            exchange.route = _CONSTANT_ROUTE
            status, headers, body = answer
        else:
            status, headers, body = self._ask_flask(environ, exchange)
            if exchange.route == _CONSTANT_ROUTE and status.startswith(("200", "304")):
                body = self._remember(question, _Answer(status, headers, list(body))).body
        start_response(status, headers + exchange.finish(int(status[:3])))
        return body

    def _ask_flask(self, environ: WSGIEnvironment, exchange: Exchange) -> tuple[str, Headers, Any]:
        started: list[tuple[str, Headers]] = []

        def start_response(status: str, headers: Headers, _error: object = None) -> Any:
            started.append((status, headers))
            _note_route(environ["werkzeug.request"], exchange)

        if self._limited:
            environ[CLIENT] = client_at(environ.get("REMOTE_ADDR", ""))
        body = self._flask(environ, start_response)
        return *started[-1], body

    def _remember(self, question: tuple[str, ...], answer: _Answer) -> _Answer:
        if len(self._remembered) >= _MOST_REMEMBERED:
            self._remembered.clear()
        if sum(map(len, question)) <= _LONGEST_QUESTION:
            self._remembered[question] = answer
        return answer


def _question(environ: WSGIEnvironment) -> tuple[str, ...]:
    """All that an answer on the constant route depends on."""
    return (
        environ["REQUEST_METHOD"],
        environ.get("PATH_INFO", ""),
        environ.get("QUERY_STRING", ""),
        environ.get("HTTP_ACCEPT_ENCODING", ""),
        environ.get("HTTP_IF_NONE_MATCH", ""),
    )


def _note_route(request: Request, exchange: Exchange) -> None:
    rule = request.url_rule
    if rule is None:
        return
    exchange.route = "static" if rule.endpoint == "site.frontend_file" else rule.rule
    for value in (request.view_args or {}).values():
        # Enough to follow one contest through the log, but not to watch it.
        if isinstance(value, str) and ID_PATTERN.fullmatch(value):
            exchange.notes["record"] = value[:_ID_CHARACTERS_LOGGED]
            break
