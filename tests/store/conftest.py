import uuid

import pytest

from dicefield.settings import read_settings
from dicefield.store import open_store
from tests.support.processes import RedisServer
from tests.support.redis_groups import cluster_group


@pytest.fixture(scope="package")
def own_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="package")
def cluster(tmp_path_factory):
    with cluster_group(tmp_path_factory.mktemp("cluster"), replicas=0) as group:
        yield group


@pytest.fixture
def empty(request, tmp_path):
    """Gives the settings of an empty store: "sqlite", "redis" or "cluster"."""

    def settings_of(kind):
        if kind == "sqlite":
            return {"DICEFIELD_DATA_DIR": str(tmp_path / uuid.uuid4().hex)}
        redis = request.getfixturevalue("own_redis" if kind == "redis" else "cluster")
        for server in getattr(redis, "servers", [redis]):
            server.client.flushall()
        return {"REDIS_URL": redis.url}

    return settings_of


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def settings(request, empty):
    return empty(request.param)


@pytest.fixture
def store(settings):
    return open_store(read_settings(settings))
