"""WSGI middleware that remembers the odds tables' answers.

They change only with a release, and finding one again through Flask would take longer than
sending it.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.test import run_wsgi_app

from dicefield.monitoring.exchange import exchange_of

_ROUTE = "/odds/<game>"
_PATH = re.compile(r"/odds/[^/]+")
_DEPENDS_ON = (
    "REQUEST_METHOD",
    "PATH_INFO",
    "QUERY_STRING",
    "HTTP_ACCEPT_ENCODING",
    "HTTP_IF_NONE_MATCH",
)
_MOST_REMEMBERED = 1024
_LONGEST_QUESTION = 400

_Question = tuple[str, ...]
_Answer = tuple[str, list[tuple[str, str]], list[bytes]]


class OddsCache:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._answers: dict[_Question, _Answer] = {}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _PATH.fullmatch(environ.get("PATH_INFO", "")):
            return self._app(environ, start_response)
        question = tuple([environ.get(key, "") for key in _DEPENDS_ON])
        if answer := self._answers.get(question):
            exchange_of(environ).route = _ROUTE
        status, headers, body = answer or self._ask(environ, question)
        start_response(status, headers)
        return body

    def _ask(self, environ: WSGIEnvironment, question: _Question) -> _Answer:
        body, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        answer = status, headers.to_wsgi_list(), list(body)
        if status.startswith(("200", "304")) and sum(map(len, question)) <= _LONGEST_QUESTION:
            if len(self._answers) >= _MOST_REMEMBERED:
                self._answers.clear()
            self._answers[question] = answer
        return answer
