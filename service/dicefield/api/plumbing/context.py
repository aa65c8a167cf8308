"""What a request can reach besides itself."""

from dataclasses import dataclass
from typing import cast

from flask import current_app

from dicefield.api.plumbing.streams import Streams
from dicefield.settings import Settings
from dicefield.store.interface import Store


@dataclass(frozen=True)
class Context:
    settings: Settings
    store: Store
    streams: Streams


def context() -> Context:
    return cast(Context, current_app.extensions["dicefield"])
