"""The Flask application."""

from flask import Flask

from dicefield.api import (
    chances,
    classes,
    contests,
    cors,
    dice,
    games,
    health,
    moves,
    odds,
    oembed,
    outcomes,
    problems,
    sheets,
    site,
)
from dicefield.api.context import Context
from dicefield.api.gateway import Gateway
from dicefield.api.streams import Streams
from dicefield.settings import Settings, read_settings
from dicefield.store import open_store

_PLUMBING = (problems, cors)
_RESOURCES = (
    games,
    outcomes,
    dice,
    odds,
    contests,
    moves,
    chances,
    sheets,
    classes,
    oembed,
    health,
    site,
)


def create_app(settings: Settings | None = None) -> Flask:
    """The service as a WSGI application, set up from the environment by default."""
    settings = settings or read_settings()
    store = open_store(settings)
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.extensions["dicefield"] = Context(settings, store, Streams(store))
    for module in (*_PLUMBING, *_RESOURCES):
        app.register_blueprint(module.blueprint)
    app.wsgi_app = Gateway(app.wsgi_app, settings)  # type: ignore[method-assign]
    return app
