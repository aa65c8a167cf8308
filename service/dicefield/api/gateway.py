"""The thin WSGI layer that every request passes on its way to Flask."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from dicefield.api.proxies import Proxies
from dicefield.settings import Settings


class Gateway:
    def __init__(self, application: WSGIApplication, settings: Settings) -> None:
        self._application = application
        self._proxies = Proxies(settings.trusted_proxies)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._proxies.apply(environ)
        return self._application(environ, start_response)
