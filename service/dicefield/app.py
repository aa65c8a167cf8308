"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask

from dicefield.api import dice, games, health, odds, oembed, outcomes, sheets, site
from dicefield.api.classes import board, pupils, series
from dicefield.api.classes import lifecycle as classes
from dicefield.api.contests import chances, moves
from dicefield.api.contests import lifecycle as contests
from dicefield.api.plumbing import metrics, problems
from dicefield.api.plumbing.context import Context
from dicefield.api.plumbing.gateway import Gateway
from dicefield.api.plumbing.rate_limits import RateLimits
from dicefield.api.plumbing.streams import Streams
from dicefield.settings import Settings, read_settings
from dicefield.store import open_store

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
    pupils,
    series,
    board,
    oembed,
    health,
    metrics,
    site,
)


class _Flask(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async, and finding that out again on each call is slow."""
        return func


def create_app(settings: Settings | None = None) -> Flask:
    """The service as a WSGI application, set up from the environment by default."""
    settings = settings or read_settings()
    store = open_store(settings)
    app = _Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.extensions["dicefield"] = Context(settings, store, Streams(store))
    for module in (problems, *_RESOURCES):
        app.register_blueprint(module.blueprint)
    if settings.rate_limit:
        RateLimits(app, settings.redis_url)
    app.wsgi_app = Gateway(app.wsgi_app, settings)  # type: ignore[method-assign]
    return app
