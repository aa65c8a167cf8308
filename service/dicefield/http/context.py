"""What a route can reach besides its request, and who sent that request."""

import secrets
from dataclasses import dataclass
from typing import cast

from flask import current_app, request

from dicefield.actions.caller import Caller
from dicefield.actions.contests.bars import WinBars
from dicefield.actions.idempotency import HEADER
from dicefield.actions.records import Records
from dicefield.http.streams import Streams
from dicefield.limits.quotas import Client, client_at
from dicefield.limits.rate_counts import RateCounts
from dicefield.settings import Settings
from dicefield.store.interface import Store


@dataclass(frozen=True)
class Context:
    settings: Settings
    store: Store
    records: Records
    streams: Streams
    bars: WinBars
    rate_counts: RateCounts


def context() -> Context:
    return cast(Context, current_app.extensions["dicefield"])


def records() -> Records:
    return context().records


def client() -> Client:
    return client_at(request.remote_addr or "") if context().settings.rate_limit else None


def caller() -> Caller:
    """A request without a key gets a random one, so that a retry inside the service writes once."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    key = request.headers.get(HEADER)
    return Caller(
        token=token.strip() or None if scheme.lower() == "bearer" else None,
        key=secrets.token_hex(16) if key is None else key,
        method=request.method,
        path=request.path,
        client=client(),
    )
