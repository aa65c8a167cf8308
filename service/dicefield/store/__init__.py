"""Where records live: Redis when it is configured, and SQLite otherwise."""

from dicefield.settings import Settings
from dicefield.store.interface import Store
from dicefield.store.redis.store import RedisStore
from dicefield.store.sqlite import SqliteStore


def open_store(settings: Settings, create: bool = True) -> Store:
    """Without `create`, a SQLite file that is not there is a `StartupError`."""
    if settings.redis_url:
        return RedisStore(settings.redis_url)
    return SqliteStore(settings.data_dir, create)
