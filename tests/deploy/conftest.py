import pytest

from tests.support.nginx import Front
from tests.support.processes import Service


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    """The service, as docker-compose.yml sets it up behind nginx."""
    folder = tmp_path_factory.mktemp("service")
    with Service(folder, DICEFIELD_TRUSTED_PROXIES="127.0.0.1") as service:
        yield service


@pytest.fixture(scope="module")
def front(behind, tmp_path_factory):
    with Front(tmp_path_factory.mktemp("nginx"), behind.port) as nginx:
        yield nginx
